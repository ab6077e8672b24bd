/// Paints a polygon that is too tangled to untangle, from the winding at 16 × 8 points in each pixel.
///
/// Nothing is sorted, so the cost is that of the edges and the pixels however often they cross. Each of a column's 16
/// slices has its points shifted by a different amount, which tells 128 positions of a level edge apart.
struct WindingGrid: ~Copyable {
    private struct Side {
        let x: Float
        /// In eighths of a row, like the next three.
        let y: Float
        let slope: Float
        let top: Float
        let bottom: Float
        /// The slices that it crosses, from the area's left.
        let first: Int32
        let end: Int32
        let direction: Int32
        /// Another that starts in the same column, or -1.
        let next: Int32
    }

    private struct Column {
        var firstSide: Int32 = -1
    }

    private var sides: ScratchArray<Side> = ScratchArray()
    private var columns: ScratchArray<Column> = ScratchArray()
    private var active: ScratchArray<Side> = ScratchArray()
    /// For each point down a column, how the winding changes in each slice. These and `coverage` are zero between calls.
    private var steps: ScratchArray<Words> = ScratchArray()
    private var coverage: ScratchArray<Lanes> = ScratchArray()

    private static var batchLength: Int { 16 }

    /// About what painting the whole polygon would cost, in the units of `Untangler`'s budget.
    static func cost(of edges: borrowing EdgeList, size: SIMD2<Double>) -> Int {
        var (across, down): (Lanes, Lanes) = (0, 0)
        forEachStep(to: edges.blockCount) { index in
            let block: EdgeList.Block = edges.block(index)
            across += (block.endX - block.startX).magnitudes
            down += (block.endY - block.startY).magnitudes
        }
        let pixels: Float = min(Float(size.x * size.y), 8 * (across.sum + down.sum))
        return 6 * edges.count + truncated(2 * across.sum + pixels / 3)
    }

    @inline(never)
    mutating func paint(_ edges: borrowing EdgeList, at place: PolygonPlace, isEvenOdd: Bool, with brush: some Brush) {
        load(edges, at: place)
        let area: PixelRect = place.area
        coverage.extend(to: area.height, with: 0)
        active.count = 0
        forEachStep(to: area.width, by: 8) { strip in
            var (top, bottom): (Int, Int) = (area.height, 0)
            forEachStep(from: strip, to: min(strip &+ 8, area.width)) { column in
                var next: Int32 = columns[column].firstSide
                while next >= 0 {
                    active.append(sides[Int(next)])
                    next = sides[Int(next)].next
                }
                guard active.count > 0 else { return }
                // Half of the sides run each way, so these counters cannot wrap round to zero. Small ones are quicker.
                let rows: Range<Int> =
                    switch active.count {
                    case ..<(1 << 9): sample(column, at: place, as: NarrowCounters.self, isEvenOdd: isEvenOdd)
                    case ..<(1 << 17): sample(column, at: place, as: MediumCounters.self, isEvenOdd: isEvenOdd)
                    default: sample(column, at: place, as: WideCounters.self, isEvenOdd: isEvenOdd)
                    }
                (top, bottom) = (min(top, rows.lowerBound), max(bottom, rows.upperBound))
            }
            let shares: UnsafeMutablePointer<Lanes> = coverage.base + top
            brush.paintColumn(x: area.minX &+ strip, y: area.minY &+ top, rows: bottom &- top) { row in
                defer { shares[row] = 0 }
                return shares[row]
            }
        }
    }

    private mutating func load(_ edges: borrowing EdgeList, at place: PolygonPlace) {
        (sides.count, columns.count) = (0, 0)
        columns.extend(to: place.area.width, with: Column())
        let (top, bottom): (Float, Float) = (Float(8 * place.top), Float(8 * (place.top + place.area.height)))

        /// The first slice whose middle lies right of `x`.
        @inline(__always)
        func slice(at x: Float) -> Int {
            min(max(truncated(x * 16 + 0.5) &- 16 &* place.left, 0), 16 &* place.area.width)
        }

        forEachStep(to: edges.count) { index in
            let edge: EdgeList.Edge = edges[index]
            let (start, end): (Int, Int) = (slice(at: edge.startX), slice(at: edge.endX))
            guard start != end else { return }
            let column: Int = min(start, end) &>> 4
            sides.append(
                Side(
                    x: edge.startX, y: 8 * edge.startY,
                    slope: 8 * (edge.endY - edge.startY) / (edge.endX - edge.startX),
                    top: min(max(8 * min(edge.startY, edge.endY) - 1, top), bottom),
                    bottom: min(max(8 * max(edge.startY, edge.endY) + 1, top), bottom),
                    first: Int32(min(start, end)), end: Int32(max(start, end)), direction: start < end ? 1 : -1,
                    next: columns[column].firstSide))
            columns[column].firstSide = Int32(sides.count &- 1)
        }
    }

    /// Measures a column's coverage and retires the sides that end in it. Returns the rows that may have any.
    @inline(never)
    private mutating func sample<Counters: WindingCounters>(
        _ column: Int, at place: PolygonPlace, as: Counters.Type, isEvenOdd: Bool
    ) -> Range<Int> {
        typealias Counter = Counters.Counter
        steps.extend(to: (4 * place.area.height + 4) * MemoryLayout<Counter>.size, with: 0)
        let counters: UnsafeMutablePointer<Counter> = UnsafeMutableRawPointer(steps.base).assumingMemoryBound(
            to: Counter.self)
        let origin: Words = Words(UInt32(8 * place.top))
        let middles: Lanes = Lanes(Float(place.left &+ column)) + (.indices + 0.5) * 0.0625
        // The shifts count up with their bits reversed, so that no slope lines up with them.
        let shifts: Lanes = (Lanes(SIMD8<Float>(0, 8, 4, 12, 2, 10, 6, 14)) - 7.5) * 0.0625
        var (highest, lowest): (Lanes, Lanes) = (Lanes(.infinity), 0)
        var kept: Int = 0
        let (sides, count): (UnsafeMutablePointer<Side>, Int) = (active.base, active.count)
        withUnsafeTemporaryAllocation(of: UInt32.self, capacity: 16 * Self.batchLength) { room in
            let all: UnsafeMutablePointer<UInt32> = room.baseAddress.unsafelyUnwrapped
            // A batch is located before it is counted, so that the counting does not wait on the arithmetic.
            for batch in stride(from: 0, to: count, by: Self.batchLength) {
                let length: Int = min(Self.batchLength, count &- batch)
                forEachStep(to: length) { index in
                    let side: Side = sides[batch &+ index]

                    @inline(__always)
                    func locate(_ x: Lanes, shifts: Lanes, slices: Words) -> Words {
                        let y: Lanes = (x - Lanes(side.x)) * Lanes(side.slope) + Lanes(side.y) + shifts
                        let point: Lanes = y.atLeast(Lanes(side.top)).atMost(Lanes(side.bottom))
                        (highest, lowest) = (highest.atMost(point), lowest.atLeast(point))
                        return (point.nearest - origin) << 4 | slices
                    }

                    all[words: 16 &* index] = locate(middles, shifts: shifts, slices: .indices)
                    all[words: 16 &* index &+ 8] = locate(middles + 0.5, shifts: shifts + 0.0625, slices: .indices + 8)
                }
                forEachStep(to: length) { index in
                    let (side, places): (Side, UnsafeMutablePointer<UInt32>) = (
                        sides[batch &+ index], all + 16 &* index
                    )
                    let (first, end): (Int, Int) = (Int(side.first) &- 16 &* column, Int(side.end) &- 16 &* column)

                    @inline(__always)
                    func add(_ slice: Int) {
                        counters[Int(places[slice])] &+= Counter(truncatingIfNeeded: side.direction)
                    }

                    if first <= 0, end >= 16 {
                        forEachStep(to: 16, add)
                    } else {
                        forEachStep(from: max(first, 0), to: min(end, 16), add)
                    }
                    sides[kept] = side
                    kept &+= end > 16 ? 1 : 0
                }
            }
        }
        active.count = kept
        let top: Int = truncated(highest.least) &>> 3 &- place.top
        let bottom: Int = min((truncated(lowest.greatest) &+ 1) &>> 3 &+ 1 &- place.top, place.area.height)
        let points: UnsafeMutablePointer<Counters> = UnsafeMutableRawPointer(counters).assumingMemoryBound(
            to: Counters.self)
        let shares: UnsafeMutablePointer<Float> =
            UnsafeMutableRawPointer(coverage.base).assumingMemoryBound(to: Float.self) + column & 7
        let insideBits: Counter = isEvenOdd ? 1 : ~0
        var windings: Counters = .zero
        // A closure here would not be inlined, and the windings would go through memory at every point.
        for row in top..<max(bottom, top) {
            var inside: NarrowCounters = .zero
            for index in 0..<8 {
                windings.add(points[8 &* row &+ index], insideBits: insideBits, tally: &inside)
                points[8 &* row &+ index] = .zero
            }
            shares[8 &* row] = Float(inside.sum) * (1 / 128)
        }
        points[8 &* place.area.height] = .zero
        return top..<max(bottom, top)
    }
}
