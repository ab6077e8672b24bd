@_exported import CanvasGeometry
