/// Turns rows of Cairo's pixels into the bytes that files hold: red first, and not premultiplied.
package enum StraightRow {
    /// How far past a row's end `packRGB` may write.
    package static let overrun: Int = 32

    /// Writes three bytes a pixel, which are right only if the row is opaque. With `lessAbove`, each loses the one above.
    package static func packRGB(
        _ pixels: PixelBuffer, row y: Int, lessAbove: Bool = false, into bytes: UnsafeMutableRawPointer
    ) -> RowSums {
        loops.packRGB(pixels, row: y, lessAbove: lessAbove, into: bytes)
    }

    /// Writes four bytes a pixel, dividing the colour by alpha and rounding as Cairo does.
    package static func packRGBA(_ pixels: UnsafePointer<UInt32>, count: Int, into bytes: UnsafeMutableRawPointer) {
        loops.straighten(pixels, count: count, into: bytes)
    }
}
