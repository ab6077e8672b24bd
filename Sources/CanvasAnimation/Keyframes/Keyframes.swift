/// Tracks of keyframes that together animate the fields of one value.
public protocol Keyframes<Value> {
    associatedtype Value = Body.Value
    associatedtype Body: Keyframes where Body.Value == Value

    @KeyframesBuilder<Value> var body: Body { get }
}

/// Tracks that run side by side, as `KeyframesBuilder` gathers them.
public struct KeyframeTrackGroup<Value>: Keyframes {
    /// Each track, waiting for its initial value.
    let tracks: [(Value) -> ResolvedKeyframeTrack<Value>]

    init<Field>(_ keyPath: WritableKeyPath<Value, Field>, _ sequence: KeyframeSequence<Field>) {
        tracks = [{ ResolvedKeyframeTrack(keyPath, sequence.keyframes, initialValue: $0) }]
    }

    init(joining parts: [Self]) {
        tracks = parts.flatMap(\.tracks)
    }

    init(flattening content: some Keyframes<Value>) {
        self = content as? Self ?? Self(flattening: content.body)
    }

    public var body: Self { return self }
}

/// Builds keyframes from tracks, or from bare keyframes when the whole value is animatable.
@resultBuilder
public struct KeyframesBuilder<Value> {
    /// What a statement that is a track gives.
    public typealias Tracks = KeyframeTrackGroup<Value>

    public static func buildExpression(_ content: some Keyframes<Value>) -> Tracks { Tracks(flattening: content) }
    public static func buildBlock(_ parts: Tracks...) -> Tracks { Tracks(joining: parts) }
    public static func buildArray(_ parts: [Tracks]) -> Tracks { Tracks(joining: parts) }
    public static func buildOptional(_ part: Tracks?) -> Tracks { part ?? Tracks(joining: []) }
    public static func buildEither(first part: Tracks) -> Tracks { part }
    public static func buildEither(second part: Tracks) -> Tracks { part }
    public static func buildFinalResult(_ tracks: Tracks) -> Tracks { tracks }
}

extension KeyframesBuilder where Value: Animatable {
    /// What a statement that is a keyframe gives.
    public typealias Part = KeyframeSequence<Value>

    public static func buildExpression(_ content: some KeyframeTrackContent<Value>) -> Part {
        Part(flattening: content)
    }
    public static func buildBlock(_ first: Part, _ rest: Part...) -> Part { Part(joining: [first] + rest) }
    public static func buildArray(_ parts: [Part]) -> Part { Part(joining: parts) }
    public static func buildOptional(_ part: Part?) -> Part { part ?? Part(joining: []) }
    public static func buildEither(first part: Part) -> Part { part }
    public static func buildEither(second part: Part) -> Part { part }
    public static func buildFinalResult(_ part: Part) -> Tracks { Tracks(\.self, part) }
}
