import CCairo
import CanvasGeometry
import CanvasRaster

/// Has Cairo draw commands, with their clips, masks, layers and blend modes, on pixels or on a page of PDF.
///
/// Commands for a PDF come from `PageFlattener`. Those for pixels are not `isBeyondCairo`.
final class CairoBackend {
    /// The least opacity that Cairo does not take for none.
    static var faintest: Double { 0.004 }

    let cairo: OpaquePointer
    /// From the page to the surface.
    let base: CGAffineTransform
    let area: VisibleArea
    /// Nil on pixels.
    let pdf: PDFPictures?
    @exclusivity(unchecked) var glyphRoom: ScratchArray<cairo_glyph_t> = ScratchArray()
    @exclusivity(unchecked) var clusterRoom: ScratchArray<cairo_text_cluster_t> = ScratchArray()
    private let context: CairoContext
    private let splice: PDFSplice?
    private var hasBlended: Bool = false

    init(pixels: PixelBuffer, owner: Any, base: CGAffineTransform) {
        context = CairoContext(CairoSurface(pixels, owner: owner))
        (cairo, self.base, area, pdf, splice) = (
            context.raw, base, VisibleArea(extent: Extent(pixels.bounds)), nil, nil
        )
        cairo_set_tolerance(cairo, 0.03)
    }

    init(page context: CairoContext, area: VisibleArea, pictures: PDFPictures, splice: PDFSplice?) {
        (self.context, self.area, pdf, self.splice) = (context, area, pictures, splice)
        (cairo, base) = (context.raw, .identity)
    }

    /// Runs `body` on pixels that others write to as well. Returns Cairo's error, if one has stopped it for good.
    func onPixels(in clip: PixelRect, _ body: () -> Void) -> String? {
        cairo_surface_mark_dirty(context.surface.raw)
        saving {
            self.clip(to: Extent(clip))
            body()
        }
        cairo_surface_flush(context.surface.raw)
        return context.failure
    }

    func draw(_ commands: [Command]) {
        if let splice { return splice.draw(commands, on: self) }
        drawWithoutStandIns(pdf == nil ? commands.map(\.blendingWithoutCoverage) : commands, in: commands.indices)
    }

    func drawWithoutStandIns(_ commands: [Command], in range: Range<Int>) {
        var rest: Range<Int> = range
        while !rest.isEmpty {
            let clip: Clip? = commands[rest.lowerBound].clip
            let run: Range<Int> = rest.prefix { commands[$0].clip === clip }
            rest = rest.dropFirst(run.count)
            saving {
                let mask: OpaquePointer? = clip.flatMap { apply($0, to: commands[run]) }
                for index in run { draw(commands[index], through: mask) }
                cairo_pattern_destroy(mask)
            }
        }
    }

    /// Draws the content with its opacity. Its clips and blend mode are already in force.
    func drawContent(of command: Command) {
        let transform: CGAffineTransform = command.transform.concatenating(base)
        guard transform.isFinite else { return }
        switch area.tamedStroke(command, transform: transform, expandsDashes: pdf != nil && command.mayBeDashedBox) {
        case .fill(let path, let paint, let style):
            draw(with: paint, as: command) {
                addFill(path, transform: transform, style: style)
                cairo_fill(cairo)
            }
        case .stroke(let path, let paint, let style):
            draw(with: paint, as: command) { stroke(path, style: style, transform: transform) }
        case .text(let text): draw(text, as: command)
        case .image(let image): draw(image, transform: transform, opacity: command.opacity)
        case .layer(let layer) where needsGroup(command):
            paintGroup(covering: command, opacity: command.opacity) { draw(layer.commands) }
        case .layer(let layer): draw(layer.commands)
        case .raw(let raw):
            saving {
                clip(toPixelsOf: command.inkExtent)
                raw.paint(on: cairo, transform: transform, opacity: command.opacity)
            }
        }
    }

    /// Whether a layer is drawn apart. Viewers clip each of a group's shapes alone anyway.
    func needsGroup(_ layer: Command) -> Bool {
        layer.needsOwnPixels || layer.blendMode != .normal || (pdf == nil && layer.clip?.isRectangle == false)
    }

    /// Restores Cairo's state after `body`. The matrix is the identity between calls.
    func saving(_ body: () -> Void) {
        cairo_save(cairo)
        body()
        cairo_restore(cairo)
    }

    /// Makes a paint the source. Tiles are not faded.
    func setSource(_ paint: Paint, transform: CGAffineTransform, opacity: Double) {
        switch paint {
        case .solid(let color):
            let alpha: Double = Double(min(color.opacity, 1)) * opacity
            cairo_set_source_rgba(cairo, Double(color.red), Double(color.green), Double(color.blue), alpha)
        case .gradient(let gradient): setSource(gradient, transform: transform, opacity: opacity)
        case .tiles(let tiles): setSource(tiles, transform: transform)
        case .backdrop: preconditionFailure("materials are resolved before Cairo draws")
        }
    }

    private func draw(_ command: Command, through mask: OpaquePointer?) {
        let isBlended: Bool = command.blendMode != .normal
        if isBlended {
            if hasBlended, pdf != nil { forgetBlendMode() }
            hasBlended = true
            cairo_set_operator(cairo, command.blendMode.cairoOperator ?? CAIRO_OPERATOR_OVER)
        }
        defer { if isBlended { cairo_set_operator(cairo, CAIRO_OPERATOR_OVER) } }
        if let mask {
            saving {
                setSourceToGroup(covering: command) { drawContent(of: command.unblended) }
                cairo_mask(cairo, mask)
            }
        } else if isBlended, command.hasOverlappingParts {
            paintGroup(covering: command, opacity: 1) { drawContent(of: command) }
        } else {
            drawContent(of: command)
        }
    }

    /// Cairo 1.16 believes that a blend mode outlasts a change of clip, unless something normal is drawn in between.
    private func forgetBlendMode() {
        saving {
            for _ in 0..<2 { add(area.extent) }
            cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD)
            cairo_set_source_rgba(cairo, 1, 1, 1, Self.faintest)
            cairo_fill(cairo)
        }
    }

    /// Makes the paths of a chain Cairo's clip, and returns the product of its other links, which the caller owns.
    private func apply(_ clip: Clip, to commands: ArraySlice<Command>) -> OpaquePointer? {
        var masks: [Clip] = []
        for link in clip.chain.reversed() {
            guard case .path(let path, let transform, let style) = link.shape, !link.isInverse else {
                masks.append(link)
                continue
            }
            addFill(path, transform: transform.concatenating(base), style: style)
            cairo_clip(cairo)
        }
        cairo_set_antialias(cairo, CAIRO_ANTIALIAS_DEFAULT)
        guard !masks.isEmpty else { return nil }
        self.clip(toPixelsOf: commands.reduce(.empty) { $0.union($1.extent) })
        return masks.reduce(nil) { (outer: OpaquePointer?, link: Clip) in
            let own: OpaquePointer = group { drawAlpha(of: link) }
            guard let outer else { return own }
            defer { [own, outer].forEach(cairo_pattern_destroy) }
            return group {
                cairo_set_source(cairo, own)
                cairo_mask(cairo, outer)
            }
        }
    }

    private func drawAlpha(of link: Clip) {
        var shape: Command = link.command
        if link.isInverse {
            cairo_set_source_rgb(cairo, 1, 1, 1)
            cairo_paint(cairo)
            shape.blendMode = .destinationOut
        }
        draw([shape])
    }

    private func draw(with paint: Paint, as command: Command, _ ink: () -> Void) {
        let transform: CGAffineTransform = command.transform.concatenating(base)
        func drawPainted() {
            saving {
                setSource(paint, transform: transform, opacity: command.opacity)
                ink()
            }
        }

        guard case .tiles(let tiles) = paint, tiles.opacity * command.opacity < 1 else { return drawPainted() }
        // Cairo cannot fade a surface pattern.
        paintGroup(covering: command, opacity: tiles.opacity * command.opacity, drawPainted)
    }

    private func paintGroup(covering command: Command, opacity: Double, _ body: () -> Void) {
        saving {
            setSourceToGroup(covering: command, body)
            cairo_paint_with_alpha(cairo, opacity)
        }
    }

    /// Also clips to the command, since a group costs as much as the clip leaves.
    private func setSourceToGroup(covering command: Command, _ body: () -> Void) {
        clip(toPixelsOf: command.extent)
        let pattern: OpaquePointer = group(body)
        cairo_set_source(cairo, pattern)
        cairo_pattern_destroy(pattern)
    }

    /// What `body` draws apart, which the caller owns. The clip only bounds it, so that its soft edge counts once.
    private func group(_ body: () -> Void) -> OpaquePointer {
        cairo_push_group(cairo)
        cairo_reset_clip(cairo)
        cairo_set_operator(cairo, CAIRO_OPERATOR_OVER)
        body()
        return cairo_pop_group(cairo)
    }

    private func clip(toPixelsOf extent: Extent) {
        clip(to: Extent(extent.applying(base).intersection(area.extent).pixels))
    }
}

extension Command {
    /// Pixman's four modes of hue and lightness apply coverage to the wrong channel, so they are given a finished layer.
    fileprivate var blendingWithoutCoverage: Command {
        guard [.hue, .saturation, .color, .luminosity].contains(blendMode) else { return self }
        var inner: Command = self
        inner.blendMode = .normal
        var outer: Command = Command(Layer([inner]))
        outer.blendMode = blendMode
        return outer
    }

    /// Whether it may be drawn in parts. Each would blend with the one before, and Cairo 1.16 blends no emoji after a word.
    fileprivate var hasOverlappingParts: Bool {
        if case .text = content { return true }
        guard let paint else { return false }
        return if case .gradient(let gradient) = paint { gradient.geometry == .angular } else { paint.color == nil }
    }

    fileprivate var unblended: Command {
        var result: Command = self
        (result.blendMode, result.effects) = (.normal, nil)
        return result
    }
}
