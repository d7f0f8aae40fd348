@_exported import CausticRendering
@_exported import CausticViews
