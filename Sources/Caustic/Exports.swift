@_exported import CausticViews
