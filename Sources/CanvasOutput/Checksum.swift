import CISAL
import CProcessor
import CanvasRaster
import Foundation

/// CRC-64 sums for telling whether two things are the same.
package enum Checksum {
    package static func of(_ bytes: UnsafeRawBufferPointer, after earlier: UInt64 = 0) -> UInt64 {
        let start: UnsafePointer<UInt8>? = bytes.assumingMemoryBound(to: UInt8.self).baseAddress
        #if arch(x86_64)
            // ISA-L 2.30 multiplies without carries whether or not the processor can.
            guard x86_cpu_active(UInt32(x86_cpu_PCLMULQDQ)) else {
                return crc64_ecma_refl_base(earlier, start, UInt64(bytes.count))
            }
        #endif
        return crc64_ecma_refl(earlier, start, UInt64(bytes.count))
    }

    /// Sums the pixels as a PNG holds them, so that a frame and its decoded file agree. The result is hexadecimal.
    package static func of(_ pixels: PixelBuffer) -> String {
        var row: [UInt8] = [UInt8](repeating: 0, count: pixels.width * 4)
        var sum: UInt64 = UInt64(pixels.width)
        for y in 0..<pixels.height {
            StraightRow.packRGBA(pixels.row(y), count: pixels.width, into: &row)
            sum = row.withUnsafeBytes { of($0, after: sum) }
        }
        return String(sum, radix: 16)
    }
}
