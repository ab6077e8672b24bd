import Foundation

/// A fault in a chart's data or scales that leaves no right picture to draw.
public struct ChartError: Error, Equatable, CustomStringConvertible, LocalizedError {
    /// What is wrong, naming the axis or scale.
    public let description: String

    /// The same text as `description`.
    public var errorDescription: String? { description }
}
