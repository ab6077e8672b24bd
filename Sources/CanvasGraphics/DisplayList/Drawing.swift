import CanvasGeometry
import CanvasRaster
import Synchronization

/// The commands of one picture, kept for a document or for another thread to draw.
package struct Drawing: Sendable {
    package let setup: PageSetup
    let recording: RecordedDrawing

    package var warnings: [RenderWarning] { recording.warnings }

    /// Pictures in a row have about as many commands. Growing into fresh memory would cost as much as drawing them.
    private static let lastCount: Atomic<Int> = Atomic(0)

    package init(_ setup: PageSetup, _ body: (inout GraphicsContext) throws -> Void) throws {
        _ = try setup.pixelSize()
        let destination: Destination = Destination()
        destination.reserve(Self.lastCount.load(ordering: .relaxed) * 9 / 8)
        try setup.draw(to: destination, body)
        Self.lastCount.store(destination.commands.count, ordering: .relaxed)
        try self.init(setup, keptBy: destination)
    }

    init(_ setup: PageSetup, keptBy destination: Destination) throws {
        self.setup = setup
        recording = try RecordedDrawing(keptBy: destination)
    }

    /// The pixels that could change if each piece of text were a tenth wider, with what is laid out around it.
    package var areasNearText: [PixelRect] {
        func extents(in command: Command) -> [Extent] {
            if case .text = command.content { return [command.extent] }
            guard let layer: Layer = command.layer else { return [] }
            return layer.commands.flatMap(extents).map { $0.spread(by: command.filters) }
        }

        return recording.commands.flatMap(extents).filter { !$0.isEmpty }.map { text in
            let (width, height): (CGFloat, CGFloat) = (text.rect.width, text.rect.height)
            return Extent(text.rect.insetBy(dx: -0.15 * width - 1.5 * height, dy: -height)).intersection(setup.extent)
                .applying(CGAffineTransform(scale: setup.scale.native)).pixels
        }
    }

    /// Runs `body` for its side effects and drops what it draws.
    package static func discard(_ setup: PageSetup, _ body: (inout GraphicsContext) throws -> Void) throws {
        try setup.draw(to: Destination(isDiscarding: true), body)
    }
}
