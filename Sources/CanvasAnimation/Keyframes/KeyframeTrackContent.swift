/// One or more keyframes for a single animatable value.
public protocol KeyframeTrackContent<Value> {
    associatedtype Value: Animatable = Body.Value
    associatedtype Body: KeyframeTrackContent where Body.Value == Value

    @KeyframeTrackContentBuilder<Value> var body: Body { get }
}

/// Keyframes in order, as `KeyframeTrackContentBuilder` gathers them.
public struct KeyframeSequence<Value: Animatable>: KeyframeTrackContent {
    let keyframes: [Keyframe<Value>]

    init(_ keyframe: Keyframe<Value>) {
        keyframes = [keyframe]
    }

    init(joining parts: [Self]) {
        keyframes = parts.flatMap(\.keyframes)
    }

    init(flattening content: some KeyframeTrackContent<Value>) {
        self = content as? Self ?? Self(flattening: content.body)
    }

    public var body: Self { return self }
}

/// Builds a track from keyframes, loops and conditions.
@resultBuilder
public struct KeyframeTrackContentBuilder<Value: Animatable> {
    /// What a statement gives.
    public typealias Part = KeyframeSequence<Value>

    public static func buildExpression(_ content: some KeyframeTrackContent<Value>) -> Part {
        Part(flattening: content)
    }
    public static func buildBlock(_ parts: Part...) -> Part { Part(joining: parts) }
    public static func buildArray(_ parts: [Part]) -> Part { Part(joining: parts) }
    public static func buildOptional(_ part: Part?) -> Part { part ?? Part(joining: []) }
    public static func buildEither(first part: Part) -> Part { part }
    public static func buildEither(second part: Part) -> Part { part }
}
