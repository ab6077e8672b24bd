import CCairo
import CanvasGeometry

extension ImageFile {
    func decodePNG() throws -> Bitmap {
        let surface: CairoSurface = data.withUnsafeBytes { bytes in
            var unread: UnsafeRawBufferPointer = bytes
            let read: cairo_read_func_t = { state, destination, length in
                guard let unread = state?.assumingMemoryBound(to: UnsafeRawBufferPointer.self),
                    let source = unread.pointee.baseAddress, unread.pointee.count >= length
                else { return CAIRO_STATUS_READ_ERROR }
                UnsafeMutableRawPointer(destination)?.copyMemory(from: source, byteCount: Int(length))
                unread.pointee = UnsafeRawBufferPointer(rebasing: unread.pointee[Int(length)...])
                return CAIRO_STATUS_SUCCESS
            }
            return withUnsafeMutablePointer(to: &unread) {
                CairoSurface(adopting: cairo_image_surface_create_from_png_stream(read, $0))
            }
        }
        // Cairo calls every fault that libpng finds "out of memory".
        let status: cairo_status_t = cairo_surface_status(surface.raw)
        guard status == CAIRO_STATUS_SUCCESS else {
            throw damage(status == CAIRO_STATUS_READ_ERROR ? "it is cut short" : "its data cannot be decoded")
        }
        // The layout of the surface depends on the file and on Cairo's version.
        return Bitmap(
            width: header.width, height: header.height,
            drawingWithCairo: { cairo in
                cairo_set_source_surface(cairo, surface.raw, 0, 0)
                cairo_paint(cairo)
            })
    }
}
