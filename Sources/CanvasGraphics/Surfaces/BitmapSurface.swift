import CanvasGeometry
import CanvasRaster

/// Pixels to draw picture after picture on. It belongs to one thread at a time.
package final class BitmapSurface {
    package let setup: PageSetup
    private let storage: PixelStorage
    private let workspace: Workspace = Workspace()

    package init(_ setup: PageSetup) throws {
        let (width, height): (Int, Int) = try setup.pixelSize()
        self.setup = setup
        storage = PixelStorage(width: width, height: height, isReused: true)
    }

    /// The last picture rendered. The next render overwrites it.
    package var pixels: PixelBuffer { storage.pixels }

    package func bitmap() -> Bitmap { Bitmap(copying: pixels) }

    /// Starts from the background and runs each drawing call at once.
    @discardableResult
    package func render(digest: CommandDigest? = nil, _ body: (inout GraphicsContext) throws -> Void) throws
        -> [RenderWarning]
    {
        try render(log: RenderLog()) { target in
            try setup.draw(to: Destination(log: target.log, target: target, digest: digest), body)
            digest?.endPage(setup, links: target.log.links)
        }
    }

    @discardableResult
    package func render(_ drawing: Drawing) throws -> [RenderWarning] {
        try render(log: RenderLog(warnings: drawing.warnings)) { $0.run(drawing.commands) }
    }

    private func render(log: RenderLog, _ draw: (RenderTarget) throws -> Void) throws -> [RenderWarning] {
        let target: RenderTarget = RenderTarget(
            storage, base: CGAffineTransform(scale: setup.scale.native), background: setup.background.pixel(), log: log,
            workspace: workspace)
        try draw(target)
        target.settleBackground()
        return try log.finish()
    }
}
