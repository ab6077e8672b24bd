import CanvasGraphics
import CanvasRaster

/// Draws a small picture, on a clear background unless told otherwise.
package func picture(
    width: Int = 64, height: Int = 64, scale: CGFloat = 1, isTransparent: Bool = true,
    colorScheme: ColorScheme = .light, _ body: (inout GraphicsContext) throws -> Void
) throws -> Bitmap {
    let size: CGSize = CGSize(width: width, height: height)
    return try rendered(
        PageSetup(size: size, scale: scale, colorScheme: colorScheme, isTransparent: isTransparent), body
    ).bitmap
}

package func rendered(
    _ setup: PageSetup = PageSetup(size: CGSize(width: 64, height: 64), isTransparent: true),
    _ body: (inout GraphicsContext) throws -> Void
) throws -> (bitmap: Bitmap, warnings: [RenderWarning]) {
    let surface: BitmapSurface = try BitmapSurface(setup)
    let warnings: [RenderWarning] = try surface.render(body)
    return (surface.bitmap(), warnings)
}

extension Bitmap.Pixel {
    package var channels: [Int] { [Int(red), Int(green), Int(blue), Int(alpha)] }

    package func isNear(_ red: Int, _ green: Int, _ blue: Int, _ alpha: Int = 255, within tolerance: Int = 1) -> Bool {
        zip(channels, [red, green, blue, alpha]).allSatisfy { abs($0 - $1) <= tolerance }
    }
}

extension Bitmap {
    /// How far apart two pictures of one size are: the mean of the worst premultiplied channel, and the worst value.
    package func difference(from other: Bitmap) -> (mean: Double, largest: Int) {
        precondition(width == other.width && height == other.height, "the pictures differ in size")
        return withPixels { first in other.withPixels { first.difference(from: $0) } }
    }

    /// The sum of all alphas, in pixels.
    package var inkArea: Double {
        withPixels { pixels in
            Double(UnsafeBufferPointer(start: pixels.base, count: width * height).reduce(0) { $0 + Int($1 >> 24) })
                / 255
        }
    }

    /// Saves the picture with Cairo's encoder, to be looked at.
    package func saveForInspection(_ path: String) {
        withPixels { pixels in
            let surface: OpaquePointer = cairo_image_surface_create_for_data(
                UnsafeMutableRawPointer(pixels.base).assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32,
                Int32(width), Int32(height), Int32(4 * pixels.stride))
            cairo_surface_write_to_png(surface, path)
            cairo_surface_destroy(surface)
        }
    }

    /// Reads a PNG file with Cairo's decoder.
    package static func decodedByCairo(_ path: String) throws -> Bitmap {
        let source: OpaquePointer = cairo_image_surface_create_from_png(path)
        defer { cairo_surface_destroy(source) }
        guard cairo_surface_status(source) == CAIRO_STATUS_SUCCESS else { throw RenderError("cannot read \(path)") }
        let (width, height): (Int32, Int32) = (
            cairo_image_surface_get_width(source), cairo_image_surface_get_height(source)
        )
        return try picture(width: Int(width), height: Int(height)) { context in
            context.withCairoContext { cairo in
                cairo_set_source_surface(cairo, source, 0, 0)
                cairo_paint(cairo)
            }
        }
    }
}
