/// A polygon's side, running down the scan direction.
struct Edge {
    /// What the edge is sorted by: its top until the scan reaches it, then its x on the line being scanned.
    var key: Float
    let top: Float
    let bottom: Float
    let topX: Float
    let slope: Float
    let winding: Int32

    @inline(__always)
    func x(at y: Float) -> Float { topX + (y - top) * slope }
}

extension ScratchArray<Edge> {
    /// Adds the part of a side that affects the area from the origin to `size`.
    ///
    /// What lies left or right of the area is pressed onto its border, which keeps every winding inside it.
    @inline(__always)
    mutating func appendSide(from start: SIMD2<Double>, to end: SIMD2<Double>, size: SIMD2<Double>) {
        let isDownward: Bool = start.y < end.y
        let upper: SIMD2<Double> = isDownward ? start : end
        let lower: SIMD2<Double> = isDownward ? end : start
        let winding: Int32 = isDownward ? 1 : -1
        if upper.y >= 0, lower.y <= size.y, Swift.min(upper.x, lower.x) >= 0, Swift.max(upper.x, lower.x) <= size.x {
            appendInside(upper, lower, winding)
        } else if upper.y < lower.y, upper.y < size.y, lower.y > 0 {
            appendClipped(upper, lower, winding, size: size)
        }
    }

    private mutating func appendClipped(
        _ upper: SIMD2<Double>, _ lower: SIMD2<Double>, _ winding: Int32, size: SIMD2<Double>
    ) {
        let change: SIMD2<Double> = lower - upper
        let top: Double = Swift.max(upper.y, 0)
        let bottom: Double = Swift.min(lower.y, size.y)

        func crossing(x: Double) -> Double {
            change.x == 0 ? top : Swift.min(Swift.max(upper.y + (x - upper.x) / change.x * change.y, top), bottom)
        }

        func point(y: Double) -> SIMD2<Double> {
            SIMD2<Double>(Swift.min(Swift.max(upper.x + (y - upper.y) / change.y * change.x, 0), size.x), y)
        }

        let entry: SIMD2<Double> = point(y: crossing(x: change.x > 0 ? 0 : size.x))
        let exit: SIMD2<Double> = point(y: crossing(x: change.x > 0 ? size.x : 0))
        appendInside(point(y: top), entry, winding)
        appendInside(entry, exit, winding)
        appendInside(exit, point(y: bottom), winding)
    }

    @inline(__always)
    private mutating func appendInside(_ upper: SIMD2<Double>, _ lower: SIMD2<Double>, _ winding: Int32) {
        let top: Float = Float(upper.y)
        let bottom: Float = Float(lower.y)
        guard bottom - top > 1e-12 else { return }
        let slope: Float = Float(lower.x - upper.x) / (bottom - top)
        append(Edge(key: top, top: top, bottom: bottom, topX: Float(upper.x), slope: slope, winding: winding))
    }
}

/// Sorts edges by key in about linear time. They are nearly in order as a rule, and evenly spread otherwise.
struct EdgeSorter: ~Copyable {
    private var copies: ScratchArray<Edge> = ScratchArray()
    private var offsets: ScratchArray<Int> = ScratchArray()

    @inline(__always)
    mutating func sort(_ edges: UnsafeMutablePointer<Edge>, count: Int) {
        if !Self.insertionSort(edges, count: count, moves: 200 &+ 4 &* count) { sortScattered(edges, count: count) }
    }

    /// Sorts edges that are in no useful order.
    @inline(never)
    mutating func sortScattered(_ edges: UnsafeMutablePointer<Edge>, count: Int) {
        if count > 24 { distribute(edges, count: count) }
        if Self.insertionSort(edges, count: count, moves: 300 + 16 * count) { return }
        var buffer: UnsafeMutableBufferPointer<Edge> = UnsafeMutableBufferPointer(start: edges, count: count)
        buffer.sort { $0.key < $1.key }
    }

    /// Returns false once it has used up its moves.
    @inline(__always)
    private static func insertionSort(_ edges: UnsafeMutablePointer<Edge>, count: Int, moves: Int) -> Bool {
        var movesLeft: Int = moves
        var index: Int = 1
        while index < count {
            if edges[index].key < edges[index &- 1].key {
                let edge: Edge = edges[index]
                var slot: Int = index
                repeat {
                    edges[slot] = edges[slot &- 1]
                    slot &-= 1
                } while slot > 0 && edge.key < edges[slot &- 1].key
                edges[slot] = edge
                movesLeft &-= index &- slot
                if movesLeft < 0 { return false }
            }
            index &+= 1
        }
        return true
    }

    /// A counting sort into as many even buckets as there are edges.
    private mutating func distribute(_ edges: UnsafeMutablePointer<Edge>, count: Int) {
        copies.reserve(count)
        offsets.reserve(count + 2)
        var lowest: Float = .infinity
        var highest: Float = -.infinity
        for index in 0..<count {
            copies[index] = edges[index]
            lowest = min(lowest, edges[index].key)
            highest = max(highest, edges[index].key)
        }
        let scale: Float = Float(count) / max(highest - lowest, 1e-6)

        func bucket(_ edge: Edge) -> Int { min(Int((edge.key - lowest) * scale), count) }

        offsets.base.initialize(repeating: 0, count: count + 2)
        for index in 0..<count { offsets[bucket(copies[index]) &+ 1] &+= 1 }
        for index in 0..<count { offsets[index &+ 1] &+= offsets[index] }
        for index in 0..<count {
            let slot: Int = bucket(copies[index])
            edges[offsets[slot]] = copies[index]
            offsets[slot] &+= 1
        }
    }
}
