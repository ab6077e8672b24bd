import CanvasGeometry
import CanvasRaster

/// Runs commands on the pixels of a picture or a layer, or of a part of one.
///
/// It counts pixels from the corner of a frame that no clip or band changes, and holds only the region that is wanted.
/// So a pixel is rounded in the same way, whichever others are drawn with it.
final class BitmapRenderer {
    /// What is left of a chain of upright rectangles, for the commands that share it.
    private struct Window {
        let pixels: PixelRect
        /// The part of the page that its edges between pixels leave untouched. Nil if it has no such edge.
        let clearExtent: Extent?
    }

    private let storage: PixelStorage
    /// The pixels of the region.
    private let buffer: PixelBuffer
    /// The same memory, addressed as the frame. Only what is `held` of it exists.
    private let grid: PixelBuffer
    let held: PixelRect
    /// From the page to the frame's pixels. It only scales evenly and moves.
    let base: CGAffineTransform
    /// Where a layer lies among the pixels that it will be composited on.
    let region: PixelRect
    let workspace: Workspace
    let usesCairo: Bool
    /// The rectangle that drawing is confined to for now.
    @exclusivity(unchecked) var limit: PixelRect
    /// What the pixels start as. It is filled in late, because the first drawing often covers it all.
    @exclusivity(unchecked) private var pendingBackground: UInt32?
    @exclusivity(unchecked) private var lastEffects: Effects?
    @exclusivity(unchecked) private var lastWindow: Window?
    var masks: ClipMasks = ClipMasks()
    private var cairo: CairoBackend?

    /// `base` maps the page to the space that `region` and `frame` lie in.
    init(
        _ storage: PixelStorage, pixels: PixelBuffer, region: PixelRect, frame: PixelRect, base: CGAffineTransform,
        background: UInt32, workspace: Workspace
    ) {
        (self.storage, buffer, self.region, self.workspace) = (storage, pixels, region, workspace)
        self.base = base.moved(x: -Double(frame.minX), y: -Double(frame.minY))
        held = region.offset(x: -frame.minX, y: -frame.minY)
        grid = PixelBuffer(
            base: pixels.row(-held.minY) - held.minX, width: frame.width, height: frame.height, stride: pixels.stride)
        (limit, pendingBackground, usesCairo) = (
            held.intersection(grid.bounds), background, workspace.backend == .cairo
        )
    }

    /// The frame.
    var bounds: PixelRect { grid.bounds }
    var area: VisibleArea { VisibleArea(extent: Extent(bounds)) }
    /// From the page to `pixels`.
    var pixelBase: CGAffineTransform { base.moved(x: -Double(held.minX), y: -Double(held.minY)) }

    /// Those of the region.
    var pixels: PixelBuffer {
        settleBackground()
        return buffer
    }

    @inline(__always)
    var canvas: PixelCanvas {
        settleBackground()
        var canvas: PixelCanvas = PixelCanvas(storage, pixels: grid)
        canvas.clip = limit
        return canvas
    }

    /// A canvas on all of the region, counted from its own corner.
    var regionCanvas: PixelCanvas { PixelCanvas(storage, pixels: pixels) }

    var isSettled: Bool { pendingBackground == nil }

    @inline(__always)
    func settleBackground() {
        guard let color: UInt32 = pendingBackground else { return }
        pendingBackground = nil
        buffer.fill(with: color)
    }

    @inline(never)
    func run(_ command: Command) {
        if usesCairo { return runThroughCairo(command) }
        if pendingBackground != nil, hidesEverything(command) { pendingBackground = nil }
        var canvas: PixelCanvas = canvas
        if command.effects != nil {
            if command.effects !== lastEffects { findWindow(for: command) }
            guard let window: Window = lastWindow, window.clearExtent?.contains(command.inkExtent) ?? true
            else { return runWithEffects(command) }
            canvas.clip = limit.intersection(window.pixels)
        }
        if !drawQuickly(command, on: canvas) { draw(command, on: canvas) }
    }

    func run(_ commands: [Command]) {
        let isPart: Bool = held != bounds
        for index in commands.indices {
            if isPart, commands[index].touchedPixels(base: base).intersection(limit).isEmpty { continue }
            run(commands[index])
        }
    }

    /// Lends Cairo on these pixels, confined to `clip`.
    func withCairo(in clip: PixelRect, _ body: (CairoBackend) -> Void) {
        let backend: CairoBackend = cairo ?? CairoBackend(pixels: pixels, owner: storage, base: pixelBase)
        cairo = backend
        guard let failure: String = backend.onPixels(in: clip.offset(x: -held.minX, y: -held.minY), { body(backend) })
        else { return }
        // The error sticks to the context, and a new one on the same pixels draws again.
        workspace.log.warn("Cairo skipped a drawing: \(failure)")
        cairo = nil
    }

    /// Cairo takes a whole command, with its clips and layers, unless it has to be taken apart at something it lacks.
    @inline(never)
    private func runThroughCairo(_ command: Command) {
        let command: Command = command.withFoldedFilters ?? command
        guard !command.traits.contains(.isBeyondCairo) else { return runWithEffects(command) }
        withCairo(in: limit) { $0.draw([command]) }
    }

    /// There is none if the effects do more than clip to upright rectangles, as a `Canvas` does to each command.
    @inline(never)
    private func findWindow(for command: Command) {
        (lastEffects, lastWindow) = (command.effects, nil)
        guard command.filters.isEmpty, let clip: Clip = command.clip, clip.isRectangle else { return }
        lastWindow = Window(pixels: clip.extent.applying(base).pixels, clearExtent: clearExtent(of: clip))
    }

    private func hidesEverything(_ command: Command) -> Bool {
        guard case .fill(let path, let paint, _) = command.content, case .rectangle = path.storage else { return false }
        guard command.effects == nil, command.opacity == 1, command.blendMode == .normal else { return false }
        guard limit == held, command.transform.keepsAxes else { return false }
        let covered: Extent = command.inkExtent.applying(base)
        guard covered.contains(Extent(held)), covered.magnitude < VisibleArea.safeCoordinate else { return false }
        switch paint {
        case .solid(let color): return color.opacity >= 1
        case .gradient(let gradient): return gradient.ramp.isOpaque
        case .tiles, .backdrop: return false
        }
    }
}
