/// A polygon's side, running down the scan direction. A level side is kept as the point at which it ends.
struct Edge {
    let top: Float
    let bottom: Float
    let topX: Float
    let slope: Float

    @inline(__always)
    func x(at y: Float) -> Float { topX + (y - top) * slope }
}

/// Consecutive edges that run the same way, in order from the top.
struct Chain {
    /// What the chain is sorted by: its top until the scan reaches it, then its least x on the line being scanned.
    var key: Float
    /// Its greatest x on that line.
    var right: Float = 0
    /// Its first and last edges on that line.
    var first: Int32
    var last: Int32
    /// Its last edge of all.
    let final: Int32
    let winding: Int32
}

/// A polygon cut to the area from the origin to `size`, as chains of edges.
///
/// What lies outside the area is pressed onto its border, which keeps every winding inside it.
struct Chains: ~Copyable {
    private(set) var edges: ScratchArray<Edge> = ScratchArray()
    private(set) var chains: ScratchArray<Chain> = ScratchArray()
    private var size: SIMD2<Double> = .zero
    /// The first edge of the chain being made, and its direction.
    private var start: Int = 0
    private var winding: Int32 = 1

    mutating func removeAll(size: SIMD2<Double>) {
        (edges.count, chains.count, start, self.size) = (0, 0, 0, size)
    }

    /// Adds a closed contour, given the place in the area of each of its `vertices`.
    @inline(__always)
    mutating func addContour(_ vertices: Range<Int>, place: (Int) -> SIMD2<Double>) {
        // From the top, the first chain and the last are not two halves of one.
        var index: Int = vertices.lowerBound
        var top: Double = .infinity
        for vertex in vertices {
            let y: Double = place(vertex).y
            index = y < top ? vertex : index
            top = y < top ? y : top
        }
        var previous: SIMD2<Double> = place(index)
        for _ in vertices {
            index = index &+ 1 == vertices.upperBound ? vertices.lowerBound : index &+ 1
            let point: SIMD2<Double> = place(index)
            if holds(previous), holds(point) { add(previous, point) } else { addClipped(previous, point) }
            previous = point
        }
        turn(to: 1)
    }

    @inline(__always)
    private func holds(_ point: SIMD2<Double>) -> Bool {
        min(min(point.x, point.y), min(size.x - point.x, size.y - point.y)) >= 0
    }

    private mutating func addClipped(_ from: SIMD2<Double>, _ to: SIMD2<Double>) {
        let change: SIMD2<Double> = to - from
        let first: Double = min(max(from.y, 0), size.y)
        let last: Double = min(max(to.y, 0), size.y)

        func pressed(x: Double, y: Double) -> SIMD2<Double> { SIMD2<Double>(min(max(x, 0), size.x), y) }

        guard first != last else { return add(pressed(x: from.x, y: first), pressed(x: to.x, y: last)) }

        func point(y: Double) -> SIMD2<Double> { pressed(x: from.x + (y - from.y) / change.y * change.x, y: y) }

        let start: SIMD2<Double> = point(y: first)
        let end: SIMD2<Double> = point(y: last)

        /// Where the side passes the x of one of its pressed ends.
        func passing(_ x: Double, or y: Double) -> SIMD2<Double> {
            let exact: Double =
                start.x != end.x && (x == 0 || x == size.x) ? from.y + (x - from.x) / change.x * change.y : y
            return SIMD2<Double>(x, min(max(exact, min(first, last)), max(first, last)))
        }

        let entry: SIMD2<Double> = passing(start.x, or: first)
        let exit: SIMD2<Double> = passing(end.x, or: last)
        add(start, entry)
        add(entry, exit)
        add(exit, end)
    }

    @inline(__always)
    private mutating func add(_ from: SIMD2<Double>, _ to: SIMD2<Double>) {
        let (fromX, toX): (Float, Float) = (Float(from.x), Float(to.x))
        // Adding 1 rounds away heights so small that a slope would overflow.
        let (fromY, toY): (Float, Float) = (Float(from.y + 1) - 1, Float(to.y + 1) - 1)
        guard fromY != toY else {
            // Between two lines a level side changes nothing. Within one, it ties together the chains that it joins.
            guard fromX != toX, toY != Float(Int(toY)) else { return }
            if edges.count == start { edges.append(Edge(top: toY, bottom: toY, topX: fromX, slope: 0)) }
            return edges.append(Edge(top: toY, bottom: toY, topX: toX, slope: 0))
        }
        let isDownward: Bool = fromY < toY
        if isDownward != (winding > 0) { turn(to: 0 &- winding) }
        edges.append(
            Edge(
                top: min(fromY, toY), bottom: max(fromY, toY), topX: isDownward ? fromX : toX,
                slope: (toX - fromX) / (toY - fromY)))
    }

    /// Ends a chain, and starts one that runs in `direction`.
    private mutating func turn(to direction: Int32) {
        if winding < 0 {
            var upward: UnsafeMutableBufferPointer<Edge> = UnsafeMutableBufferPointer(
                start: edges.base + start, count: edges.count &- start)
            upward.reverse()
        }
        if edges.count > start, edges[start].top < edges[edges.count &- 1].bottom {
            let first: Int32 = Int32(start)
            chains.append(
                Chain(
                    key: edges[start].top, first: first, last: first, final: Int32(edges.count &- 1), winding: winding))
        }
        (start, winding) = (edges.count, direction)
    }
}
