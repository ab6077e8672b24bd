import CanvasGeometry

/// Discs hashed by the cells of a grid. Each level's cells are half as wide as the last's, and a disc goes in the
/// finest that it fits, so that a few large or fast discs do not slow the search among many small ones.
struct DiscGrid {
    typealias Pair = (one: Int32, other: Int32)

    /// Discs that lie apart have fewer neighbours than this. It keeps a burst from one point from taking quadratic time.
    private static let neighbourLimit: Int = 16

    private var buckets: Buckets<Disc> = Buckets()
    private var table: Table = Table(widestCell: 1, mask: 0, rowStride: 0)
    private var isLevelUsed: [Bool] = []

    private struct Table {
        let widestCell: Double
        let mask: Int
        let rowStride: Int

        func slot(of place: Vector, level: Int) -> Int {
            let scale: Double = Double(1 &<< level) / widestCell
            func cell(_ coordinate: Double) -> Int { Int(min(max(coordinate * scale, -1e15), 1e15).rounded(.down)) }
            return (cell(place.x) &+ cell(place.y) &* rowStride &+ level &* 0x9E37_79B1) & mask
        }
    }

    /// Puts discs in the order of the table, where neighbours along a row are next to each other. Their numbers must
    /// be finite.
    mutating func sort(_ discs: inout [Disc]) {
        let widestReach: Double = discs.reduce(0) { max($0, $1.reach) }
        isLevelUsed = Array(repeating: false, count: 16)
        for index in discs.indices {
            discs[index].level = min(Int((widestReach / discs[index].reach).exponent), isLevelUsed.count - 1)
            isLevelUsed[discs[index].level] = true
        }
        var size: Int = 64
        while size < 2 * discs.count { size *= 2 }
        let table: Table = Table(
            widestCell: 2 * widestReach, mask: size - 1,
            rowStride: Self.rowStride(for: discs, cell: 2 * widestReach, size: size))
        buckets.refill(with: discs, count: size) { table.slot(of: $0.place, level: $0.level) }
        swap(&discs, &buckets.elements)
        self.table = table
    }

    /// Rows lie end to end if they fit, which keeps neighbours near in memory. If not, the golden ratio spreads them evenly.
    private static func rowStride(for discs: [Disc], cell: Double, size: Int) -> Int {
        let box: Extent = discs.reduce(.empty) { $0.union(Extent(holding: $1.place, $1.place)) }
        let (columns, rows): (Double, Double) = ((box.maxX - box.minX) / cell + 4, (box.maxY - box.minY) / cell + 4)
        let fits: Bool = !discs.isEmpty && columns * rows <= Double(size) && discs.allSatisfy { $0.level == 0 }
        return Int(fits ? columns : 0.382 * Double(size))
    }

    /// Lists the pairs of sorted discs that are touching, or are closing fast enough to touch within `seconds`.
    func findPairs(_ pairs: inout [Pair], among discs: [Disc], within seconds: Double) {
        pairs.removeAll(keepingCapacity: true)
        var found: InlineArray<16, Int32> = InlineArray(repeating: 0)
        for index in discs.indices {
            let disc: Disc = discs[index]
            var count: Int = 0
            /// Each candidate is noted, and kept by counting it, since a processor cannot guess which will touch.
            @inline(__always)
            func search(_ range: Range<Int>, level: Int) {
                var other: Int = level == disc.level ? max(range.lowerBound, index + 1) : range.lowerBound
                while other < range.upperBound, count < Self.neighbourLimit {
                    found[count] = Int32(other)
                    count += discs[other].level == level ? disc.meetings(with: discs[other], within: seconds) : 0
                    other += 1
                }
            }
            for level in 0...disc.level where isLevelUsed[level] {
                let center: Int = table.slot(of: disc.place, level: level)
                for row in -1...1 {
                    let first: Int = (center + row * table.rowStride - 1) & table.mask
                    let last: Int = min(first + 2, table.mask)
                    search(buckets.range(of: first).lowerBound..<buckets.range(of: last).upperBound, level: level)
                    // The row's three cells may run round the end of the table.
                    if last < first + 2 { search(0..<buckets.range(of: first + 1 - last).upperBound, level: level) }
                }
            }
            for place in 0..<count { pairs.append((Int32(index), found[place])) }
        }
    }
}

extension Disc {
    /// One if the two are touching, or would touch in a straight flight, and otherwise zero.
    @inline(__always)
    fileprivate func meetings(with other: Disc, within seconds: Double) -> Int {
        let (offset, motion): (Vector, Vector) = (place - other.place, (pace - other.pace) * seconds)
        let distance: Double = radius + other.radius + min(margin, other.margin)
        let share: Double = -offset.dot(motion) / (motion.dot(motion) + .leastNormalMagnitude)
        let nearest: Vector = offset + motion * min(max(share, 0), 1)
        return nearest.dot(nearest) < distance * distance ? 1 : 0
    }
}
