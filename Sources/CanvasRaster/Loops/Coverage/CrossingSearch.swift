/// Where an edge is crossed by another.
struct Crossing {
    let x: Float
    let y: Float
    /// What passing it adds to the winding number.
    let change: Int32
    let edge: UInt32
}

/// Finds where a polygon's edges cross.
///
/// Candidates pass through lists, from one test to a finer one. Nested loops would mispredict a branch for each.
struct CrossingSearch: ~Copyable {
    /// Pairs of numbers, with room to write eight past the last.
    private struct Candidates: ~Copyable {
        let firsts: UnsafeMutablePointer<UInt32>
        let seconds: UnsafeMutablePointer<UInt32>

        init(capacity: Int) {
            firsts = .allocate(capacity: 2 * (capacity + 8))
            seconds = firsts + (capacity + 8)
        }

        deinit { firsts.deallocate() }
    }

    private static var batchLength: Int { 256 }

    /// Two for each place where edges cross.
    private(set) var crossings: ScratchArray<Crossing> = ScratchArray()
    /// An edge, and a block whose box it touches.
    private let near: Candidates = Candidates(capacity: batchLength + 8)
    /// Two edges that cross unless they only touch.
    private let suspects: Candidates = Candidates(capacity: 8 * (batchLength + 8))

    /// Returns what it cost in tests of eight edges, or nil if that would be much more than `budget`.
    @inline(__always)
    mutating func run(on edges: borrowing EdgeList, links: EdgeLinks, tree: inout BoxTree, budget: Int) -> Int? {
        var (work, earliest, count): (Int, Int, Int) = (0, edges.blockCount, 0)
        let (share, places): (Int, BitPlaces) = (budget / earliest, .shared)
        let (nearEdges, nearBlocks): (UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<UInt32>) = (
            near.firsts, near.seconds
        )
        let last: Int = edges.blockCount &- 1
        crossings.count = 0
        let finished: Bool = tree.allPairs { first, second, firstBox, secondBox in
            work &+= 2
            if first == second, Self.isSteady(first, in: edges, links: links) { return true }
            let forward: UInt64 = edges.block(first).boxes.touching(secondBox)
            let backward: UInt64 = edges.block(second).boxes.touching(firstBox)
            // Either block's edges can be tested against the other, so the fewer are. Padding is not among them.
            let isSwapped: Bool = backward.nonzeroBitCount | (second == last ? 8 : 0) < forward.nonzeroBitCount
            let (lanes, own): (UInt64, Int) = isSwapped ? (backward, second) : (forward, first)
            nearEdges[words: count] = places[lanes] + Words(UInt32(truncatingIfNeeded: 8 &* own))
            nearBlocks[words: count] = Words(UInt32(truncatingIfNeeded: first ^ second ^ own))
            (count, earliest) = (count &+ lanes.nonzeroBitCount, min(earliest, first))
            guard count >= Self.batchLength else { return true }
            work &+= test(count, in: edges, links: links)
            count = 0
            // The search runs from the last block back. A hopeless one is given up early.
            return work < 4096 &+ budget &>> 5 &+ share &* (edges.blockCount &- earliest)
        }
        guard finished else { return nil }
        return count == 0 ? work : work &+ test(count, in: edges, links: links)
    }

    /// Whether a block is a chain that keeps going one way, and so cannot cross itself.
    @inline(__always)
    private static func isSteady(_ index: Int, in edges: borrowing EdgeList, links: EdgeLinks) -> Bool {
        let block: EdgeList.Block = edges.block(index)
        let (across, down): (Lanes, Lanes) = (block.endX - block.startX, block.endY - block.startY)
        let next: Words = .indices + Words(UInt32(truncatingIfNeeded: 8 &* index &+ 1))
        return (links.blocks[index].successors == next).bits & 127 == 127
            && max(max((across < 0).bits, (0 < across).bits), max((down < 0).bits, (0 < down).bits)) == 255
    }

    /// Tests each near edge against a block, or the later edges of its own, and returns what that cost.
    @inline(never)
    private mutating func test(_ count: Int, in edges: borrowing EdgeList, links: EdgeLinks) -> Int {
        let (nearEdges, nearBlocks, ones, others) = (near.firsts, near.seconds, suspects.firsts, suspects.seconds)
        let (places, total): (BitPlaces, Words) = (.shared, Words(UInt32(truncatingIfNeeded: edges.count)))
        var found: Int = 0
        for number in 0..<count {
            let (index, second): (Int, Int) = (Int(nearEdges[number]), Int(nearBlocks[number]))
            let (own, first): (Words, Words) = (Words(nearEdges[number]), Words(nearBlocks[number]) << 3)
            let numbers: Words = first + .indices
            let isNeighbor: LaneMask =
                (links.blocks[second].successors == own) | (numbers == Words(links.successor(of: index).pointee))
            let isCrossing: LaneMask = edges.block(second).meeting(edges[index])
            let lanes: UInt64 =
                (isCrossing & ((own < numbers) | (first + 7 < own)) & (numbers < total)).bits & ~isNeighbor.bits
            (ones[words: found], others[words: found]) = (own, first + places[lanes])
            found &+= lanes.nonzeroBitCount
        }
        var next: UnsafeMutablePointer<Crossing> = crossings.room(for: 2 &* found)
        for number in 0..<found {
            let (first, second): (Int, Int) = (Int(ones[number]), Int(others[number]))
            let (one, other): (NudgedEdge, NudgedEdge) = (
                links.nudged(first, in: edges), links.nudged(second, in: edges)
            )
            let change: Int32 = one.windingChange(across: other)
            guard change != 0 else { continue }
            let point: SIMD2<Float> = edges.snapped(one.meetingPoint(with: other))
            next[0] = Crossing(x: point.x, y: point.y, change: change, edge: ones[number])
            next[1] = Crossing(x: point.x, y: point.y, change: 0 &- change, edge: others[number])
            links.crossingCount(of: first).pointee &+= 1
            links.crossingCount(of: second).pointee &+= 1
            next += 2
        }
        crossings.count = next - crossings.base
        return count &+ 10 &* found
    }
}
