/// Passes over an arrangement from left to right, keeping the edges that it meets in order from top to bottom. That
/// gives the winding numbers beside each edge, and so the boundary of the area that a rule fills.
///
/// The order is only ever changed at a vertex, so the boundary is made of closed loops whatever rounding does.
struct Sweep {
    /// The winding numbers of the first and second path.
    typealias Winding = SIMD2<Int32>

    /// What the sweep knows of an edge.
    struct Strand {
        /// The vertex that the sweep meets second.
        fileprivate var right: Int
        /// The rows of its two vertices.
        fileprivate let top: Double
        fileprivate let bottom: Double
        /// Whether its path runs from left to right.
        let isForward: Bool
        /// The change in winding from above it to below it, and the winding below.
        fileprivate var step: Winding
        fileprivate var winding: Winding = .zero
        fileprivate(set) var isFilledBelow: Bool = false
        /// The edge that follows it clockwise round the filled area, or -1 if it is not on the boundary.
        fileprivate(set) var next: Int = -1
        fileprivate var isBoundary: Bool = false
        /// A boundary edge of the area above it, met earlier, or -1.
        fileprivate(set) var ceiling: Int = -1
    }

    private(set) var arrangement: Arrangement
    /// One for each edge.
    private(set) var strands: [Strand] = []
    /// The edges of the boundary, in the order met.
    private(set) var boundary: [Int] = []
    /// Whether each probe is in the filled area.
    private(set) var isProbeFilled: [Bool]

    /// Whether the order of the edges agreed with the position of every vertex.
    private var isSound: Bool = true
    private let rule: AreaRule
    private var active: [Int] = []
    /// How many active edges end at each vertex.
    private var arrivals: [Int32]
    /// The edges that leave the current vertex, and the boundary edges round it.
    private var leaving: [Int] = []
    private var spokes: [(edge: Int, isOutgoing: Bool)] = []

    /// - Parameter probes: Points to classify, which are clear of all the edges that count.
    init(_ arrangement: consuming Arrangement, rule: AreaRule, probes: [Vector] = []) {
        arrivals = Array(repeating: 0, count: arrangement.points.count)
        isProbeFilled = Array(repeating: false, count: probes.count)
        self.arrangement = arrangement
        self.rule = rule
        run(probes: probes)
    }

    /// Whether to try again with the next tolerance. Several features that are about one tolerance apart can be snapped
    /// across each other, and at the next they are simply one. A mere risk of that is not worth the coarsest tolerance.
    var needsAnotherAttempt: Bool { arrangement.attempt < (!isSound ? 4 : arrangement.hasNearMiss ? 3 : 0) }

    private mutating func run(probes: [Vector]) {
        let points: [Vector] = arrangement.points
        strands.reserveCapacity(arrangement.edges.count)
        for edge in arrangement.edges {
            let isForward: Bool = precedes(edge.start, edge.end)
            let unit: Winding = arrangement.isOfFirstPath(arc: edge.arc) ? Winding(1, 0) : Winding(0, 1)
            strands.append(strand(for: edge, isForward: isForward, step: isForward ? unit : .zero &- unit))
        }
        let counted: [Int] = strands.indices.filter {
            rule.operation != .second || !arrangement.isOfFirstPath(arc: arrangement.edges[$0].arc)
        }
        let departures: Buckets<Int> = Buckets(counted, count: points.count) {
            strands[$0].isForward ? arrangement.edges[$0].start : arrangement.edges[$0].end
        }
        // Probes are numbered after the vertices.
        var events: [(point: Vector, index: Int)] = []
        events.reserveCapacity(points.count + probes.count)
        for index in points.indices { events.append((points[index], index)) }
        for index in probes.indices { events.append((probes[index], points.count + index)) }
        events.sort { $0.point.precedes($1.point) }

        for (point, index) in events {
            guard index < points.count else {
                isProbeFilled[index - points.count] = rule.fills(winding(above: position(of: point, vertex: -1)))
                continue
            }
            leaving.removeAll(keepingCapacity: true)
            for slot in departures.range(of: index) { leaving.append(departures.elements[slot]) }
            if arrivals[index] > 0 || !leaving.isEmpty { visit(index) }
        }
    }

    private mutating func visit(_ vertex: Int) {
        let arriving: Range<Int> = gatherArrivals(at: vertex)
        if arriving.upperBound < active.count, !passes(active[arriving.upperBound], below: arrangement.points[vertex]) {
            isSound = false
        }
        if leaving.count > 1 { orderLeaving() }

        var winding: Winding = winding(above: arriving.lowerBound)
        var isFilled: Bool = rule.fills(winding)
        var above: Int = arriving.lowerBound > 0 ? active[arriving.lowerBound - 1] : -1
        spokes.removeAll(keepingCapacity: true)
        for edge in leaving {
            var strand: Strand = strands[edge]
            winding &+= strand.step
            strand.winding = winding
            strand.isFilledBelow = rule.fills(winding)
            strand.isBoundary = strand.isFilledBelow != isFilled
            strand.ceiling = above < 0 || strands[above].isBoundary ? above : strands[above].ceiling
            strands[edge] = strand
            arrivals[strand.right] += 1
            (isFilled, above) = (strand.isFilledBelow, edge)
            guard strand.isBoundary else { continue }
            boundary.append(edge)
            spokes.append((edge, isFilled))
        }
        for slot in arriving.reversed() where strands[active[slot]].isBoundary {
            spokes.append((active[slot], !strands[active[slot]].isFilledBelow))
        }
        // The spokes go clockwise. Turning round one filled corner keeps shapes that only touch apart.
        for index in spokes.indices where !spokes[index].isOutgoing {
            strands[spokes[index].edge].next = spokes[index == 0 ? spokes.count - 1 : index - 1].edge
        }
        if arriving.count == 1, leaving.count == 1 {
            active[arriving.lowerBound] = leaving[0]
        } else {
            active.replaceSubrange(arriving, with: leaving)
        }
    }

    /// The places in `active` of the edges that end at a vertex.
    private mutating func gatherArrivals(at vertex: Int) -> Range<Int> {
        let first: Int = position(of: arrangement.points[vertex], vertex: vertex)
        let expected: Range<Int> = first..<first + Int(arrivals[vertex])
        if expected.upperBound <= active.count, expected.allSatisfy({ strands[active[$0]].right == vertex }) {
            return expected
        }
        // The order is wrong. So that the loops still close, any edge caught between two arrivals stops here too.
        isSound = false
        let slots: [Int] = active.indices.filter { strands[active[$0]].right == vertex }
        let range: Range<Int> = slots[0]..<slots[slots.count - 1] + 1
        for slot in range where strands[active[slot]].right != vertex { split(active[slot], at: vertex) }
        return range
    }

    private mutating func split(_ index: Int, at vertex: Int) {
        var rest: Arrangement.Edge = arrangement.edges[index]
        let projected: Double = arrangement.arcs[rest.arc].project(arrangement.points[vertex]).parameter
        let parameter: Double = min(max(projected, rest.from), rest.to)
        if strands[index].isForward {
            (arrangement.edges[index].end, arrangement.edges[index].to) = (vertex, parameter)
            (rest.start, rest.from) = (vertex, parameter)
        } else {
            (arrangement.edges[index].start, arrangement.edges[index].from) = (vertex, parameter)
            (rest.end, rest.to) = (vertex, parameter)
        }
        arrivals[strands[index].right] -= 1
        strands[index].right = vertex
        leaving.append(strands.count)
        strands.append(strand(for: rest, isForward: strands[index].isForward, step: strands[index].step))
        arrangement.edges.append(rest)
    }

    /// Sorts the leaving edges from top to bottom. Of those that coincide, the earliest stands for all.
    private mutating func orderLeaving() {
        var edges: [Int] = []
        swap(&edges, &leaving)
        edges.sort { (isAbove($0, $1) ?? ($0 < $1)) }
        var kept: Int = 0
        for index in 1..<edges.count {
            let (last, edge): (Int, Int) = (edges[kept], edges[index])
            if strands[last].right == strands[edge].right, isAbove(last, edge) == nil {
                strands[last].step &+= strands[edge].step
            } else {
                kept += 1
                edges[kept] = edge
            }
        }
        edges.removeLast(edges.count - kept - 1)
        swap(&edges, &leaving)
    }

    /// Whether an edge is above another that leaves the same vertex, or nil if they coincide.
    private func isAbove(_ one: Int, _ other: Int) -> Bool? {
        let (end, otherEnd): (Int, Int) = (strands[one].right, strands[other].right)
        guard end == otherEnd else {
            return precedes(end, otherEnd)
                ? passes(other, below: arrangement.points[end]) : !passes(one, below: arrangement.points[otherEnd])
        }
        let edge: Arrangement.Edge = arrangement.edges[one]
        let rival: MonotoneArc = arrangement.arcs[arrangement.edges[other].arc]
        if rival.segment.kind == .line, arrangement.arcs[edge.arc].segment.kind == .line { return nil }
        // They may touch at a sample or two.
        for fraction in Arrangement.sampledFractions {
            let point: Vector = arrangement.point(on: edge, at: fraction)
            let offset: Double = rival.project(point).offset
            if offset.magnitude > 4 * arrangement.tolerance.at(point) { return offset < 0 }
        }
        return nil
    }

    /// The place in `active` of the first edge that ends at `vertex` or passes below `point`.
    private func position(of point: Vector, vertex: Int) -> Int {
        active.indices.partitioningIndex { strands[active[$0]].right == vertex || passes(active[$0], below: point) }
    }

    @inline(__always)
    private func passes(_ edge: Int, below point: Vector) -> Bool {
        if point.y < strands[edge].top { return true }
        if point.y > strands[edge].bottom { return false }
        return arrangement.arcs[arrangement.edges[edge].arc].passesBelow(point)
    }

    private func winding(above slot: Int) -> Winding { slot > 0 ? strands[active[slot - 1]].winding : .zero }

    private func precedes(_ one: Int, _ other: Int) -> Bool {
        let (first, second): (Vector, Vector) = (arrangement.points[one], arrangement.points[other])
        return first == second ? one < other : first.precedes(second)
    }

    private func strand(for edge: Arrangement.Edge, isForward: Bool, step: Winding) -> Strand {
        let rows: (Double, Double) = (arrangement.points[edge.start].y, arrangement.points[edge.end].y)
        return Strand(
            right: isForward ? edge.end : edge.start, top: min(rows.0, rows.1), bottom: max(rows.0, rows.1),
            isForward: isForward, step: step)
    }
}

extension Vector {
    /// The order of the sweep, in which an upright edge counts as leaning a little.
    fileprivate func precedes(_ other: Vector) -> Bool { x < other.x || (x == other.x && y < other.y) }
}
