import CCairo
import CanvasRaster

extension VectorInk {
    /// A radial gradient with a focus off its centre, which a graphics context lacks, as pixels over a picture.
    func rasterizingGradient(size: CGSize) -> VectorInk {
        guard case .radial(let start, let startRadius, let end, let endRadius) = content else { return self }
        let pattern: OpaquePointer? = cairo_pattern_create_radial(
            start.x, start.y, startRadius, end.x, end.y, endRadius)
        defer { cairo_pattern_destroy(pattern) }
        for (location, color) in stops {
            cairo_pattern_add_color_stop_rgba(pattern, location, color.x, color.y, color.z, color.w)
        }
        cairo_pattern_set_extend(
            pattern,
            extend == .repeat ? CAIRO_EXTEND_REPEAT : extend == .reflect ? CAIRO_EXTEND_REFLECT : CAIRO_EXTEND_PAD)
        let bitmap: Bitmap = Bitmap(width: Int(size.width.rounded(.up)), height: Int(size.height.rounded(.up))) {
            $0.drawWithCairo { cairo in
                var matrix: cairo_matrix_t = cairo_matrix_t(
                    xx: transform.a, yx: transform.b, xy: transform.c, yy: transform.d, x0: transform.tx,
                    y0: transform.ty)
                cairo_set_matrix(cairo, &matrix)
                cairo_set_source(cairo, pattern)
                cairo_paint(cairo)
            }
        }
        return VectorInk(content: .pixels(bitmap), extend: .none)
    }

    /// Without the clear margin of its pixels. librsvg gives each filter and mask the size of the whole picture.
    func trimmingPixels() -> VectorInk {
        guard case .pixels(let bitmap) = content else { return self }
        return bitmap.withPixels { pixels in
            var box: PixelRect = PixelRect(minX: .max, minY: .max, maxX: 0, maxY: 0)
            for y in 0..<pixels.height {
                let row: UnsafeBufferPointer<UInt32> = UnsafeBufferPointer(start: pixels.row(y), count: pixels.width)
                guard let first = row.firstIndex(where: { $0 != 0 }), let last = row.lastIndex(where: { $0 != 0 })
                else {
                    continue
                }
                box = PixelRect(
                    minX: min(box.minX, first), minY: min(box.minY, y), maxX: max(box.maxX, last + 1), maxY: y + 1)
            }
            guard box.maxY > 0 else { return VectorInk(content: .color(.zero)) }
            // A clear border lets the edge fade as it did.
            box = box.expanded(x: 8, y: 8).intersection(pixels.bounds)
            var trimmed: VectorInk = self
            trimmed.content = .pixels(Bitmap(copying: pixels.cropped(to: box)))
            trimmed.transform = transform.translatedBy(x: CGFloat(box.minX), y: CGFloat(box.minY))
            return trimmed
        }
    }
}
