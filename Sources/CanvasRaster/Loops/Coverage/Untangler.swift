/// Reduces a polygon to the pieces of its sides that part inside from outside, all running the same way round.
///
/// Adding up the areas under those pieces is then exact, however the polygon overlaps itself. Along a contour the
/// winding number changes only where another side crosses it, and it is higher by one on the right.
struct Untangler: ~Copyable {
    private struct Start {
        let edge: Int
        let end: Int
        var winding: Int32 = 0
    }

    private var tree: BoxTree = BoxTree()
    private var linkStorage: ScratchArray<EdgeLinks.Block> = ScratchArray()
    private var starts: ScratchArray<Start> = ScratchArray()
    private var search: CrossingSearch = CrossingSearch()
    /// The crossings, edge by edge.
    private var grouped: ScratchArray<Crossing> = ScratchArray()

    /// Room to rank one edge's crossings: their keys, and then their ranks.
    private let keys: UnsafeMutablePointer<UInt32> = .allocate(capacity: 2 * mostRanked)

    private static var mostRanked: Int { 64 }

    deinit { keys.deallocate() }

    @inline(__always) private var links: EdgeLinks { EdgeLinks(blocks: linkStorage.base) }

    /// Returns false, with the edges unchanged, if it would cost much more than `budget` tests of eight edges.
    @inline(never)
    mutating func untangle(_ edges: inout EdgeList, of polygon: borrowing Polygon, isEvenOdd: Bool, budget: Int) -> Bool
    {
        link(polygon, blockCount: edges.blockCount)
        tree.build(edges)
        let links: EdgeLinks = links
        guard var work: Int = search.run(on: edges, links: links, tree: &tree, budget: budget) else { return false }
        if search.crossings.count == 0, starts.count == 1 { return true }
        for index in 0..<starts.count {
            let winding: Int32 = windingOnLeft(of: index, in: edges, work: &work)
            starts[index].winding = winding
            guard work < 4096 + 2 * budget else { return false }
        }
        if search.crossings.count == 0, starts.elements.allSatisfy({ $0.winding == 0 }) { return true }
        edges.reserve(search.crossings.count)
        groupCrossingsByEdge(edgeCount: edges.count)
        forEachStep(to: starts.count) { keepBoundary(of: starts[$0], in: &edges, isEvenOdd: isEvenOdd) }
        edges.pad()
        return true
    }

    @inline(__always)
    private mutating func link(_ polygon: borrowing Polygon, blockCount: Int) {
        let all: EdgeLinks = EdgeLinks(blocks: linkStorage.room(for: blockCount))
        forEachStep(to: blockCount) {
            all.blocks[$0] = EdgeLinks.Block(
                successors: .indices + Words(UInt32(truncatingIfNeeded: 8 &* $0 &+ 1)), crossingCounts: 0)
        }
        starts.count = 0
        var edge: Int = 0
        forEachStep(to: polygon.contours.count) { index in
            let end: Int = edge &+ polygon.contours[index].end &- polygon.contours[index].start
            starts.append(Start(edge: edge, end: end))
            all.successor(of: end &- 1).pointee = UInt32(truncatingIfNeeded: edge)
            edge = end
        }
    }

    /// The winding number just left of a contour's first edge, from the edges that cross a line to its start. The line
    /// comes from the start of the contour before, which is near, or for the first contour from outside the polygon.
    private mutating func windingOnLeft(of contour: Int, in edges: borrowing EdgeList, work: inout Int) -> Int32 {
        let (links, start): (EdgeLinks, Start) = (links, starts[contour])
        let end: NudgedVertex = links.nudged(start.edge, in: edges).start
        var origin: NudgedVertex = NudgedVertex(point: SIMD2(-1, end.point.y), number: edges.count)
        var winding: Int32 = 0
        if contour > 0 {
            let before: Start = starts[contour &- 1]
            origin = links.nudged(before.edge, in: edges).start
            winding = before.winding &+ (hasOnRight(end, at: before, in: edges) ? 1 : 0)
        }
        let line: NudgedEdge = NudgedEdge(start: origin, end: end)
        let plain: EdgeList.Edge = EdgeList.Edge(
            startX: Float(origin.point.x), startY: Float(origin.point.y), endX: Float(end.point.x),
            endY: Float(end.point.y))
        let area: Boxes = EdgeList.Block(repeating: plain).boxes
        tree.forEachBlock(touching: area) { number in
            let block: EdgeList.Block = edges.block(number)
            work &+= 1
            (block.boxes.touching(area) & block.meeting(plain).bits).forEachBit { lane in
                guard 8 &* number &+ lane < edges.count else { return }
                let edge: NudgedEdge = links.nudged(8 &* number &+ lane, in: edges)
                work &+= 2
                if !edge.sharesVertex(with: line) { winding &+= line.windingChange(across: edge) }
            }
        }
        return winding &- (hasOnRight(origin, at: start, in: edges) ? 1 : 0)
    }

    /// Whether a line from a contour's first vertex to another vertex sets out on the contour's right.
    @inline(__always)
    private func hasOnRight(_ vertex: NudgedVertex, at start: Start, in edges: borrowing EdgeList) -> Bool {
        let (incoming, outgoing): (NudgedEdge, NudgedEdge) = (
            links.nudged(start.end &- 1, in: edges), links.nudged(start.edge, in: edges)
        )
        let (first, second): (Bool, Bool) = (incoming.hasOnRight(vertex), outgoing.hasOnRight(vertex))
        return first == second ? first : !incoming.hasOnRight(outgoing.end)
    }

    /// Turns, drops or cuts up each of a contour's edges.
    @inline(never)
    private mutating func keepBoundary(of start: Start, in edges: inout EdgeList, isEvenOdd: Bool) {
        var winding: Int32 = start.winding

        let evenOddMask: Int32 = isEvenOdd ? 1 : 0

        /// 0 if the inside is on the right, -1 if it is on the left, and anything else if it is on both sides.
        @inline(__always) var level: Int32 { winding & (evenOddMask &- 1) | 0 &- winding & evenOddMask }

        var first: Int = start.edge == 0 ? 0 : Int(links.crossingCount(of: start.edge &- 1).pointee)
        forEachStep(from: start.edge, to: start.end) { index in
            let end: Int = Int(links.crossingCount(of: index).pointee)
            if first == end, winding == 0 { return }
            var rest: EdgeList.Edge = edges[index]
            let all: UnsafeMutablePointer<Crossing> = ordered(first..<end, along: rest)
            forEachStep(to: end &- first) { number in
                let point: Crossing = all[number]
                edges.append(
                    EdgeList.Edge(startX: rest.startX, startY: rest.startY, endX: point.x, endY: point.y), level: level)
                (rest.startX, rest.startY) = (point.x, point.y)
                winding &+= point.change
            }
            edges.replace(index, with: rest, level: level)
            first = end
        }
    }

    /// A counting sort.
    @inline(never)
    private mutating func groupCrossingsByEdge(edgeCount: Int) {
        let (links, crossings, count) = (links, search.crossings.base, search.crossings.count)
        guard count > 0 else { return }
        var total: UInt32 = 0
        forEachStep(to: edgeCount) { index in
            let slot: UnsafeMutablePointer<UInt32> = links.crossingCount(of: index)
            (slot.pointee, total) = (total, total &+ slot.pointee)
        }
        let room: UnsafeMutablePointer<Crossing> = grouped.room(for: count &+ 8)
        forEachStep(to: count) { index in
            let slot: UnsafeMutablePointer<UInt32> = links.crossingCount(of: Int(crossings[index].edge))
            room[Int(slot.pointee)] = crossings[index]
            slot.pointee &+= 1
        }
    }

    /// An edge's crossings from its start to its end. Those with the same x may come in any order: no area lies between.
    @inline(__always)
    private func ordered(_ range: Range<Int>, along edge: EdgeList.Edge) -> UnsafeMutablePointer<Crossing> {
        let crossings: UnsafeMutablePointer<Crossing> = grouped.base + range.lowerBound
        guard range.count > 1 else { return crossings }
        let direction: Float = edge.endX < edge.startX ? -1 : 1
        if range.count == 2 {
            let first: Int = (crossings[1].x - crossings[0].x) * direction < 0 ? 1 : 0
            (crossings[0], crossings[1]) = (crossings[first], crossings[first ^ 1])
            return crossings
        }
        // The crossings as they were found have been used up.
        let result: UnsafeMutablePointer<Crossing> = search.crossings.base
        let gain: Float = 0x1p24 / (edge.endX - edge.startX + direction * 0x1p-20)
        if range.count > Self.mostRanked {
            return Self.sorted(crossings, count: range.count, spare: result, from: edge.startX, gain: gain)
        }
        // Counting the keys below each one takes no branch that depends on them. Their low bits keep them distinct.
        forEachStep(to: range.count, by: 8) { first in
            let places: Lanes = Lanes(bits: Words { crossings[first &+ $0].x.bitPattern })
            keys[words: first] =
                ((places - Lanes(edge.startX)) * Lanes(gain)).wholeParts << 6 | .indices
                + Words(UInt32(truncatingIfNeeded: first))
        }
        forEachStep(to: range.count, by: 8) { first in
            var ranks: Words = 0
            forEachStep(to: range.count) { ranks += (Words(keys[$0]) < keys[words: first]).choose(1, or: 0) }
            keys[words: Self.mostRanked &+ first] = ranks
        }
        forEachStep(to: range.count) { result[Int(keys[Self.mostRanked &+ $0])] = crossings[$0] }
        return result
    }

    @inline(never)
    private static func sorted(
        _ crossings: UnsafeMutablePointer<Crossing>, count: Int, spare: UnsafeMutablePointer<Crossing>,
        from start: Float, gain: Float
    )
        -> UnsafeMutablePointer<Crossing>
    {
        crossings.radixSorted(count: count, spare: spare, bytes: 3) {
            truncated(min(max(($0.x - start) * gain, 0), 0x1p24 - 1))
        }
    }
}
