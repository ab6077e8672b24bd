import CCairo
import CanvasRaster

extension PixelBuffer {
    /// Clears the pixels, and lends a `cairo_t` that draws on them.
    package func drawWithCairo(_ draw: (OpaquePointer) throws -> Void) rethrows {
        fill(with: 0)
        let surface: OpaquePointer? = cairo_image_surface_create_for_data(
            UnsafeMutableRawPointer(base).assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32, Int32(width),
            Int32(height), Int32(4 * stride))
        let cairo: OpaquePointer = cairo_create(surface)
        defer {
            cairo_destroy(cairo)
            cairo_surface_destroy(surface)
        }
        try draw(cairo)
    }
}
