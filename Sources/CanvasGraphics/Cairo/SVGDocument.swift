import CCairo
import CanvasGeometry

package enum SVGDocument {
    /// The drawing as an SVG file whose size in pixels is its size in points.
    package static func encode(_ drawing: Drawing) throws -> (data: Data, warnings: [RenderWarning]) {
        var markup: SVGMarkup = SVGMarkup()
        let stream: DocumentStream = DocumentStream { markup.bytes.append(contentsOf: $0) }
        let size: CGSize = drawing.setup.size
        let surface: CairoSurface = CairoSurface(
            adopting: cairo_svg_surface_create_for_stream(
                DocumentStream.callback, stream.closure, size.width.native, size.height.native))
        cairo_svg_surface_set_document_unit(surface.raw, CAIRO_SVG_UNIT_PX)
        let cache: DocumentCache = DocumentCache()
        let outcome: Result<[RenderWarning], any Error> = Result {
            try drawing.draw(as: .svg, with: CairoContext(surface), cache: cache)
        }
        withExtendedLifetime(cache) { cairo_surface_finish(surface.raw) }
        try stream.check(surface)
        markup.insert(cache.printedRuns)
        markup.add(drawing.links)
        return (markup.withOwnIdentifiers(), try outcome.get())
    }
}
