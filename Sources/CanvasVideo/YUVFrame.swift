import CanvasRaster

/// A frame as video encoders take it: a plane of luma, two of chroma at half the size, and perhaps one of alpha.
///
/// The matrix is BT.709's, in the limited range. Each chroma sample is the mean of four pixels.
package final class YUVFrame {
    private typealias Color = SIMD4<Float>

    private let width: Int
    private let height: Int
    private let hasAlpha: Bool
    private let planes: UnsafeMutableBufferPointer<UInt8>
    /// The sum of each block of four premultiplied pixels.
    private var blocks: [Color] = []
    /// Those of the pixels converted last.
    private var converted: RowVersions?

    private var chromaWidth: Int { (width + 1) / 2 }
    private var chromaHeight: Int { (height + 1) / 2 }
    private var luma: UnsafeMutablePointer<UInt8> { planes.baseAddress.unsafelyUnwrapped }
    private var blueChroma: UnsafeMutablePointer<UInt8> { luma + width * height }
    private var redChroma: UnsafeMutablePointer<UInt8> { blueChroma + chromaWidth * chromaHeight }
    private var alpha: UnsafeMutablePointer<UInt8> { redChroma + chromaWidth * chromaHeight }

    /// A side may be one longer than the pictures', whose last row or column is then repeated.
    package init(width: Int, height: Int, hasAlpha: Bool) {
        (self.width, self.height, self.hasAlpha) = (width, height, hasAlpha)
        planes = .allocate(capacity: width * height * (hasAlpha ? 2 : 1) + (width + 1) / 2 * ((height + 1) / 2) * 2)
    }

    deinit { planes.deallocate() }

    /// Returns the planes, one after another. They last until the next call.
    ///
    /// With `versions`, opaque rows that are as they were last time are skipped.
    package func convert(_ pixels: PixelBuffer, versions: RowVersions? = nil) -> UnsafeRawBufferPointer {
        guard !hasAlpha else {
            convertTranslucent(pixels)
            return UnsafeRawBufferPointer(planes)
        }
        for top in stride(from: 0, to: pixels.height, by: RowVersions.bandHeight) {
            let band: Range<Int> = top..<min(top + RowVersions.bandHeight, pixels.height)
            if let version: Int = versions?.version(of: band), version == converted?.version(of: band) { continue }
            convertOpaque(pixels, rows: top..<min(top + RowVersions.bandHeight, height))
        }
        converted = versions
        return UnsafeRawBufferPointer(planes)
    }

    private func convertOpaque(_ pixels: PixelBuffer, rows: Range<Int>) {
        for y in rows {
            let (source, target): (UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<UInt8>) =
                (pixels.row(min(y, pixels.height - 1)), luma + y * width)
            for x in 0..<pixels.width { target[x] = Self.luma(of: source[x]) }
            target[width - 1] = target[pixels.width - 1]
            guard y % 2 == 0 else { continue }
            let below: UnsafeMutablePointer<UInt32> = pixels.row(min(y + 1, pixels.height - 1))
            let (blue, red): (UnsafeMutablePointer<UInt8>, UnsafeMutablePointer<UInt8>) =
                (blueChroma + y / 2 * chromaWidth, redChroma + y / 2 * chromaWidth)
            for x in 0..<pixels.width / 2 {
                (blue[x], red[x]) = Self.chroma(
                    of: source[2 &* x], source[2 &* x &+ 1], below[2 &* x], below[2 &* x &+ 1])
            }
            guard pixels.width % 2 == 1 else { continue }
            let last: Int = pixels.width - 1
            (blue[last / 2], red[last / 2]) = Self.chroma(of: source[last], source[last], below[last], below[last])
        }
    }

    /// Colour is weighted by alpha, and clear pixels take it from their neighbours. If they were black, halving the
    /// chroma and compressing would both mix black into every edge.
    private func convertTranslucent(_ pixels: PixelBuffer) {
        let (columns, rows): (Int, Int) = (chromaWidth, chromaHeight)
        var blocks: [Color] = self.blocks
        self.blocks = []
        defer { self.blocks = blocks }
        blocks.removeAll(keepingCapacity: true)
        blocks.append(contentsOf: repeatElement(.zero, count: columns * rows))
        for y in 0..<height {
            let (source, target): (UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<UInt8>) =
                (pixels.row(y), alpha + y * width)
            for x in 0..<width { target[x] = UInt8(truncatingIfNeeded: source[x] >> 24) }
            for x in 0..<width where source[x] != 0 { blocks[y / 2 * columns + x / 2] += Self.channels(source[x]) }
        }
        let farAway: UInt32 = Self.straight(Color(blocks.reduce(SIMD4<Double>.zero) { $0 + SIMD4<Double>($1) }))
        let (luma, blue, red) = (luma, blueChroma, redChroma)
        for row in 0..<rows {
            for column in 0..<columns {
                let place: Int = row * columns + column
                var sum: Color = blocks[place]
                if sum.w == 0 {
                    for near in max(row - 1, 0)..<min(row + 2, rows) {
                        let start: Int = near * columns
                        sum += blocks[start + max(column - 1, 0)] + blocks[start + column]
                        sum += blocks[start + min(column + 1, columns - 1)]
                    }
                }
                let color: UInt32 = sum.w == 0 ? farAway : Self.straight(sum)
                (blue[place], red[place]) = Self.chroma(of: color, color, color, color)
                let shared: UInt8 = Self.luma(of: color)
                for y in 2 * row..<min(2 * row + 2, height) {
                    for x in 2 * column..<min(2 * column + 2, width) {
                        let pixel: UInt32 = pixels.row(y)[x]
                        luma[y * width + x] =
                            pixel == 0
                            ? shared : Self.luma(of: pixel >> 24 == 255 ? pixel : Self.straight(Self.channels(pixel)))
                    }
                }
            }
        }
    }

    @inline(__always)
    private static func channels(_ pixel: UInt32) -> Color { Color(unsafeBitCast(pixel, to: SIMD4<UInt8>.self)) }

    @inline(__always)
    private static func straight(_ sum: Color) -> UInt32 {
        let scaled: Color = sum * (255 / max(sum.w, 1)) + 0.5
        return min(UInt32(scaled.x), 255) | min(UInt32(scaled.y), 255) << 8 | min(UInt32(scaled.z), 255) << 16
    }

    /// The weights are in units of 2⁻¹⁵, which lets the compiler use 16-bit multiplications.
    @inline(__always)
    private static func luma(of pixel: UInt32) -> UInt8 {
        let sum: UInt32 = (pixel >> 16 & 255) &* 5983 &+ (pixel >> 8 & 255) &* 20127 &+ (pixel & 255) &* 2032
        return UInt8(truncatingIfNeeded: (sum &+ 33 << 14) >> 15)
    }

    /// Each row of weights sums to zero, so that greys have no colour.
    @inline(__always)
    private static func chroma(of a: UInt32, _ b: UInt32, _ c: UInt32, _ d: UInt32) -> (blue: UInt8, red: UInt8) {
        let outer: UInt32 = (a & 0xFF_00FF) &+ (b & 0xFF_00FF) &+ (c & 0xFF_00FF) &+ (d & 0xFF_00FF)
        let green: UInt32 = ((a & 0xFF00) &+ (b & 0xFF00) &+ (c & 0xFF00) &+ (d & 0xFF00)) >> 8
        let (red, blue): (UInt32, UInt32) = (outer >> 16 & 1023, outer & 1023)
        let middle: UInt32 = 257 << 16
        return (
            UInt8(truncatingIfNeeded: (middle &+ blue &* 14392 &- red &* 3298 &- green &* 11094) >> 17),
            UInt8(truncatingIfNeeded: (middle &+ red &* 14392 &- green &* 13072 &- blue &* 1320) >> 17)
        )
    }
}
