import Foundation

/// Where `bitmap(frame:)` last left a timeline's scene.
///
/// It is `Sendable` because the source is taken out under a lock, and used only by the thread that made it.
final class Bookmark: @unchecked Sendable {
    private struct Place {
        let source: any FrameSource
        let frame: Int
        let settings: RenderSettings
        /// It names the back end, with which a source draws the shots of a transition.
        let page: PageSetup
        /// Holding the object keeps a later thread from being mistaken for this one.
        let thread: Thread
    }

    private let lock: NSLock = NSLock()
    private var place: Place?

    func exposures(ofFrame frame: Int, in render: TimelineRender) throws -> [Exposure] {
        let settings: RenderSettings = RenderSettings(render, startDate: render.plan.startDate)
        let page: PageSetup = render.plan.page
        var last: Place? = lock.withLock { place.take() }
        if let place: Place = last,
            place.frame >= frame || place.settings != settings || place.page != page || place.thread !== Thread.current
        {
            last = nil
        }
        let source: any FrameSource = try last?.source ?? render.makeSource()
        let exposures: [Exposure] = try source.exposures(ofFrame: frame)
        lock.withLock { place = Place(source: source, frame: frame, settings: settings, page: page, thread: .current) }
        return exposures
    }
}
