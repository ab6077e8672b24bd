import CCairo
import CanvasGeometry
import CanvasRaster

/// Writes glyphs into documents: as searchable text in PDF, and as shared outlines in SVG.
extension RenderTarget {
    func canShowGlyphs(with paint: Paint) -> Bool {
        switch paint {
        case .solid: kind != .bitmap
        case .gradient: kind == .pdf
        case .pattern, .backdrop: false
        }
    }

    func show(
        _ run: TypesetText.Run, of text: TypesetText, at corner: SIMD2<Double>, paint: Paint,
        transform: CGAffineTransform, opacity: Double
    ) {
        let placed: ArraySlice<PlacedGlyph> = text.glyphs[run.glyphs]
        // Only the shape of the transform goes in the matrix, so that no scale is too small or too large for Cairo.
        let scale: Double = transform.largestScale
        let origin: SIMD2<Double> = transform.map(CGPoint(x: corner.x, y: corner.y))
        var shape: CGAffineTransform = transform.concatenating(CGAffineTransform(scale: 1 / scale))
        (shape.tx, shape.ty) = (CGFloat(origin.x), CGFloat(origin.y))
        guard abs(shape.determinant) > 1e-6, let first = placed.first, let last = placed.last else { return }

        let glyphs: [cairo_glyph_t] = placed.map {
            cairo_glyph_t(index: UInt($0.index), x: $0.x * scale, y: $0.y * scale)
        }
        var clusters: [cairo_text_cluster_t] = []
        for glyph in placed {
            if clusters.isEmpty || !glyph.bytes.isEmpty {
                clusters.append(cairo_text_cluster_t(num_bytes: Int32(glyph.bytes.count), num_glyphs: 0))
            }
            clusters[clusters.count - 1].num_glyphs += 1
        }
        let characters: [CChar] = text.bytes[first.bytes.lowerBound..<last.bytes.upperBound].map {
            CChar(truncatingIfNeeded: $0)
        }
        withCairo { cairo in
            setSource(paint, transform: transform, opacity: opacity)
            var matrix: cairo_matrix_t = shape.cairoMatrix
            cairo_set_matrix(cairo, &matrix)
            run.typeface.select(in: cairo, scale: run.scale * scale)
            cairo_show_text_glyphs(
                cairo, characters, Int32(characters.count), glyphs, Int32(glyphs.count), clusters,
                Int32(clusters.count),
                cairo_text_cluster_flags_t(0))
        }
    }
}
