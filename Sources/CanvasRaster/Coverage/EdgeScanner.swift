/// Sweeps a line down a polygon's chains and finds what is inside by its winding, so overlaps never add up.
///
/// On each line, chains whose spans touch form a group. Chains that keep their order bound trapezoids, whose areas
/// are exact. Only the pixels under a tangled group are sampled.
struct EdgeScanner {
    /// Spans this close count as touching, and chains that cross by less do not cross. It covers rounding.
    private static var slack: Float { 0.02 }

    private let edges: UnsafeMutablePointer<Edge>
    /// Sorted by top. Those before `waiting` have been reached, and their slots hold the active chains.
    private let chains: UnsafeMutablePointer<Chain>
    private let count: Int
    /// The bits of a winding number that mean inside.
    private let insideBits: Int32
    private var waiting: Int = 0
    private var active: Int = 0
    /// Down to here no edge begins, ends or crosses another.
    private var calmUntil: Float = 0
    /// Whether the edges are all upright meanwhile, which makes those lines alike.
    private var isUpright: Bool = false
    private var cells: CoverageCells

    init(_ polygon: borrowing Chains, isEvenOdd: Bool, cells: CoverageCells) {
        (edges, chains, count) = (polygon.edges.base, polygon.chains.base, polygon.chains.count)
        self.insideBits = isEvenOdd ? 1 : -1
        self.cells = cells
    }

    mutating func paint(sorter: inout ChainSorter, grid: inout WindingGrid) {
        sorter.sortScattered(chains, count: count)
        var line: Int = Int(chains[0].key)
        while line != .max {
            cells.begin(line: line)
            let top: Float = Float(line)
            if top + 1 < calmUntil {
                addCalmLine(at: top)
                if isUpright { line &+= repeatLine(at: top) &- 1 }
            } else {
                scan(at: top, sorter: &sorter, grid: &grid)
            }
            let next: Int =
                active > 0 ? line &+ 1 : waiting < count ? max(line &+ 1, Int(chains[waiting].key)) : .max
            cells.endLine(next: next)
            line = next
        }
    }

    @inline(__always)
    private mutating func addCalmLine(at top: Float) {
        var winding: Int32 = 0
        var index: Int = 0
        while index < active {
            let sign: Float = cross(chains[index], winding: &winding)
            let edge: Edge = edges[Int(chains[index].last)]
            if sign != 0 { cells.addSlanted(edge.x(at: top), edge.x(at: top + 1), height: sign) }
            index &+= 1
        }
    }

    /// Paints a line together with the calm ones below it, and returns how many that makes.
    private mutating func repeatLine(at top: Float) -> Int {
        let count: Int = min(Int(calmUntil - top) &- 1, cells.mostRepeats)
        guard count > 1 else { return 1 }
        cells.paintLine(times: count)
        return count
    }

    /// Passes a chain. Returns 1 if the shape begins there, -1 if it ends, and otherwise 0.
    @inline(__always)
    private func cross(_ chain: Chain, winding: inout Int32) -> Float {
        let before: Int32 = winding & insideBits != 0 ? 1 : 0
        winding &+= chain.winding
        return Float((winding & insideBits != 0 ? 1 : 0) &- before)
    }

    @inline(never)
    private mutating func scan(at top: Float, sorter: inout ChainSorter, grid: inout WindingGrid) {
        let bottom: Float = top + 1
        while waiting < count, chains[waiting].key < bottom {
            chains[active] = chains[waiting]
            active &+= 1
            waiting &+= 1
        }
        let nearestBottom: Float = measureSpans(from: top, to: bottom)
        sorter.sort(chains, count: active)
        var isExact: Bool = true
        var winding: Int32 = 0
        var start: Int = 0
        while start < active {
            var right: Float = chains[start].right
            var end: Int = start &+ 1
            while end < active, chains[end].key <= right + Self.slack {
                right = max(right, chains[end].right)
                end &+= 1
            }
            if end &- start == 1 || untangle(start, end, from: top, to: bottom) {
                repeat {
                    addTrapezoids(of: chains[start], from: top, to: bottom, winding: &winding)
                    start &+= 1
                } while start < end
            } else {
                let group: WindingGrid.Group = WindingGrid.Group(
                    edges: edges, chains: UnsafeBufferPointer(start: chains + start, count: end &- start), top: top,
                    left: chains[start].key, right: right, insideBits: insideBits)
                grid.sample(group, winding: &winding, into: &cells)
                (start, isExact) = (end, false)
            }
        }
        if nearestBottom <= bottom {
            retire(at: bottom)
        } else if isExact {
            let nextVertex: Float = min(nearestBottom, waiting < count ? chains[waiting].key : .infinity)
            // A level side between two lines can change the order too.
            if nextVertex > bottom + 1, isInOrder(at: bottom), isInOrder(at: nextVertex) {
                calmUntil = nextVertex
                isUpright = (0..<active).allSatisfy { edges[Int(chains[$0].last)].slope == 0 }
            }
        }
    }

    /// Finds each chain's edges and span on a line. Returns the highest point at which one of the last edges ends.
    @inline(__always)
    private func measureSpans(from top: Float, to bottom: Float) -> Float {
        var nearestBottom: Float = .infinity
        var chain: UnsafeMutablePointer<Chain> = chains
        while chain < chains + active {
            var index: Int32 = chain.pointee.last
            chain.pointee.first = index
            var edge: Edge = edges[Int(index)]
            var left: Float = edge.x(at: max(edge.top, top))
            var right: Float = left

            @inline(__always)
            func include(_ x: Float) { (left, right) = (min(left, x), max(right, x)) }

            while edge.bottom <= bottom, index < chain.pointee.final {
                include(edge.x(at: edge.bottom))
                index &+= 1
                edge = edges[Int(index)]
                include(edge.topX)
            }
            include(edge.x(at: min(edge.bottom, bottom)))
            (chain.pointee.key, chain.pointee.right, chain.pointee.last) = (left, right, index)
            nearestBottom = min(nearestBottom, edge.bottom)
            chain += 1
        }
        return nearestBottom
    }

    /// Whether a group's chains all start and end together and keep their order. It puts a pair in order.
    @inline(__always)
    private func untangle(_ start: Int, _ end: Int, from top: Float, to bottom: Float) -> Bool {
        var index: Int = start &+ 1
        repeat {
            guard let (least, most) = gaps(chains[index &- 1], chains[index], from: top, to: bottom) else {
                return false
            }
            if least < -Self.slack {
                guard most <= Self.slack, end &- start == 2 else { return false }
                (chains[start], chains[index]) = (chains[index], chains[start])
            }
            index &+= 1
        } while index < end
        return true
    }

    /// How far the second chain lies right of the first on a line, or nil if they do not start and end together.
    @inline(__always)
    private func gaps(_ first: Chain, _ second: Chain, from top: Float, to bottom: Float) -> (Float, Float)? {
        var left: UnsafeMutablePointer<Edge> = edges + Int(first.first)
        var right: UnsafeMutablePointer<Edge> = edges + Int(second.first)
        var y: Float = max(left.pointee.top, top)
        let end: Float = min(edges[Int(first.last)].bottom, bottom)
        guard y == max(right.pointee.top, top), end == min(edges[Int(second.last)].bottom, bottom) else {
            return nil
        }
        var (least, most): (Float, Float) = (0, 0)
        while true {
            let next: Float = min(min(left.pointee.bottom, right.pointee.bottom), end)
            let upper: Float = right.pointee.x(at: y) - left.pointee.x(at: y)
            let under: Float = right.pointee.x(at: next) - left.pointee.x(at: next)
            (least, most) = (min(least, min(upper, under)), max(most, max(upper, under)))
            if next >= end { return (least, most) }
            left += left.pointee.bottom <= next ? 1 : 0
            right += right.pointee.bottom <= next ? 1 : 0
            y = next
        }
    }

    @inline(__always)
    private mutating func addTrapezoids(of chain: Chain, from top: Float, to bottom: Float, winding: inout Int32) {
        let sign: Float = cross(chain, winding: &winding)
        guard sign != 0 else { return }
        var index: Int32 = chain.first
        repeat {
            let edge: Edge = edges[Int(index)]
            let (start, end): (Float, Float) = (max(edge.top, top), min(edge.bottom, bottom))
            cells.addSlanted(edge.x(at: start), edge.x(at: end), height: (end - start) * sign)
            index &+= 1
        } while index <= chain.last
    }

    @inline(__always)
    private func isInOrder(at y: Float) -> Bool {
        var previous: Float = -.infinity
        for index in 0..<active {
            let x: Float = edges[Int(chains[index].last)].x(at: y)
            if x + Self.slack < previous { return false }
            previous = x
        }
        return true
    }

    @inline(__always)
    private mutating func retire(at y: Float) {
        var kept: Int = 0
        for index in 0..<active {
            let chain: Chain = chains[index]
            chains[kept] = chain
            kept &+= edges[Int(chain.last)].bottom > y ? 1 : 0
        }
        active = kept
    }
}
