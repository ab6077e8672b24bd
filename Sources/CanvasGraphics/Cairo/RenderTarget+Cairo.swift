import CCairo
import CanvasGeometry
import CanvasRaster

extension RenderTarget {
    /// The target's Cairo context. Use it inside `withCairo`.
    var cairo: OpaquePointer {
        let context: CairoContext = cairoContext ?? CairoContext(CairoSurface(pixels, owner: storage as Any))
        cairoContext = context
        return context.raw
    }

    /// Lends the Cairo context with the identity matrix and the current clip and operator, and restores it after.
    func withCairo(_ body: (OpaquePointer) -> Void) {
        let cairo: OpaquePointer = cairo
        let context: CairoContext? = cairoContext
        cairo_save(cairo)
        cairo_identity_matrix(cairo)
        cairo_new_path(cairo)
        if kind == .bitmap {
            cairo_surface_mark_dirty(cairo_get_target(cairo))
            if limit != bounds { clip(to: Extent(limit)) }
        }
        body(cairo)
        cairo_restore(cairo)
        if kind == .bitmap { cairo_surface_flush(cairo_get_target(cairo)) }
        guard let failure: String = context?.failure else { return }
        guard kind == .bitmap else { return log.fail(RenderError("Cairo could not draw the page: \(failure)")) }
        // The error sticks to the context, and a new one on the same pixels draws again.
        log.warn("Cairo skipped a drawing: \(failure)")
        cairoContext = nil
    }

    /// Draws a fill, or a stroke that has been tamed.
    func drawWithCairo(_ content: Command.Content, transform: CGAffineTransform, opacity: Double) {
        switch content {
        case .fill(let path, let paint, let style):
            draw(with: paint, transform: transform, opacity: opacity, extent: path.controlBounds) { cairo in
                addFill(path, transform: transform, style: style)
                cairo_fill(cairo)
            }
        case .stroke(let path, let paint, let style):
            let reach: CGFloat = -CGFloat(style.reach)
            let extent: CGRect? = path.controlBounds?.insetBy(dx: reach, dy: reach)
            draw(with: paint, transform: transform, opacity: opacity, extent: extent) { cairo in
                add(path, transform: transform)
                setPen(style, transform: transform)
                cairo_stroke(cairo)
            }
        case .drawable, .layer: preconditionFailure("only paths have a paint")
        }
    }

    /// Paints a layer, whose region `transform` maps to this target.
    func paint(_ layer: RenderTarget, transform: CGAffineTransform, opacity: Double = 1) {
        let surface: CairoSurface = CairoSurface(layer.pixels, owner: layer)
        encodeForSVG(layer.pixels, of: surface)
        withCairo { cairo in
            var matrix: cairo_matrix_t = transform.cairoMatrix
            cairo_transform(cairo, &matrix)
            cairo_set_source_surface(cairo, surface.raw, Double(layer.region.minX), Double(layer.region.minY))
            if kind == .bitmap { cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR) }
            cairo_paint_with_alpha(cairo, opacity)
        }
        withExtendedLifetime(surface) {}
    }

    /// Saves Cairo from using its own, far slower PNG writer.
    func encodeForSVG(_ pixels: PixelBuffer, of surface: CairoSurface) {
        guard kind == .svg, let documentCache else { return }
        surface.attach(documentCache.encoder.encode(pixels), as: CAIRO_MIME_TYPE_PNG)
    }

    /// Draws `body` apart, then composites it with an opacity or through the alpha of what `mask` draws.
    func withGroup(covering extent: Extent, opacity: Double = 1, _ body: () -> Void) {
        withCairo { cairo in
            clip(to: Extent(extent.pixels.intersection(bounds)))
            pushGroup(body)
            cairo_pop_group_to_source(cairo)
            cairo_paint_with_alpha(cairo, opacity)
        }
    }

    func withGroup(covering extent: Extent, _ body: () -> Void, mask: () -> Void) {
        withCairo { cairo in
            clip(to: Extent(extent.pixels.intersection(bounds)))
            pushGroup(mask)
            let alpha: OpaquePointer = cairo_pop_group(cairo)
            pushGroup(body)
            cairo_pop_group_to_source(cairo)
            cairo_mask(cairo, alpha)
            cairo_pattern_destroy(alpha)
        }
    }

    func withPathClips(_ clips: [Clip], blendMode: GraphicsContext.BlendMode, _ body: () -> Void) {
        withCairo { _ in
            apply(clips, blendMode: blendMode)
            body()
        }
    }

    /// A new context on a bitmap's pixels, which the target does not use again.
    func lendContext(clips: [Clip], blendMode: GraphicsContext.BlendMode) -> CairoContext {
        cairoContext = nil
        apply(clips, blendMode: blendMode)
        return cairoContext.take()!
    }

    private func apply(_ clips: [Clip], blendMode: GraphicsContext.BlendMode) {
        for clip in clips {
            guard case .path(let path, let transform, let style) = clip.shape else { continue }
            addFill(clip.shapeExtent.isEmpty ? Path() : path, transform: transform.concatenating(base), style: style)
            if clip.isInverse { invertPath() }
            cairo_clip(cairo)
        }
        cairo_set_antialias(cairo, CAIRO_ANTIALIAS_DEFAULT)
        cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_WINDING)
        cairo_set_operator(cairo, blendMode.cairoOperator ?? CAIRO_OPERATOR_OVER)
    }

    /// Keeps `body` out of rectangles that do not overlap.
    func withHoles(_ holes: [Extent], _ body: () -> Void) {
        guard !holes.isEmpty else { return body() }
        withCairo { cairo in
            add(Extent(bounds).expanded(by: 4))
            // A negative width winds the other way, which makes a hole under the non-zero rule.
            for hole in holes {
                cairo_rectangle(cairo, hole.maxX, hole.minY, hole.minX - hole.maxX, hole.maxY - hole.minY)
            }
            cairo_clip(cairo)
            body()
        }
    }

    /// Fills with white everything outside a path, by the even-odd rule.
    func fillOutside(_ path: Path, transform: CGAffineTransform) {
        withCairo { cairo in
            addFill(path, transform: transform, style: FillStyle())
            invertPath()
            cairo_set_source_rgb(cairo, 1, 1, 1)
            cairo_fill(cairo)
        }
    }

    /// Adds a path in the target's space. Its coordinates must be safe there.
    func add(_ path: Path, transform: CGAffineTransform) {
        let cairo: OpaquePointer = cairo
        path.forEachSegment(under: transform) { segment in
            switch segment {
            case .move(let point): cairo_move_to(cairo, point.x, point.y)
            case .line(let point): cairo_line_to(cairo, point.x, point.y)
            case .curve(let one, let two, let end): cairo_curve_to(cairo, one.x, one.y, two.x, two.y, end.x, end.y)
            case .close: cairo_close_path(cairo)
            }
        }
    }

    private func draw(
        with paint: Paint, transform: CGAffineTransform, opacity: Double, extent: CGRect?,
        _ ink: (OpaquePointer) -> Void
    ) {
        guard case .pattern(let source, let own) = paint, own * opacity < 1 else {
            return withCairo { cairo in
                setSource(paint, transform: transform, opacity: opacity)
                ink(cairo)
            }
        }
        // Cairo cannot fade a surface pattern.
        withGroup(covering: Extent(extent ?? .null).applying(transform), opacity: own * opacity) {
            source.setSource(on: self, transform: transform)
            ink(cairo)
        }
    }

    private func pushGroup(_ body: () -> Void) {
        cairo_push_group(cairo)
        cairo_set_operator(cairo, CAIRO_OPERATOR_OVER)
        body()
    }

    private func addFill(_ path: Path, transform: CGAffineTransform, style: FillStyle) {
        let safe: (path: Path, transform: CGAffineTransform) = tamed(path, transform: transform)
        add(safe.path, transform: safe.transform)
        cairo_set_fill_rule(cairo, style.isEOFilled ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
        cairo_set_antialias(cairo, style.isAntialiased ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE)
    }

    private func invertPath() {
        add(Extent(bounds).expanded(by: 4))
        cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD)
    }

    private func add(_ extent: Extent) {
        guard !extent.isEmpty else { return }
        cairo_rectangle(cairo, extent.minX, extent.minY, extent.maxX - extent.minX, extent.maxY - extent.minY)
    }

    private func clip(to extent: Extent) {
        add(extent)
        cairo_clip(cairo)
    }

    /// Only the pen's shape goes in the matrix, so that no scale is too small or too large for Cairo.
    private func setPen(_ style: StrokeStyle, transform: CGAffineTransform) {
        let scale: Double = transform.largestScale
        var shape: CGAffineTransform = transform.concatenating(CGAffineTransform(scale: 1 / scale))
        (shape.tx, shape.ty) = (0, 0)
        guard abs(shape.determinant) > 1e-12 else { return cairo_new_path(cairo) }
        var matrix: cairo_matrix_t = shape.cairoMatrix
        cairo_set_matrix(cairo, &matrix)
        let pen: PagePen = PagePen(style, scale: scale)
        cairo_set_line_width(cairo, pen.width)
        cairo_set_line_cap(cairo, cairo_line_cap_t(UInt32(pen.cap.rawValue)))
        cairo_set_line_join(cairo, cairo_line_join_t(UInt32(pen.join.rawValue)))
        cairo_set_miter_limit(cairo, pen.miterLimit)
        cairo_set_dash(cairo, pen.dashes, Int32(pen.dashes.count), pen.phase)
    }
}
