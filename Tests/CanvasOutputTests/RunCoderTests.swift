import CZlib
import CanvasRaster
import Foundation
import Testing

@testable import CanvasCodecs

struct RunCoderTests {
    enum Pattern: CaseIterable {
        /// The largest sums; no runs; a run of every length; and counts so uneven that the code must be cut short.
        case white, noise, growingRuns, skewed

        func colors(count: Int) -> [UInt32] {
            var generator: SeededGenerator = SeededGenerator(seed: UInt64(count))
            return (0..<count).map { index in
                let random: UInt32 = UInt32(truncatingIfNeeded: generator.next())
                return switch self {
                case .white: 0xFF_FFFF
                case .noise: random >> 8
                case .growingRuns: UInt32(Double(2 * index).squareRoot()) * 0x01_0305
                case .skewed: UInt32(random.trailingZeroBitCount << 16 | random.leadingZeroBitCount << 8 | index % 2)
                }
            }
        }
    }

    @Test(arguments: Pattern.allCases, [RowFilter.none, .up])
    func zlibInflatesTheFilteredRowsAndAcceptsTheirChecksum(pattern: Pattern, filter: RowFilter) throws {
        for (width, height) in [(1, 1), (7, 3), (8, 2), (9, 40), (87, 2), (88, 2), (175, 23), (RowSums.widestRow, 2)] {
            var colors: [UInt32] = pattern.colors(count: width * height).map { $0 | 0xFF00_0000 }
            var expected: [UInt8] = []
            for (index, color) in colors.enumerated() {
                if index % width == 0 { expected.append(filter.rawValue) }
                let above: UInt32 = filter == .up && index >= width ? colors[index - width] : 0
                for shift: UInt32 in [16, 8, 0] {
                    expected.append(UInt8(truncatingIfNeeded: color >> shift &- above >> shift))
                }
            }
            var band: [UInt8] = Array(repeating: 0, count: expected.count * 3 / 2 + 1024)
            let made: BandCompressor.Result? = colors.withUnsafeMutableBufferPointer { colors in
                let pixels = PixelBuffer(base: colors.baseAddress!, width: width, height: height, stride: width)
                return band.withUnsafeMutableBufferPointer {
                    RunCoder().compress([0..<height], of: pixels, filter: filter, ending: .stream, into: $0)
                }
            }
            let result: BandCompressor.Result = try #require(made)
            let stream: [UInt8] =
                [0x78, 0x01] + band.prefix(result.length) + withUnsafeBytes(of: result.checksum.bigEndian, Array.init)
            var (inflated, length): ([UInt8], UInt) = (Array(repeating: 0, count: expected.count), UInt(expected.count))
            #expect(uncompress(&inflated, &length, stream, UInt(stream.count)) == Z_OK, "\(width)x\(height)")
            #expect(inflated == expected, "\(width)x\(height)")
        }
    }

    @Test func aPatternThatRepeatsIsSearchedForMatches() {
        let tile: [UInt32] = Pattern.noise.colors(count: 16)
        let surface: ReferenceSurface = ReferenceSurface(width: 640, height: 200)
        for index in 0..<640 * 200 { surface.pixels.base[index] = 0xFF00_0000 | tile[(index + index / 640) % 16] }
        #expect(surface.png().count < 640 * 200 / 10)
    }
}
