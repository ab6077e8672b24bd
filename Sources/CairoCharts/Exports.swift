@_exported import CairoCanvas
