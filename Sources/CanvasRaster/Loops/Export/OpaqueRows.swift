extension Loops {
    static func findRuns(in pixels: PixelBuffer, row y: Int, lessAbove: Bool, into runs: inout RowRuns) {
        let table: BitPlaces = .shared
        let (starts, values): (UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<UInt32>) = (runs.starts, runs.values)
        // No value has an alpha, so the first pixel starts a run.
        var (count, last): (Int, Words) = (0, 0xFFFF_FFFF)
        runs.sums = forEachGroup(in: pixels, row: y, lessAbove: lessAbove) { group, x, lanes in
            let changes: UInt64 = ~(group == group.following(last)).bits & lanes
            let places: Words = table[changes]
            starts[words: count] = places + Words(UInt32(truncatingIfNeeded: x))
            values[words: count] = group.picking(places)
            (count, last) = (count &+ changes.nonzeroBitCount, group)
        }
        starts[count] = UInt32(truncatingIfNeeded: pixels.width)
        runs.count = count
    }

    static func packRGB(_ pixels: PixelBuffer, row y: Int, lessAbove: Bool, into bytes: UnsafeMutableRawPointer)
        -> RowSums
    {
        forEachGroup(in: pixels, row: y, lessAbove: lessAbove) { group, x, _ in
            bytes.storeBytes(of: group.packedAsRGB, toByteOffset: 3 &* x, as: Words.self)
        }
    }

    /// Gives `body` each eight pixels without their alphas, their place, and a bit for each that lies in the row.
    @inline(__always)
    private static func forEachGroup(
        in pixels: PixelBuffer, row y: Int, lessAbove: Bool, _ body: (Words, Int, UInt64) -> Void
    ) -> RowSums {
        let (row, width): (UnsafeMutablePointer<UInt32>, Int) = (pixels.row(y), pixels.width)
        let (above, kept): (UnsafeMutablePointer<UInt32>, Words) =
            lessAbove && y > 0 ? (pixels.row(y &- 1), 0xFF_FFFF) : (row, 0)
        var (common, sums, sumsOfSums, lateness): (Words, Words, Words, Words) = (0xFFFF_FFFF, 0, 0, 0)

        @inline(__always)
        func add(_ group: Words, at x: Int, among lanes: UInt64) {
            body(group, x, lanes)
            let blue: Words = group & 255
            let greenAndBlue: Words = (group >> 8 & 255) + blue
            sums += greenAndBlue + group >> 16
            sumsOfSums += sums
            lateness += greenAndBlue + blue
        }

        forEachStep(to: width & ~7, by: 8) { x in
            common = common & row[words: x]
            add(row[words: x].subtractingBytes(of: above[words: x] & kept) & 0xFF_FFFF, at: x, among: 255)
        }
        if width & 7 != 0 {
            let (x, rest): (Int, LaneMask) = (width & ~7, .first(width & 7))
            let group: Words = (row + x)[only: rest]
            common = rest.choose(common & group, or: common)
            add(group.subtractingBytes(of: (above + x)[only: rest] & kept) & 0xFF_FFFF, at: x, among: rest.bits)
        }
        var result: RowSums = RowSums()
        result.isOpaque = (common >> 24 == 255).bits == 255
        // A byte is in as many running sums as there are bytes from it to the end. `sumsOfSums` counts whole groups.
        forEachStep(to: 8) { lane in
            let sum: Int = Int(sums.values[lane])
            result.sum &+= sum
            result.sumOfSums &+=
                24 &* Int(sumsOfSums.values[lane]) &- 3 &* (lane &+ (0 &- width) & 7) &* sum
                &- Int(lateness.values[lane])
        }
        return result
    }
}
