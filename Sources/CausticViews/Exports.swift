@_exported import CausticDialects
@_exported import CausticDrawing
@_exported import CausticEffects
@_exported import CausticImage
@_exported import CausticSupport
@_exported import Foundation
@_exported import Observation
