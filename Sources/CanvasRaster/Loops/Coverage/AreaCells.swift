/// Paints the area inside edges that do not overlap, by adding up what lies below each of them.
///
/// A cell holds the change in coverage from the pixel above. Cells lie in strips eight pixels wide, and strips in tiles
/// of four rows. Only tiles that an edge touches are summed; the rest are empty, or filled as runs. Each edge's share of
/// a pixel is rounded to whole 65,536ths, so every sum is exact, and the same wherever the clip makes it start.
struct AreaCells: ~Copyable {
    /// The rows that are gathered at once, which keeps the cells in the cache.
    private static var bandHeight: Int { 128 }
    /// The odd tile keeps strips from sharing the cache's sets.
    private static var stripLength: Int { bandHeight + 4 }

    /// A bit for each of 64 strips.
    private struct Strips {
        var bits: UInt64 = 0
    }

    /// Cells and marks are zero between calls.
    private var cellStorage: ScratchArray<Words> = ScratchArray()
    private var marks: ScratchArray<Strips> = ScratchArray()
    /// For each strip, the coverage of the last row painted.
    private var carries: ScratchArray<Words> = ScratchArray()
    /// The strips in which that row is all covered, and those in which it is partly so, word by word.
    private var states: ScratchArray<Strips> = ScratchArray()
    private let planRoom: UnsafeMutablePointer<UInt32> = .allocate(capacity: Plan.size)

    deinit { planRoom.deallocate() }

    private struct Band {
        let cells: UnsafeMutablePointer<Words>
        let marks: UnsafeMutablePointer<Strips>
        let carries: UnsafeMutablePointer<Words>
        let states: UnsafeMutablePointer<Strips>
        let strips: Int
        let words: Int
        /// From the polygon's corner.
        let left: Int
        var top: Int
        var rows: Int = 0
        var isFirst: Bool = true
        /// Its pixels, which are asked for as their tiles are marked.
        var pixels: PixelBuffer
    }

    @inline(__always)
    mutating func paint(_ edges: borrowing EdgeList, at place: PolygonPlace, with brush: some Brush) {
        let place: PolygonPlace = place.aligned(within: brush.clip)
        let strips: Int = (place.area.width &+ 7) &>> 3
        let words: Int = (strips &+ 63) &>> 6
        cellStorage.extend(to: strips &* Self.stripLength &+ 2, with: 0)
        marks.extend(to: words &* Self.bandHeight &>> 2, with: Strips())
        let aligned: Int = (Int(bitPattern: cellStorage.base) &+ 63) & ~63
        var band: Band = Band(
            cells: UnsafeMutablePointer(bitPattern: aligned).unsafelyUnwrapped, marks: marks.base,
            carries: carries.room(for: strips), states: states.room(for: 2 &* words), strips: strips, words: words,
            left: place.left, top: place.top, pixels: brush.pixels)
        forEachStep(to: words) { word in
            // Below the polygon's top, the first row starts from whatever lies above it.
            let unknown: UInt64 = place.top > 0 ? UInt64.max &>> max(64 &* (word &+ 1) &- strips, 0) : 0
            (band.states[2 &* word].bits, band.states[2 &* word &+ 1].bits) = (0, unknown)
        }
        if place.top > 0 { band.carries.update(repeating: 0, count: strips) }
        forEachStep(from: place.area.minY, to: place.area.maxY, by: Self.bandHeight) { y in
            (band.top, band.rows) = (y &- place.cornerY, min(Self.bandHeight, place.area.maxY &- y))
            band.pixels = PixelBuffer(
                base: brush.pixels.row(y) + place.area.minX, width: place.area.width, height: band.rows,
                stride: brush.pixels.stride)
            Self.gather(edges, in: band, room: planRoom)
            Self.sweep(band, x: place.area.minX, y: y, right: place.area.maxX, with: brush)
            band.isFirst = false
        }
    }

    // MARK: Gathering

    @inline(never)
    private static func gather(_ edges: borrowing EdgeList, in band: Band, room: UnsafeMutablePointer<UInt32>) {
        let (bandLeft, bandTop): (Lanes, Lanes) = (Lanes(Float(band.left)), Lanes(Float(band.top)))
        let (width, height): (Lanes, Lanes) = (Lanes(Float(8 &* band.strips)), Lanes(Float(band.rows)))
        // An edge changes the row after its last, too. The first band also takes all that lies above it.
        let reach: Lanes = band.isFirst ? Lanes(-Float.infinity) : -1
        let window: Boxes = Boxes(
            left: bandLeft, top: bandTop + reach - 1, right: bandLeft + width, bottom: bandTop + height + 1)
        var plan: Plan = Plan(room: room)
        forEachStep(to: edges.blockCount) { index in
            let block: EdgeList.Block = edges.block(index)
            let boxes: Boxes = block.boxes
            var active: UInt64 = boxes.touching(window) & (boxes.left < boxes.right).bits
            guard active != 0 else { return }
            let slope: Lanes = (block.endY - block.startY) / (block.endX - block.startX)
            let end: Lanes = boxes.right.atMost(bandLeft + width)
            var strip: Words = ((boxes.left - bandLeft).atLeast(0)).wholeParts >> 3
            // Eight edges go from strip to strip together.
            repeat {
                let first: Lanes = bandLeft + Lanes(strip << 3)
                let entry: Lanes = (first.atLeast(boxes.left) - block.startX) * slope + block.startY
                let exit: Lanes = ((first + 8).atMost(boxes.right) - block.startX) * slope + block.startY
                let (top, bottom): (Lanes, Lanes) = (entry.atMost(exit), entry.atLeast(exit))
                let isSeen: LaneMask = (first < end) & (top < bandTop + height) & (bandTop + reach <= bottom)
                plan.append(
                    active & isSeen.bits, of: block, slope: slope, strip: strip, top: top.wholeParts,
                    bottom: bottom.wholeParts)
                if _slowPath(plan.isFull) { carryOut(&plan, in: band) }
                active &= (first + 8 < end).bits
                strip = strip + 1
            } while active != 0
        }
        if plan.count > 0 { carryOut(&plan, in: band) }
    }

    /// Parts of edges that are still to be added. Listing them first keeps the loops over their rows from waiting on
    /// the arithmetic, and spares a mispredicted branch for each block.
    private struct Plan {
        static var steps: Int { 16 }
        static var size: Int { 64 * steps + 8 * steps + 8 }

        /// For each step, the vectors that `append` takes. After them all comes the place of each part's first number.
        let room: UnsafeMutablePointer<UInt32>
        let places: BitPlaces = .shared
        var stepCount: Int = 0
        var count: Int = 0

        @inline(__always) var isFull: Bool { stepCount == Self.steps }
        @inline(__always) var list: UnsafeMutablePointer<UInt32> { room + 64 &* Self.steps }

        @inline(__always)
        mutating func append(
            _ lanes: UInt64, of block: EdgeList.Block, slope: Lanes, strip: Words, top: Words, bottom: Words
        ) {
            let step: UnsafeMutablePointer<UInt32> = room + 64 &* stepCount
            (step[words: 0], step[words: 8], step[words: 16]) = (block.startX.bits, block.startY.bits, block.endX.bits)
            (step[words: 24], step[words: 32], step[words: 40], step[words: 48]) = (slope.bits, strip, top, bottom)
            list[words: count] = places[lanes] + Words(UInt32(truncatingIfNeeded: 64 &* stepCount))
            (stepCount, count) = (stepCount &+ 1, count &+ lanes.nonzeroBitCount)
        }
    }

    @inline(never)
    private static func carryOut(_ plan: inout Plan, in band: Band) {
        let (room, list, band) = (plan.room, plan.list, band)
        for index in 0..<plan.count { add(room + Int(list[index]), to: band) }
        (plan.stepCount, plan.count) = (0, 0)
    }

    /// Adds the part of an edge that lies in one strip.
    @inline(__always)
    private static func add(_ part: UnsafeMutablePointer<UInt32>, to band: Band) {
        @inline(__always) func number(_ place: Int) -> Lanes { Lanes(bits: Words(part[8 &* place])) }
        @inline(__always) func whole(_ place: Int) -> Int { Int(Int32(truncatingIfNeeded: part[8 &* place])) }
        let (start, y, end, slope): (Lanes, Lanes, Lanes, Lanes) = (number(0), number(1), number(2), number(3))
        let (strip, firstRow, lastRow): (Int, Int, Int) = (
            whole(4), whole(5) &- band.top, min(whole(6) &+ 1 &- band.top, band.rows &- 1)
        )
        let left: Lanes = Lanes(countingFrom: band.left &+ 8 &* strip)
        let (from, to): (Lanes, Lanes) = (start.atLeast(left).atMost(left + 1), end.atLeast(left).atMost(left + 1))
        // Rows go in fours from the first, unless the last four would pass the band's last tile.
        var row: Int = max(firstRow, 0)
        row = min(row, (band.rows &+ 3) & ~3 &- (lastRow &- row &+ 4) & ~3)
        var columns: Columns = Columns(
            width: to - from, fromY: (from - start) * slope + y,
            toY: (to - start) * slope + y,
            border: Lanes(Words(UInt32(truncatingIfNeeded: band.top &+ row))))
        if _slowPath(firstRow < 0) {
            let above: Words = columns.skipRowsAbove()
            if band.isFirst { band.carries[strip] += above }
        }
        var cell: UnsafeMutablePointer<Words> = band.cells + (strip &* stripLength &+ row)
        var mark: UnsafeMutablePointer<Strips> = band.marks + (row &>> 2 &* band.words &+ strip &>> 6)
        var pixel: UnsafeMutablePointer<UInt32> = band.pixels.row(row & ~3) + 8 &* strip
        while row <= lastRow {
            forEachStep(to: 4) { index in
                cell[index] += columns.nextChange()
                pixel.prefetch()
                pixel += band.pixels.stride
            }
            mark.pointee.bits |= 1 &<< UInt64(truncatingIfNeeded: strip)
            (row, cell, mark) = (row &+ 4, cell + 4, mark + band.words)
        }
        band.marks[max(lastRow, 0) &>> 2 &* band.words &+ strip &>> 6].bits |= 1 &<< UInt64(truncatingIfNeeded: strip)
    }

    /// An edge's passage through eight columns, followed down the rows.
    private struct Columns {
        private let top: Lanes
        private let height: Lanes
        /// The signed width for each unit of height.
        private let density: Lanes
        /// The bottom of the last row, how much of the height lies above that, and the bits of its biased coverage.
        private var border: Lanes
        private var passed: Lanes = 0
        private var coverage: Words = Columns.bias.bits

        /// The last bit of a number this large is worth 2⁻¹⁶.
        private static var bias: Lanes { 192 }

        @inline(__always)
        init(width: Lanes, fromY: Lanes, toY: Lanes, border: Lanes) {
            top = fromY.atMost(toY)
            height = (toY - fromY).magnitudes.atLeast(0x1p-24)
            density = width / height
            self.border = border
        }

        @inline(__always)
        mutating func nextChange() -> Words {
            border += 1
            let depth: Lanes = border - top
            let (before, after): (Lanes, Lanes) = (passed, depth.atLeast(0).atMost(height))
            // The part above the row covers all of its height, and the part within it what lies below its middle.
            let area: Lanes = (before + (after - before) * depth.lessHalf(of: before + after)) * density
            defer { (passed, coverage) = (after, (area + Self.bias).bits) }
            return (area + Self.bias).bits - coverage
        }

        /// Starts part of the way down, and returns the coverage of the row above the border.
        @inline(__always)
        mutating func skipRowsAbove() -> Words {
            border = border - 1
            passed = (border - top).atLeast(0).atMost(height)
            return nextChange()
        }
    }

    // MARK: Sweeping

    @inline(never)
    private static func sweep(_ band: Band, x left: Int, y top: Int, right: Int, with brush: some Brush) {
        let brush = brush
        // These are plain loops because closures so large would not be inlined.
        for tile in 0..<(band.rows &+ 3) &>> 2 {
            let row: Int = 4 &* tile
            let (y, rows): (Int, Int) = (top &+ row, min(4, band.rows &- row))
            for word in 0..<band.words {
                let mark: UnsafeMutablePointer<Strips> = band.marks + (row &>> 2 &* band.words &+ word)
                let state: UnsafeMutablePointer<Strips> = band.states + 2 &* word
                let (wasSolid, wasUneven): (UInt64, UInt64) = (state[0].bits, state[1].bits)
                var touched: UInt64 = mark.pointee.bits | wasUneven
                var (solid, uneven): (UInt64, UInt64) = (wasSolid & ~touched, 0)
                // An upright edge marks no tiles, so nothing has asked for the pixels further down it.
                (wasUneven & ~mark.pointee.bits).forEachBit { bit in
                    forEachStep(from: 12, to: 16) { (band.pixels.row(row &+ $0) + 8 &* (64 &* word &+ bit)).prefetch() }
                }
                mark.pointee.bits = 0
                var runs: UInt64 = solid
                while runs != 0 {
                    // Adding the lowest bit carries through its run of ones.
                    let beyond: UInt64 = runs &+ (runs & (0 &- runs))
                    let x: Int = left &+ 8 &* (64 &* word &+ runs.trailingZeroBitCount)
                    let end: Int = min(left &+ 8 &* (64 &* word &+ beyond.trailingZeroBitCount), right)
                    brush.fill(x: x, y: y, width: end &- x, rows: rows)
                    runs &= beyond
                }
                while touched != 0 {
                    let bit: Int = touched.trailingZeroBitCount
                    touched &= touched &- 1
                    let strip: Int = 64 &* word &+ bit
                    let cell: UnsafeMutablePointer<Words> = band.cells + (strip &* stripLength &+ row)
                    // An empty strip's carry is not kept up.
                    let isKept: UInt32 = 0 &- UInt32(truncatingIfNeeded: (wasSolid | wasUneven) &>> bit & 1)
                    var carry: Words = band.carries[strip] & Words(isKept)

                    @inline(__always)
                    func coverage(_ row: Int) -> Lanes {
                        carry += cell[row]
                        return Lanes(carry.magnitudes.atMost(0x1_0000)) * 0x1p-16
                    }

                    if rows == 4 {
                        brush.paintColumn(x: left &+ 8 &* strip, y: y, rows: 4, coverage: coverage)
                    } else {
                        brush.paintColumn(x: left &+ 8 &* strip, y: y, rows: rows, coverage: coverage)
                    }
                    (cell[0], cell[1], cell[2], cell[3]) = (0, 0, 0, 0)
                    band.carries[strip] = carry
                    let isSolid: UInt64 = ((carry.magnitudes == 0x1_0000).bits &+ 1) &>> 8
                    let isEmpty: UInt64 = ((carry == 0).bits &+ 1) &>> 8
                    solid |= isSolid &<< bit
                    uneven |= (isSolid ^ isEmpty ^ 1) &<< bit
                }
                (state[0].bits, state[1].bits) = (solid, uneven)
            }
        }
    }
}
