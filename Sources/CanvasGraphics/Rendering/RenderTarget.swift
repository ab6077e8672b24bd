import CanvasGeometry
import CanvasRaster

/// Buffers that a thread reuses for all its drawing.
final class Workspace {
    @exclusivity(unchecked) var rasterizer: Rasterizer = Rasterizer()
    let gradientTable: GradientTable = GradientTable()
}

/// A surface that commands run on: a frame's pixels, a layer's, or a page of a document.
@usableFromInline package final class RenderTarget {
    enum Kind { case bitmap, pdf, svg }

    let kind: Kind
    /// From the page to this target's space. It only scales evenly and moves.
    let base: CGAffineTransform
    /// All of the target, in its own space.
    let bounds: PixelRect
    let log: RenderLog
    let workspace: Workspace
    /// Nil on a bitmap.
    let documentCache: DocumentCache?
    /// How many pixels a unit of the target's space deserves where a bitmap is made for it.
    let resolution: Double

    /// Nil on a document.
    let storage: PixelStorage?
    /// Where a layer lies in the target that it will be composited on.
    private(set) var region: PixelRect
    /// That target, if its pixels line up with these.
    private(set) var behind: RenderTarget?
    /// What the pixels start as. It is filled in late, because the first drawing often covers it all.
    @exclusivity(unchecked) private var pendingBackground: UInt32?
    /// The rectangle that drawing on a bitmap is confined to for now.
    @exclusivity(unchecked) var limit: PixelRect
    @exclusivity(unchecked) private var lastEffects: Effects?
    @exclusivity(unchecked) private var lastWindow: PixelRect?
    var masks: ClipMasks = ClipMasks()
    var cairoContext: CairoContext?
    /// Whether long runs of flat shapes may go into a document without Cairo.
    var printsShapes: Bool = false

    init(_ storage: PixelStorage, base: CGAffineTransform, background: UInt32, log: RenderLog, workspace: Workspace) {
        (kind, documentCache, resolution) = (.bitmap, nil, 1)
        (self.storage, self.base, self.log, self.workspace) = (storage, base, log, workspace)
        (bounds, region, limit) = (storage.pixels.bounds, storage.pixels.bounds, storage.pixels.bounds)
        pendingBackground = background
    }

    init(_ kind: Kind, page setup: PageSetup, context: CairoContext, cache: DocumentCache, log: RenderLog) {
        let page: PixelRect = setup.extent.pixels
        let finest: Double = min(
            (Double(PageSetup.mostPixels / 4) / page.area).squareRoot(),
            Double(PageSetup.longestSide / 2) / Double(max(page.width, page.height)))
        (self.kind, documentCache, resolution) = (kind, cache, min(max(setup.scale.native, 2), finest))
        (storage, base, self.log, workspace) = (nil, .identity, log, Workspace())
        (bounds, region, limit) = (page, page, page)
        cairoContext = context
    }

    /// A clear bitmap for a region of the space that `base` maps the page to.
    func makeLayer(_ region: PixelRect, base: CGAffineTransform) -> RenderTarget {
        let layer: RenderTarget = RenderTarget(
            PixelStorage(width: region.width, height: region.height),
            base: base.moved(x: -Double(region.minX), y: -Double(region.minY)), background: 0, log: log,
            workspace: workspace)
        layer.region = region
        layer.behind = kind == .bitmap && base == self.base ? self : nil
        return layer
    }

    /// Lets go of the target behind, which is about to keep this one.
    func detach() { behind = nil }

    /// The pixels of a bitmap target.
    var pixels: PixelBuffer {
        settleBackground()
        return storage!.pixels
    }

    /// The pixels and the clip, where drawing can go straight to them.
    var direct: PixelCanvas? { kind == .bitmap ? canvas : nil }

    @inline(__always)
    var canvas: PixelCanvas {
        settleBackground()
        var canvas: PixelCanvas = PixelCanvas(storage!)
        canvas.clip = limit
        return canvas
    }

    var isSettled: Bool { pendingBackground == nil }

    @inline(__always)
    func settleBackground() {
        guard let color: UInt32 = pendingBackground else { return }
        pendingBackground = nil
        storage?.pixels.fill(with: color)
    }

    @inline(__always)
    func run(_ command: borrowing Command) {
        if pendingBackground != nil, hidesEverything(command) { pendingBackground = nil }
        guard case .bitmap = kind else { return runOnPage([copy command]) }
        var canvas: PixelCanvas = canvas
        if let effects: Effects = command.effects {
            guard let window: PixelRect = window(for: effects) else { return runWithEffects(command) }
            canvas.clip = limit.intersection(window)
        }
        draw(command, on: canvas)
    }

    func run(_ commands: [Command]) {
        commands.withUnsafeBufferPointer { all in
            // Going by index lends each command, where iterating would copy it.
            for index in all.indices { run(all[index]) }
        }
    }

    /// The pixels that effects leave, if all they do is clip to whole pixels, as a `Canvas` does to each command.
    @inline(__always)
    private func window(for effects: Effects) -> PixelRect? {
        if effects !== lastEffects {
            lastEffects = effects
            lastWindow = effects.filters.isEmpty ? effects.clip.flatMap(wholePixels(of:)) : nil
        }
        return lastWindow
    }

    private func runWithEffects(_ command: Command) {
        drawWithEffects(command.withFoldedFilters ?? command)
    }

    private func hidesEverything(_ command: Command) -> Bool {
        guard case .fill(let path, let paint, _) = command.content, case .rectangle = path.storage else { return false }
        guard command.effects == nil, command.opacity == 1, command.blendMode == .normal else { return false }
        guard limit == bounds, command.transform.keepsAxes else { return false }
        let covered: Extent = command.inkExtent.applying(base)
        guard covered.contains(Extent(bounds)), covered.magnitude < Self.safeCoordinate else { return false }
        switch paint {
        case .solid(let color): return color.opacity >= 1
        case .gradient(let gradient): return gradient.ramp.isOpaque
        case .pattern, .backdrop: return false
        }
    }
}
