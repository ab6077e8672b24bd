/// The keyframes of one field of a value.
public struct KeyframeTrack<Root, Field, Content: KeyframeTrackContent>: Keyframes where Content.Value == Field {
    public typealias Value = Root

    public let body: KeyframeTrackGroup<Root>

    public init(_ keyPath: WritableKeyPath<Root, Field>, @KeyframeTrackContentBuilder<Field> content: () -> Content) {
        body = KeyframeTrackGroup(keyPath, KeyframeSequence(flattening: content()))
    }

    public init(@KeyframeTrackContentBuilder<Root> content: () -> Content) where Root == Field {
        self.init(\.self, content: content)
    }
}

/// A track whose keyframes have been joined, starting from an initial value.
struct ResolvedKeyframeTrack<Root> {
    let duration: Double

    /// Writes the track's field for a time.
    let apply: (inout Root, Double) -> Void

    init<Field>(_ keyPath: WritableKeyPath<Root, Field>, _ keyframes: [Keyframe<Field>], initialValue: Root) {
        let initial: Field = initialValue[keyPath: keyPath]
        var segments: [KeyframeSegment<Field>] = []
        for (index, keyframe) in keyframes.enumerated() {
            let next: Keyframe<Field>? = keyframes.dropFirst(index + 1).first
            segments.append(KeyframeSegment(keyframe, after: segments.last, before: next, initialValue: initial))
        }
        duration = segments.last?.endTime ?? 0
        apply = { [segments] (root: inout Root, time: Double) in
            guard !segments.isEmpty else { return }
            let next: Int = (1..<segments.count).partitioningIndex { segments[$0].startTime > time }
            root[keyPath: keyPath] = segments[next - 1].value(at: time)
        }
    }
}
