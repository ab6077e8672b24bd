import CCairo
import CanvasGeometry
import CanvasRaster

extension CairoBackend {
    /// Cairo fails on fonts past 65,535 pixels, and viewers struggle long before that.
    private static let fontSizes: ClosedRange<Double> = 0.01...2048

    /// A PDF gets searchable glyphs. Pixels get their outlines, since Cairo moves glyphs onto its grid.
    func draw(_ drawing: TextDrawing, as command: Command) {
        let transform: CGAffineTransform = command.transform.concatenating(base)
        let visible: Extent = area.extent.expanded(by: 1).applying(base.inverted())
        drawing.forEachPiece(transform: command.transform, opacity: command.opacity, visible: visible) { run, paint in
            guard pdf != nil, Self.fontSizes.contains(run.scale.max() * transform.largestScale),
                drawing.extent(of: run, under: transform).magnitude < VisibleArea.safeCoordinate
            else { return false }
            // Viewers cannot paint a Type 3 font with a pattern, so unseen glyphs go under its outlines.
            let isPainted: Bool =
                if case .gradient = paint { !run.typeface.isUserFont } else { paint.color != nil }
            show(
                run, of: drawing.text, at: drawing.corner, paint: isPainted ? paint : .white, transform: transform,
                opacity: isPainted ? command.opacity : Self.faintest)
            return isPainted
        } draw: {
            drawContent(of: $0)
        }
    }

    private func show(
        _ run: TypesetText.Run, of text: TypesetText, at corner: SIMD2<Double>, paint: Paint,
        transform: CGAffineTransform, opacity: Double
    ) {
        // Only the shape of the transform goes in the matrix, so that no scale is too small or too large for Cairo.
        let scale: Double = transform.largestScale
        let origin: SIMD2<Double> = transform.map(CGPoint(x: corner.x, y: corner.y))
        var shape: CGAffineTransform = transform.concatenating(CGAffineTransform(scale: 1 / scale))
        (shape.tx, shape.ty) = (CGFloat(origin.x), CGFloat(origin.y))
        guard abs(shape.determinant) > 1e-6, !run.glyphs.isEmpty else { return }

        // A cluster has a glyph for each that was placed, and may have a blank.
        let glyphs: UnsafeMutablePointer<cairo_glyph_t> = glyphRoom.room(for: 2 * run.glyphs.count)
        let clusters: UnsafeMutablePointer<cairo_text_cluster_t> = clusterRoom.room(for: run.glyphs.count)
        let (placed, all): ([PlacedGlyph], Range<Int>) = (text.glyphs, run.glyphs)
        var (glyphCount, clusterCount, lead): (Int, Int, Int) = (0, 0, all.lowerBound)
        func add(_ index: UInt32, x: Double, y: Double) {
            glyphs[glyphCount] = cairo_glyph_t(index: UInt(index), x: x * scale, y: y * scale)
            glyphCount += 1
        }
        while lead < all.upperBound {
            let end: Int = ((lead + 1)..<all.upperBound).first { !placed[$0].bytes.isEmpty } ?? all.upperBound
            let start: Int = glyphCount
            // Marks come before their letter here, and a reader would take the room up to the first for a space.
            if run.isRightToLeft, end - lead > 1, let blank = run.typeface.blankGlyph {
                add(blank, x: min(placed[end - 1].x, placed[lead].x), y: placed[end - 1].y)
            }
            for index in lead..<end { add(placed[index].index, x: placed[index].x, y: placed[index].y) }
            clusters[clusterCount] = cairo_text_cluster_t(
                num_bytes: Int32(placed[lead].bytes.count), num_glyphs: Int32(glyphCount - start))
            (clusterCount, lead) = (clusterCount + 1, end)
        }
        let bytes: Range<Int> = placed[all.lowerBound].bytes.lowerBound..<placed[all.upperBound - 1].bytes.upperBound
        saving {
            setSource(paint, transform: transform, opacity: opacity)
            var matrix: cairo_matrix_t = shape.cairoMatrix
            cairo_set_matrix(cairo, &matrix)
            run.typeface.select(in: cairo, scale: run.scale * scale)
            text.bytes[bytes].withUnsafeBytes {
                cairo_show_text_glyphs(
                    cairo, $0.assumingMemoryBound(to: CChar.self).baseAddress, Int32($0.count), glyphs,
                    Int32(glyphCount),
                    clusters, Int32(clusterCount), cairo_text_cluster_flags_t(0))
            }
        }
    }
}
