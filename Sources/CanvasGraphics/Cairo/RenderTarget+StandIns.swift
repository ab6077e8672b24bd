import CCairo
import CanvasGeometry

/// Has Cairo draw a stand-in for a run of shapes, which keeps their place among its clips, groups and masks.
extension RenderTarget {
    func printOnPage(_ shapes: ArraySlice<Command>, cache: DocumentCache) {
        if kind == .svg {
            let printer: SVGShapePrinter = SVGShapePrinter(run: cache.printedRuns.count)
            printer.print(run: shapes)
            cache.printedRuns.append(printer.text)
            strokeStandIn(miterLimit: SVGMarkup.firstStandIn + printer.run)
        } else {
            let printer: PDFShapePrinter = PDFShapePrinter(page: bounds)
            printer.print(run: shapes)
            paintStandIn(for: printer.form(deflater: cache.deflater), side: Double(printer.side))
        }
    }

    /// A line across the page, which `SVGMarkup` knows by its miter limit.
    private func strokeStandIn(miterLimit: Int) {
        withCairo { cairo in
            cairo_move_to(cairo, -3, -1)
            cairo_line_to(cairo, Double(bounds.maxX + 1), Double(bounds.maxY + 3))
            cairo_set_source_rgb(cairo, 0, 0, 0)
            cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
            cairo_set_miter_limit(cairo, Double(miterLimit))
            cairo_stroke(cairo)
        }
    }

    /// An image whose "JPEG" is the form. Cairo copies that into an object of its own and counts its length, and
    /// `DocumentStream` blanks out the image's dictionary, so every offset in the file stays right.
    private func paintStandIn(for form: [UInt8], side: Double) {
        // Cairo leaves out the group around a layer that it takes to be opaque.
        let image: CairoSurface = Bitmap(width: 1, height: 1, filling: { $0.fill(with: 0x8000_0000) }).makeSurface()
        image.attach(DocumentStream.standInHeader + form, as: CAIRO_MIME_TYPE_JPEG)
        withCairo { cairo in
            cairo_scale(cairo, side, side)
            cairo_set_source_surface(cairo, image.raw, 0, 0)
            cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST)
            cairo_paint(cairo)
        }
        withExtendedLifetime(image) {}
    }
}
