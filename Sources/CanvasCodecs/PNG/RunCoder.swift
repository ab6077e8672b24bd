import CanvasRaster

/// Compresses a band of opaque rows as runs: three literal bytes, and a match that repeats them.
///
/// A drawing is mostly runs, and the soft edges between them seldom repeat. So this comes near the size that a search
/// for matches gives, and never has to make the filtered bytes at all.
final class RunCoder {
    static let methods: [DeflateMethod] = [.up, .none].map { DeflateMethod(filtering: $0, codesRuns: true) }

    /// 258 bytes, deflate's longest match.
    private static var longestRepeat: Int { 86 }
    private static var endOfBlock: Int { 256 }
    /// About this many runs of a band are counted for its code.
    private static var sampleSize: Int { 1024 }

    /// The symbol and the extra bits for a match of each number of pixels, from one up.
    private static let matches: [(symbol: Int, extra: BitString)] = (1...longestRepeat).map { pixels in
        let excess: Int = 3 * pixels - 3
        let count: Int = max(Int.bitWidth - excess.leadingZeroBitCount - 3, 0)
        let extra: BitString = BitString(bits: UInt64(excess & (1 << count - 1)), count: UInt64(count))
        return pixels == longestRepeat ? (285, BitString()) : (257 + 4 * count + excess >> count, extra)
    }

    /// At twelve bits, a pixel and its repeat fit in one `BitString`.
    private let code: HuffmanCode = HuffmanCode(symbols: 286, longest: 12)
    private let lengthCode: HuffmanCode = HuffmanCode(symbols: 19, longest: 7)
    private var rows: [RowRuns] = []
    private var starts: ScratchArray<UInt32> = ScratchArray()
    private var values: ScratchArray<UInt32> = ScratchArray()
    /// The bits that repeat a pixel each number of times, from none up.
    private let repeats: ScratchArray<BitString> = ScratchArray(capacity: longestRepeat + 1)

    /// Returns nil if the rows need alpha.
    func compress(
        _ ranges: [Range<Int>], of pixels: PixelBuffer, filter: RowFilter, ending: DeflateEnding,
        into output: UnsafeMutableBufferPointer<UInt8>
    ) -> BandCompressor.Result? {
        guard let start = UnsafeMutableRawPointer(output.baseAddress), findRuns(ranges, of: pixels, filter: filter)
        else { return nil }
        buildCode(filter: filter)
        var writer: BitWriter = BitWriter(start)
        writeHeader(isLast: ending == .stream, to: &writer)
        for row in rows { write(row, filter: filter, to: &writer) }
        writer.write(code.words[Self.endOfBlock])
        if ending == .band {
            // An empty stored block brings the band to a whole byte.
            writer.write(0, count: 3)
            writer.align()
            writer.write(0xFFFF_0000, count: 32)
        }
        var checksum: RowChecksum = RowChecksum()
        for row in rows { checksum.add(filter, row.sums, length: 3 * pixels.width) }
        return BandCompressor.Result(length: writer.align() - start, checksum: checksum.value)
    }

    private func findRuns(_ ranges: [Range<Int>], of pixels: PixelBuffer, filter: RowFilter) -> Bool {
        let room: Int = ranges.reduce(0) { $0 + $1.count } * (pixels.width + 1) + RowRuns.overrun
        var row: RowRuns = RowRuns(starts: starts.room(for: room), values: values.room(for: room))
        rows.removeAll(keepingCapacity: true)
        for y in ranges.joined() {
            pixels.findRuns(inRow: y, lessAbove: filter == .up, into: &row)
            guard row.sums.isOpaque else { return false }
            rows.append(row)
            row = RowRuns(starts: row.starts + row.count + 1, values: row.values + row.count + 1)
        }
        return true
    }

    private func buildCode(filter: RowFilter) {
        let counts: UnsafeMutableBufferPointer<UInt32> = code.counts
        let matches: [(symbol: Int, extra: BitString)] = Self.matches
        // An odd step does not fall in with the two or four runs that an edge makes.
        let step: Int = (rows.reduce(0) { $0 + $1.count } / Self.sampleSize) | 1
        counts.update(repeating: step > 1 ? 1 : 0)
        var index: Int = 0
        for row in rows {
            while index < row.count {
                let value: Int = Int(row.values[index])
                counts[value &>> 16] &+= 1
                counts[value &>> 8 & 255] &+= 1
                counts[value & 255] &+= 1
                let (whole, rest): (Int, Int) = Int(row.starts[index &+ 1] &- row.starts[index] &- 1)
                    .quotientAndRemainder(dividingBy: Self.longestRepeat)
                counts[285] &+= UInt32(truncatingIfNeeded: whole)
                counts[matches[max(rest &- 1, 0)].symbol] &+= UInt32(truncatingIfNeeded: min(rest, 1))
                index &+= step
            }
            index &-= row.count
        }
        counts[Int(filter.rawValue)] += UInt32(rows.count / step + 1)
        counts[Self.endOfBlock] += 1
        code.build()
        repeats[0] = BitString()
        for (index, match) in matches.enumerated() {
            repeats[index + 1] = code.words[match.symbol] + match.extra + BitString(bits: 1, count: 1)
        }
    }

    /// RFC 1951, section 3.2.7. Of the distances, 2 and 3 have a bit each, since a code must have two words.
    private func writeHeader(isLast: Bool, to writer: inout BitWriter) {
        let distanceLengths: [Int] = [0, 1, 1]
        lengthCode.counts.update(repeating: 0)
        for word in code.words { lengthCode.counts[Int(word.count)] &+= 1 }
        for length in distanceLengths { lengthCode.counts[length] += 1 }
        lengthCode.build()
        writer.write(isLast ? 0b101 : 0b100, count: 3)
        writer.write(code.words.count - 257, count: 5)
        writer.write(distanceLengths.count - 1, count: 5)
        writer.write(lengthCode.words.count - 4, count: 4)
        for length in [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15] {
            writer.write(Int(lengthCode.words[length].count), count: 3)
        }
        for word in code.words { writer.write(lengthCode.words[Int(word.count)]) }
        for length in distanceLengths { writer.write(lengthCode.words[length]) }
    }

    @inline(never)
    private func write(_ row: RowRuns, filter: RowFilter, to output: inout BitWriter) {
        let words: UnsafeMutablePointer<BitString> = code.words.baseAddress.unsafelyUnwrapped
        let repeats: UnsafeMutablePointer<BitString> = repeats.base
        var writer: BitWriter = output
        writer.write(words[Int(filter.rawValue)])
        for index in 0..<row.count {
            let value: Int = Int(row.values[index])
            var pixel: BitString = words[value &>> 16] + words[value &>> 8 & 255] + words[value & 255]
            var rest: Int = Int(row.starts[index &+ 1] &- row.starts[index] &- 1)
            while _slowPath(rest > Self.longestRepeat) {
                writer.write(pixel + repeats[Self.longestRepeat])
                (pixel, rest) = (BitString(), rest &- Self.longestRepeat)
            }
            writer.write(pixel + repeats[rest])
        }
        output = writer
    }
}
