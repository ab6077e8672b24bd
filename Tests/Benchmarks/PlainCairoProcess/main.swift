// The least that a Swift process can do to write the start-up benchmark's picture: no Foundation, and no Pango.
// usage: PlainCairoProcess FILE [LABEL]

import CCairo

let surface: OpaquePointer = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 320, 180)
let cairo: OpaquePointer = cairo_create(surface)
cairo_set_source_rgb(cairo, 1, 1, 1)
cairo_paint(cairo)
cairo_set_source_rgba(cairo, 0, 0.5, 1, 0.6)
for index in 0..<50 {
    cairo_arc(cairo, Double(index * 37 % 300 + 10), Double(index * 53 % 160 + 10), 8, 0, 2 * .pi)
    cairo_fill(cairo)
}
if CommandLine.arguments.count > 2 {
    cairo_set_source_rgb(cairo, 0, 0, 0)
    cairo_select_font_face(cairo, "Inter", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL)
    cairo_set_font_size(cairo, 17)
    cairo_move_to(cairo, 20, 90)
    cairo_show_text(cairo, CommandLine.arguments[2])
}
let status: cairo_status_t = cairo_surface_write_to_png(surface, CommandLine.arguments[1])
precondition(status == CAIRO_STATUS_SUCCESS, "the picture was not written")
