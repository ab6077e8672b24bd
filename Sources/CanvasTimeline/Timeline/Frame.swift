import Foundation

/// The moment that a timeline's closure is asked to draw.
public struct Frame: Hashable, Sendable {
    /// The frame's number, from 0.
    public let index: Int
    /// Seconds from the start: the index divided by the frame rate. Motion blur also asks for times between frames.
    public let time: Double
    /// The start date plus `time`.
    public let date: Date
    /// `time` as a share of the duration, from 0 up to but not including 1, so that a loop repeats no frame.
    public let progress: Double
    /// The render's seed, which is the same on every frame.
    public let seed: UInt64
}
