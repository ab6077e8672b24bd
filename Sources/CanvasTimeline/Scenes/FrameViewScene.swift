import Foundation

extension Timeline {
    /// Creates a timeline whose view depends only on the frame. Workers call `content` at once and in any order.
    ///
    /// Each frame's view is drawn as it first appears, so no state or animation carries over to the next.
    public init<Content: View>(
        size: CGSize, framesPerSecond: Double = 60, duration: Double,
        @ViewBuilder content: @escaping @Sendable (Frame) throws -> Content
    ) {
        // Safe because it captures only `content`, which is Sendable, and the view's type, whose values stay on a worker.
        nonisolated(unsafe) let host: (Frame, PageSetup) throws -> ViewHost = { frame, page in
            try ViewHost(for: .timeline(startDate: frame.date, taps: []), page: page) { try content(frame) }
        }
        self.init(
            size: size, framesPerSecond: framesPerSecond, duration: duration,
            scene: FrameViewScene { try host($0, $1) })
    }
}

private struct FrameViewScene: Scene {
    let host: @Sendable (Frame, PageSetup) throws -> ViewHost

    var summary: String { "a view of the frame" }

    func makeSource(for plan: RenderPlan, caller: Caller) -> any FrameSource {
        ClosureScene { try host($2, plan.page).draw(at: 0, in: &$0, size: $1) }.makeSource(for: plan, caller: caller)
    }
}
