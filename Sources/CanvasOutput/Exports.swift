@_exported import CanvasGraphics
