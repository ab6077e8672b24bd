/// Animates its content through a sequence of phases: without end, or once each time a trigger changes.
public struct PhaseAnimator<Phase: Equatable, Content: View>: View {
    private final class Progress {
        /// How many steps have been taken.
        var step: Int = 0
        var index: Int = 0
        var nextStepTime: Double?
        var trigger: AnimatorTrigger?
    }

    /// A phase with no animation still shows for about a frame.
    private static var shortestPhase: Double { 1.0 / 60 }

    private let phases: [Phase]
    private let trigger: AnimatorTrigger?
    private let content: (Phase) -> Content
    private let animation: (Phase) -> Animation?
    @State private var progress: Progress = Progress()
    private let clock: ViewClock = ViewClock()

    public init(
        _ phases: some Sequence<Phase>, trigger: some Equatable, @ViewBuilder content: @escaping (Phase) -> Content,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) {
        (self.phases, self.trigger) = (Array(phases), AnimatorTrigger(trigger))
        (self.content, self.animation) = (content, animation)
    }

    public init(
        _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) {
        (self.phases, trigger) = (Array(phases), nil)
        (self.content, self.animation) = (content, animation)
    }

    public var body: some View {
        if let phase: Phase = currentPhase() {
            content(phase).animation(animation(phase), value: progress.step)
        }
    }

    private func currentPhase() -> Phase? {
        guard phases.count > 1 else { return phases.first }
        if let trigger, let seen: AnimatorTrigger = progress.trigger, trigger != seen {
            step(to: 1)
        } else if let due: Double = progress.nextStepTime, clock.hasReached(due) {
            step(to: (progress.index + 1) % phases.count)
        } else if trigger == nil && progress.nextStepTime == nil {
            // The first phase must be laid out before there is anything to animate from.
            progress.nextStepTime = clock.now
        }
        progress.trigger = trigger
        progress.nextStepTime.map(clock.update(at:))
        return phases[progress.index % phases.count]
    }

    private func step(to index: Int) {
        progress.step += 1
        progress.index = index
        let duration: Double = max(animation(phases[index])?.logicalDuration ?? 0, Self.shortestPhase)
        progress.nextStepTime = trigger != nil && index == 0 ? nil : clock.now + duration
    }
}

extension View {
    public func phaseAnimator<Phase: Equatable>(
        _ phases: some Sequence<Phase>, trigger: some Equatable,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) -> some View {
        PhaseAnimator(
            phases, trigger: trigger, content: { content(PlaceholderContentView(self), $0) }, animation: animation)
    }

    public func phaseAnimator<Phase: Equatable>(
        _ phases: some Sequence<Phase>,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) -> some View {
        PhaseAnimator(phases, content: { content(PlaceholderContentView(self), $0) }, animation: animation)
    }
}
