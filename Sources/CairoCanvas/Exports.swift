@_exported import CanvasTimeline
@_exported import Foundation
@_exported import Observation
