import CanvasRaster

/// Filters and compresses rows of a PNG. It belongs to one thread at a time.
final class BandCompressor {
    struct Result {
        /// The number of compressed bytes.
        let length: Int
        /// The Adler-32 sum of the filtered rows.
        let checksum: UInt32
    }

    /// Rows are filtered in strips of about this many bytes, which stay in the cache until they are compressed.
    static var stripSize: Int { 192 * 1024 }

    private lazy var fast: FastDeflater = FastDeflater()
    private lazy var small: SmallDeflater = SmallDeflater()
    private lazy var runCoder: RunCoder = RunCoder()
    private var strip: ScratchArray<UInt8> = ScratchArray()

    /// Compresses ranges of rows as one band. Returns nil if they need alpha and are to have none.
    func compress(
        _ ranges: [Range<Int>], of pixels: PixelBuffer, as layout: PNGEncoder.Layout, by method: DeflateMethod,
        ending: DeflateEnding, into output: UnsafeMutableBufferPointer<UInt8>
    ) -> Result? {
        if method.codesRuns {
            return runCoder.compress(
                ranges, of: pixels, filter: method.filtering == .up ? .up : .none, ending: ending, into: output)
        }
        var lines: Scanlines = Scanlines(pixels, hasAlpha: layout.hasAlpha)
        let deflater: any Deflater = layout.isSmall ? small : fast
        let rowsInStrip: Int = max(Self.stripSize / lines.rowLength, 4)
        strip.reserve(rowsInStrip * lines.rowLength + StraightRow.overrun)
        deflater.begin(method, output: output)
        var length: Int = 0
        for range in ranges {
            for top in stride(from: range.lowerBound, to: range.upperBound, by: rowsInStrip) {
                let rows: Range<Int> = top..<min(top + rowsInStrip, range.upperBound)
                guard lines.write(rows, filtering: method.filtering, into: strip.base) else { return nil }
                let bytes = UnsafeMutableBufferPointer(start: strip.base, count: rows.count * lines.rowLength)
                length = deflater.add(bytes, ending: rows.upperBound == ranges.last?.upperBound ? ending : nil)
            }
        }
        return Result(length: length, checksum: lines.checksum.value)
    }
}
