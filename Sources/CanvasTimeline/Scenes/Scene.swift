import Foundation

/// One moment of a frame, in a form that a worker can draw. A frame has one, or several under motion blur.
typealias Exposure = @Sendable () -> PageContent

/// What a timeline shows: a closure, a simulation, a view or a list of shots.
protocol Scene: Sendable {
    /// The kind of scene, with any settings of its own, as a manifest records it.
    var summary: String { get }
    /// Whether the start date defaults to the present, and so differs from run to run.
    var startsNow: Bool { get }

    /// Throws `OptionError` if the scene cannot be rendered by this plan.
    func check(_ plan: RenderPlan) throws
    /// Begins a run through the scene, from time zero.
    func makeSource(for plan: RenderPlan, caller: Caller) throws -> any FrameSource
}

extension Scene {
    var startsNow: Bool { false }

    func check(_ plan: RenderPlan) throws {}
}

/// One run through a scene, on one thread.
protocol FrameSource: AnyObject {
    var startDate: Date { get }

    /// Each call must ask for a later frame than the last. Failures name their frame.
    func exposures(ofFrame index: Int) throws -> [Exposure]
}

extension [Exposure] {
    /// Each is made only when it is about to be drawn.
    var pictures: some Collection<PageContent> { lazy.map { $0() } }
}
