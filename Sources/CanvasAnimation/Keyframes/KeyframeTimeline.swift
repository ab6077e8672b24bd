/// A value that follows keyframes, and can be read at any time.
public struct KeyframeTimeline<Value> {
    private let initialValue: Value
    private let tracks: [ResolvedKeyframeTrack<Value>]

    /// The length of the longest track, in seconds.
    public let duration: TimeInterval

    public init(initialValue: Value, @KeyframesBuilder<Value> content: () -> some Keyframes<Value>) {
        self.initialValue = initialValue
        tracks = KeyframeTrackGroup(flattening: content()).tracks.map { $0(initialValue) }
        duration = tracks.map(\.duration).max() ?? 0
    }

    /// Returns the value after `time` seconds. Each track holds its first and last values outside its range.
    public func value(time: Double) -> Value {
        var result: Value = initialValue
        for track: ResolvedKeyframeTrack<Value> in tracks { track.apply(&result, time > 0 ? time : 0) }
        return result
    }

    /// Returns the value at a fraction of the duration.
    public func value(progress: Double) -> Value {
        value(time: progress * duration)
    }
}

// The tracks are immutable, and hold only key paths into the value and copies of its fields.
extension KeyframeTimeline: @unchecked Sendable where Value: Sendable {}
