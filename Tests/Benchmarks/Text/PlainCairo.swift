import CPango
import CanvasGraphics
import CanvasRaster

/// The peer: one image surface, one context and one layout, used as a careful C program would use them.
final class PlainCairo {
    let surface: OpaquePointer
    let cairo: OpaquePointer
    let layout: OpaquePointer
    /// Cairo snaps glyphs to pixels, so pictures are compared with its slower, exact outlines.
    var fillsOutlines: Bool = false
    private let font: OpaquePointer = pango_font_description_new()

    init(width: Int, height: Int) {
        surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(width), Int32(height))
        cairo = cairo_create(surface)
        let options: OpaquePointer = cairo_font_options_create()
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
        cairo_set_font_options(cairo, options)
        cairo_font_options_destroy(options)
        layout = pango_cairo_create_layout(cairo)
        pango_context_set_round_glyph_positions(pango_layout_get_context(layout), 0)
        pango_font_description_set_family(font, "Inter")
    }

    func clear() {
        cairo_set_source_rgb(cairo, 1, 1, 1)
        cairo_paint(cairo)
        cairo_set_source_rgb(cairo, 0, 0, 0)
    }

    func setFont(size: Double, wrappingAt width: Double? = nil) {
        pango_font_description_set_absolute_size(font, size * Double(PANGO_SCALE))
        pango_layout_set_font_description(layout, font)
        // Inter's own lines are 1.21 high, and the system font's 1.193.
        pango_layout_set_spacing(layout, pango_units_from_double((1.193 - 1.209_961) * size))
        pango_layout_set_width(layout, width.map { pango_units_from_double($0) } ?? -1)
    }

    func show(_ string: String, at corner: CGPoint) {
        pango_layout_set_text(layout, string, -1)
        cairo_move_to(cairo, corner.x, corner.y)
        guard fillsOutlines else { return pango_cairo_show_layout(cairo, layout) }
        pango_cairo_layout_path(cairo, layout)
        cairo_fill(cairo)
    }

    func draw(_ image: OpaquePointer, in rect: CGRect, turnedBy angle: Double = 0) {
        let width: Double = Double(cairo_image_surface_get_width(image))
        let height: Double = Double(cairo_image_surface_get_height(image))
        cairo_save(cairo)
        cairo_translate(cairo, rect.minX, rect.minY)
        cairo_rotate(cairo, angle)
        cairo_scale(cairo, rect.width.native / width, rect.height.native / height)
        cairo_set_source_surface(cairo, image, 0, 0)
        cairo_paint(cairo)
        cairo_restore(cairo)
    }

    var pixels: PixelBuffer {
        cairo_surface_flush(surface)
        let width: Int = Int(cairo_image_surface_get_width(surface))
        let base: UnsafeMutableRawPointer = UnsafeMutableRawPointer(cairo_image_surface_get_data(surface))
        return PixelBuffer(
            base: base.assumingMemoryBound(to: UInt32.self), width: width,
            height: Int(cairo_image_surface_get_height(surface)), stride: width)
    }
}
