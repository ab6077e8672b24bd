import CISAL
import CanvasRaster
import Foundation

/// CRC-64 sums for telling whether two things are the same.
package enum Checksum {
    package static func of(_ bytes: UnsafeRawBufferPointer, after earlier: UInt64 = 0) -> UInt64 {
        crc64_ecma_refl(earlier, bytes.assumingMemoryBound(to: UInt8.self).baseAddress, UInt64(bytes.count))
    }

    /// Sums the pixels as a PNG holds them, so that a frame and its decoded file agree. The result is hexadecimal.
    package static func of(_ pixels: PixelBuffer) -> String {
        var row: [UInt8] = [UInt8](repeating: 0, count: pixels.width * 4)
        var sum: UInt64 = UInt64(pixels.width)
        for y in 0..<pixels.height {
            StraightRow.packRGBA(pixels.row(y), count: pixels.width, into: &row)
            sum = crc64_ecma_refl(sum, row, UInt64(row.count))
        }
        return String(sum, radix: 16)
    }
}
