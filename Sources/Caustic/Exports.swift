@_exported import CausticDialects
@_exported import CausticEffects
@_exported import CausticImage
@_exported import CausticSupport
