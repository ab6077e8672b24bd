/// Eight upright boxes.
struct Boxes {
    let left: Lanes
    let top: Lanes
    let right: Lanes
    let bottom: Lanes

    @inline(__always)
    static var empty: Boxes {
        Boxes(left: Lanes(.infinity), top: Lanes(.infinity), right: Lanes(-.infinity), bottom: Lanes(-.infinity))
    }

    /// A bit for each that touches its counterpart.
    @inline(__always)
    func touching(_ other: Boxes) -> UInt64 {
        ((left <= other.right) & (other.left <= right) & (top <= other.bottom) & (other.top <= bottom)).bits
    }
}

/// Boxes round each block of edges, round each eight of those, and so on. Edges that follow each other lie together.
struct BoxTree: ~Copyable {
    private struct Visit {
        let node: Int
        let other: Int
        let level: Int
    }

    /// The levels in turn, from the one that holds the blocks' boxes.
    private var nodes: ScratchArray<Boxes> = ScratchArray()
    private var starts: InlineArray<12, Int> = InlineArray(repeating: 0)
    private var topLevel: Int = 0
    private var waiting: ScratchArray<Visit> = ScratchArray()

    @inline(__always)
    mutating func build(_ edges: borrowing EdgeList) {
        (nodes.count, topLevel) = (0, 0)
        var count: Int = edges.blockCount
        addLevel(count) { _, index in edges.block(index).boxes }
        while count > 8 {
            count = (count &+ 7) &>> 3
            let below: Int = starts[topLevel]
            topLevel &+= 1
            addLevel(count) { nodes, index in nodes[below &+ index] }
        }
    }

    @inline(__always)
    private mutating func addLevel(_ count: Int, contents: (UnsafeMutablePointer<Boxes>, Int) -> Boxes) {
        starts[topLevel] = nodes.count
        let length: Int = (count &+ 7) &>> 3
        nodes.room(for: length)[length &- 1] = .empty
        forEachStep(to: count) { index in
            let (box, boxes): (UnsafeMutablePointer<Float>, Boxes) = (
                address(topLevel, index), contents(nodes.base, index)
            )
            (box[0], box[8], box[16], box[24]) = (
                boxes.left.least, boxes.top.least, boxes.right.greatest, boxes.bottom.greatest
            )
        }
        nodes.count &+= length
    }

    /// Eight copies of one box.
    @inline(__always)
    private func box(_ index: Int, level: Int) -> Boxes {
        let box: UnsafeMutablePointer<Float> = address(level, index)
        return Boxes(left: Lanes(box[0]), top: Lanes(box[8]), right: Lanes(box[16]), bottom: Lanes(box[24]))
    }

    /// Visits each block with itself and with each later one whose box it touches, until `body` returns false.
    @inline(__always)
    mutating func allPairs(_ body: (_ first: Int, _ second: Int, _ firstBox: Boxes, _ secondBox: Boxes) -> Bool) -> Bool
    {
        waiting.count = 0
        waiting.append(Visit(node: 0, other: 0, level: topLevel))
        while waiting.count > 0 {
            waiting.count &-= 1
            let visit: Visit = waiting[waiting.count]
            let others: Boxes = nodes[starts[visit.level] &+ visit.other]
            let children: UInt64 =
                visit.node == visit.other
                ? (others.left <= others.right).bits
                : nodes[starts[visit.level] &+ visit.node].touching(box(visit.other, level: visit.level &+ 1))
            var pairs: UInt64 = 0
            children.forEachBit {
                pairs |= others.touching(box(8 &* visit.node &+ $0, level: visit.level)) &<< (8 &* $0)
            }
            // A byte for each child, of which a node with itself needs only the upper triangle.
            if visit.node == visit.other { pairs &= 0x80C0_E0F0_F8FC_FEFF }
            while pairs != 0 {
                let bit: Int = pairs.trailingZeroBitCount
                let (first, second): (Int, Int) = (8 &* visit.node &+ bit &>> 3, 8 &* visit.other &+ bit & 7)
                pairs &= pairs &- 1
                if visit.level > 0 {
                    waiting.append(Visit(node: first, other: second, level: visit.level &- 1))
                } else if !body(first, second, box(first, level: 0), box(second, level: 0)) {
                    return false
                }
            }
        }
        return true
    }

    /// Visits each block whose box touches `area`.
    @inline(__always)
    mutating func forEachBlock(touching area: Boxes, _ body: (Int) -> Void) {
        waiting.count = 0
        waiting.append(Visit(node: 0, other: 0, level: topLevel))
        while waiting.count > 0 {
            waiting.count &-= 1
            let visit: Visit = waiting[waiting.count]
            nodes[starts[visit.level] &+ visit.node].touching(area).forEachBit { lane in
                let child: Int = 8 &* visit.node &+ lane
                if visit.level == 0 {
                    body(child)
                } else {
                    waiting.append(Visit(node: child, other: 0, level: visit.level &- 1))
                }
            }
        }
    }

    @inline(__always)
    private func address(_ level: Int, _ index: Int) -> UnsafeMutablePointer<Float> {
        UnsafeMutableRawPointer(nodes.base + (starts[level] &+ index &>> 3)).assumingMemoryBound(to: Float.self) + index
            & 7
    }
}
