import CZlib
import CanvasRaster
import Testing

@testable import CanvasCodecs

struct ScanlineTests {
    /// Rows of noise, repeats of them, and rows of one colour, so that each short cut is taken.
    @Test(arguments: [Scanlines.Filtering.none, .up], [1, 7, 8, 75, RowSums.widestRow, RowSums.widestRow + 1])
    func rowsUndoToTheirPixelsAndHaveZlibsChecksum(filtering: Scanlines.Filtering, width: Int) {
        var generator: SeededGenerator = SeededGenerator(seed: 1)
        let noise: [UInt32] = (0..<width).map { _ in UInt32(truncatingIfNeeded: generator.next()) | 0xFF00_0000 }
        let plain: [[UInt32]] = [0xFFFF_FFFF, 0xFF10_2030, 0xFF10_2030, 0xFF05_F040].map {
            Array(repeating: $0, count: width)
        }
        let rows: [[UInt32]] = [plain[1], noise, noise] + plain + [noise.reversed()]
        var (colors, length): ([UInt32], Int) = (rows.flatMap { $0 }, 1 + 3 * width)
        var bytes: [UInt8] = Array(repeating: 0, count: rows.count * length + StraightRow.overrun)
        let checksum: UInt32 = colors.withUnsafeMutableBufferPointer { colors in
            let pixels = PixelBuffer(base: colors.baseAddress!, width: width, height: rows.count, stride: width)
            var lines: Scanlines = Scanlines(pixels, hasAlpha: false)
            let isOpaque: Bool = lines.write(rows.indices, filtering: filtering, into: &bytes)
            #expect(isOpaque)
            return lines.checksum.value
        }
        #expect(UInt(checksum) == adler32(1, bytes, UInt32(rows.count * length)))

        var above: [UInt8] = Array(repeating: 0, count: 3 * width)
        for (y, row) in rows.enumerated() {
            var undone: [UInt8] = []
            for (index, byte) in bytes[(y * length + 1)..<((y + 1) * length)].enumerated() {
                // Below a row of one colour, Paeth predicts the pixel on the left.
                let isFromLeft: Bool = bytes[y * length] == RowFilter.paeth.rawValue && index >= 3
                undone.append(byte &+ (bytes[y * length] == 0 ? 0 : isFromLeft ? undone[index - 3] : above[index]))
            }
            let isRight: Bool = undone == row.flatMap { [$0 >> 16, $0 >> 8, $0].map(UInt8.init(truncatingIfNeeded:)) }
            #expect(isRight, "row \(y)")
            above = undone
        }
    }
}
