/// Shows its content with a value that follows keyframes: over and over, or once each time a trigger changes.
public struct KeyframeAnimator<Value, KeyframePath: Keyframes<Value>, Content: View>: View {
    private final class Playback {
        var run: (timeline: KeyframeTimeline<Value>, start: Double)?
        var trigger: AnimatorTrigger?
    }

    private let initialValue: Value
    private let trigger: AnimatorTrigger?
    private let isRepeating: Bool
    private let content: (Value) -> Content
    private let keyframes: (Value) -> KeyframePath
    @State private var playback: Playback = Playback()
    private let clock: ViewClock = ViewClock()

    public init(
        initialValue: Value, trigger: some Equatable, @ViewBuilder content: @escaping (Value) -> Content,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
    ) {
        (self.initialValue, self.trigger, isRepeating) = (initialValue, AnimatorTrigger(trigger), false)
        (self.content, self.keyframes) = (content, keyframes)
    }

    /// While `repeating` is false, the content rests at the start of the keyframes.
    public init(
        initialValue: Value, repeating: Bool = true, @ViewBuilder content: @escaping (Value) -> Content,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
    ) {
        (self.initialValue, trigger, isRepeating) = (initialValue, nil, repeating)
        (self.content, self.keyframes) = (content, keyframes)
    }

    public var body: some View { content(trigger == nil ? repeatingValue() : triggeredValue()) }

    private func timeline(from value: Value) -> KeyframeTimeline<Value> {
        KeyframeTimeline(initialValue: value) { keyframes(value) }
    }

    private func repeatingValue() -> Value {
        let run: (timeline: KeyframeTimeline<Value>, start: Double) =
            playback.run ?? (timeline(from: initialValue), clock.now)
        playback.run = isRepeating ? run : nil
        guard isRepeating, run.timeline.duration > 0 else { return run.timeline.value(time: 0) }
        clock.updateAtNextFrame()
        let elapsed: Double = clock.now - run.start
        let laps: Double = (elapsed / run.timeline.duration + 1e-9).rounded(.down)
        return run.timeline.value(time: elapsed - laps * run.timeline.duration)
    }

    private func triggeredValue() -> Value {
        if playback.trigger != nil && playback.trigger != trigger {
            playback.run = (timeline(from: valueInFlight() ?? initialValue), clock.now)
        }
        playback.trigger = trigger
        guard let value: Value = valueInFlight() else {
            return playback.run?.timeline.value(progress: 1) ?? initialValue
        }
        clock.updateAtNextFrame()
        return value
    }

    private func valueInFlight() -> Value? {
        guard let (timeline, start) = playback.run, clock.now - start < timeline.duration else { return nil }
        return timeline.value(time: clock.now - start)
    }
}

extension View {
    public func keyframeAnimator<Value>(
        initialValue: Value, trigger: some Equatable,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
    ) -> some View {
        KeyframeAnimator(
            initialValue: initialValue, trigger: trigger, content: { content(PlaceholderContentView(self), $0) },
            keyframes: keyframes)
    }

    public func keyframeAnimator<Value>(
        initialValue: Value, repeating: Bool = true,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
    ) -> some View {
        KeyframeAnimator(
            initialValue: initialValue, repeating: repeating, content: { content(PlaceholderContentView(self), $0) },
            keyframes: keyframes)
    }
}
