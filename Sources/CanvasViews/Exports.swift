@_exported import CanvasAnimation
@_exported import CanvasGraphics
