@_exported import CCairo
import CanvasGeometry
import CanvasRaster

extension GraphicsContext {
    /// Lends a raw `cairo_t` whose user space is this context's, and applies the clips, opacity, blend mode and
    /// filters to what it draws.
    ///
    /// The pointer is valid only inside `body`, and nothing set on it lasts. A Cairo error becomes a warning.
    public func withCairoContext(_ body: (OpaquePointer) throws -> Void) rethrows {
        let clips: [Clip] = state.effects?.clip?.chain ?? []
        let isPlain: Bool =
            opacity == 1 && state.effects?.filters.isEmpty != false && clips.allSatisfy { $0.isCairoClip(on: .bitmap) }
        guard let target: RenderTarget = state.destination.target, isPlain, blendMode.cairoOperator != nil,
            pageTransform.concatenating(target.base).isInvertible
        else { return try record(body) }
        guard state.destination.admits() else { return }
        state.destination.digest?.addUnknown()
        // A context of its own keeps an error or an unbalanced save away from later drawing.
        let context: CairoContext = target.lendContext(clips: clips, blendMode: blendMode)
        try run(body, on: context, transform: pageTransform.concatenating(target.base))
    }

    private func run(_ body: (OpaquePointer) throws -> Void, on context: CairoContext, transform: CGAffineTransform)
        rethrows
    {
        var matrix: cairo_matrix_t = transform.cairoMatrix
        cairo_set_matrix(context.raw, &matrix)
        try body(context.raw)
        if let failure: String = context.failure { warn("Cairo failed inside withCairoContext: \(failure)") }
    }

    private func record(_ body: (OpaquePointer) throws -> Void) rethrows {
        let area: PixelRect = state.visible.neededBy(state.effects?.filters ?? []).pixels
            .intersection(PixelRect(minX: -32_000, minY: -32_000, maxX: 32_767, maxY: 32_767))
        // The SVG back end misplaces a recording that does not start at the origin.
        var limits: cairo_rectangle_t = cairo_rectangle_t(
            x: 0, y: 0, width: Double(max(area.width, 0)), height: Double(max(area.height, 0)))
        let corner: CGAffineTransform = CGAffineTransform(translationX: CGFloat(area.minX), y: CGFloat(area.minY))
        let surface: CairoSurface = CairoSurface(
            adopting: cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &limits))
        let transform: CGAffineTransform = pageTransform.concatenating(corner.inverted())
        try run(body, on: CairoContext(surface), transform: transform.isInvertible ? transform : .identity)
        guard transform.isFinite else { return warn(RenderLog.badNumber("the transform")) }
        guard transform.isInvertible, !isDiscarding, cairo_surface_status(surface.raw).failure == nil else { return }
        let recording: Recording = Recording(surface)
        guard !recording.inkBounds.isEmpty else { return }
        state.destination.log.hasRawCairo = true
        submitOnPage(.drawable(recording), extent: Extent(recording.inkBounds), transform: corner)
    }
}

/// Raw Cairo drawing, kept to be replayed.
///
/// Unchecked because only its own command holds the surface, and a frame's commands run on one thread at a time.
private struct Recording: Drawable, @unchecked Sendable {
    private let surface: CairoSurface
    let inkBounds: CGRect

    init(_ surface: CairoSurface) {
        var (x, y, width, height): (Double, Double, Double, Double) = (0, 0, 0, 0)
        cairo_recording_surface_ink_extents(surface.raw, &x, &y, &width, &height)
        self.surface = surface
        inkBounds = CGRect(x: x, y: y, width: width, height: height)
    }

    func draw(on target: RenderTarget, transform: CGAffineTransform, opacity: Double) {
        let area: Extent = Extent(Extent(inkBounds).applying(transform).pixels.intersection(target.bounds))
        target.withCairo { cairo in
            cairo_rectangle(cairo, area.minX, area.minY, area.maxX - area.minX, area.maxY - area.minY)
            cairo_clip(cairo)
            var matrix: cairo_matrix_t = transform.cairoMatrix
            cairo_set_matrix(cairo, &matrix)
            cairo_set_source_surface(cairo, surface.raw, 0, 0)
            cairo_paint_with_alpha(cairo, opacity)
        }
    }
}
