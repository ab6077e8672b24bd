/// Sweeps a line down a polygon's edges and finds what is inside by its winding, so overlaps never add up.
///
/// Between two vertices, edges that do not cross bound trapezoids, whose areas are exact. Where edges cross, or
/// vertices crowd, the line is sampled in thin slices, as Cairo does.
struct EdgeScanner {
    /// A line with more new edges than this is sampled, since each vertex costs a pass over the active edges.
    private static var crowdedLine: Int { 12 }
    private static var slicesPerLine: Float { 16 }

    /// Sorted by top. Those before `waiting` have been reached, and their slots hold the active edges.
    private let edges: UnsafeMutablePointer<Edge>
    private let count: Int
    /// The bits of a winding number that mean inside.
    private let insideBits: Int32
    private var waiting: Int = 0
    private var active: Int = 0
    private var nearestBottom: Float = .infinity
    /// Down to here no edge begins, ends or crosses another.
    private var calmUntil: Float = 0
    private var cells: CoverageCells

    init(edges: UnsafeMutablePointer<Edge>, count: Int, isEvenOdd: Bool, cells: CoverageCells) {
        self.edges = edges
        self.count = count
        self.insideBits = isEvenOdd ? 1 : -1
        self.cells = cells
    }

    mutating func paint(sorter: inout EdgeSorter) {
        var line: Int = Int(edges[0].top)
        while line != .max {
            cells.begin(line: line)
            let bottom: Float = Float(line &+ 1)
            if bottom < calmUntil {
                addTrapezoids(from: bottom - 1, to: bottom)
            } else {
                scan(from: bottom - 1, to: bottom, sorter: &sorter)
                retire(at: bottom)
            }
            let next: Int =
                active > 0 ? line &+ 1 : waiting < count ? max(line &+ 1, Int(edges[waiting].top)) : .max
            cells.endLine(next: next)
            line = next
        }
    }

    @inline(never)
    private mutating func scan(from top: Float, to bottom: Float, sorter: inout EdgeSorter) {
        let isCrowded: Bool = waiting &+ Self.crowdedLine < count && edges[waiting &+ Self.crowdedLine].top < bottom
        var bandsLeft: Int = isCrowded ? 0 : 2 * Self.crowdedLine
        var y: Float = top
        while y < bottom {
            var end: Float = bottom
            if bandsLeft > 0 {
                bandsLeft &-= 1
                advance(to: y)
                let nextVertex: Float = min(nearestBottom, waiting < count ? edges[waiting].top : .infinity)
                end = min(bottom, nextVertex)
                sortActive(at: (y + end) * 0.5, sorter: &sorter)
                if keepsOrder(from: y, to: end) {
                    addTrapezoids(from: y, to: end)
                    if nextVertex > bottom + 1, active > 0, isInOrder(at: nextVertex) { calmUntil = nextVertex }
                    y = end
                    continue
                }
                // Among many edges one crossing foretells more, and each failed band is a wasted pass.
                if active > 2 * Self.crowdedLine { end = bottom }
            }
            sample(from: y, to: end, sorter: &sorter)
            y = end
        }
    }

    @inline(never)
    private mutating func sample(from top: Float, to bottom: Float, sorter: inout EdgeSorter) {
        let sliceCount: Int = Int((bottom - top) * Self.slicesPerLine + 0.999)
        let height: Float = (bottom - top) / Float(sliceCount)
        for slice in 0..<sliceCount {
            let y: Float = top + (Float(slice) + 0.5) * height
            advance(to: y)
            sortActive(at: y, sorter: &sorter)
            forEachBoundary { cells, edge, sign in cells.addUpright(x: edge.key, height: height * sign) }
        }
    }

    @inline(__always)
    private mutating func addTrapezoids(from top: Float, to bottom: Float) {
        forEachBoundary { cells, edge, sign in
            cells.addSlanted(edge.x(at: top), edge.x(at: bottom), height: (bottom - top) * sign)
        }
    }

    /// Visits the edges at which the shape begins, with sign 1, and ends, with sign -1.
    @inline(__always)
    private mutating func forEachBoundary(_ body: (inout CoverageCells, Edge, Float) -> Void) {
        var winding: Int32 = 0
        var wasInside: Bool = false
        var index: Int = 0
        while index < active {
            winding &+= edges[index].winding
            let isInside: Bool = winding & insideBits != 0
            if isInside != wasInside { body(&cells, edges[index], isInside ? 1 : -1) }
            wasInside = isInside
            index &+= 1
        }
    }

    @inline(__always)
    private func keepsOrder(from top: Float, to bottom: Float) -> Bool {
        let reach: Float = (bottom - top) * 0.5
        var index: Int = 1
        while index < active {
            let gap: Float = edges[index].key - edges[index &- 1].key
            if abs(edges[index].slope - edges[index &- 1].slope) * reach > gap + 0.02 { return false }
            index &+= 1
        }
        return true
    }

    @inline(__always)
    private func isInOrder(at y: Float) -> Bool {
        var index: Int = 1
        while index < active, edges[index &- 1].x(at: y) <= edges[index].x(at: y) + 0.02 { index &+= 1 }
        return index >= active
    }

    @inline(__always)
    private func sortActive(at y: Float, sorter: inout EdgeSorter) {
        var index: Int = 0
        while index < active {
            edges[index].key = edges[index].x(at: y)
            index &+= 1
        }
        sorter.sort(edges, count: active)
    }

    @inline(__always)
    private mutating func advance(to y: Float) {
        while waiting < count, edges[waiting].top <= y {
            nearestBottom = min(nearestBottom, edges[waiting].bottom)
            edges[active] = edges[waiting]
            active &+= 1
            waiting &+= 1
        }
        retire(at: y)
    }

    @inline(__always)
    private mutating func retire(at y: Float) {
        guard nearestBottom <= y else { return }
        var nearest: Float = .infinity
        var kept: Int = 0
        for index in 0..<active {
            let edge: Edge = edges[index]
            let stays: Bool = edge.bottom > y
            edges[kept] = edge
            kept &+= stays ? 1 : 0
            nearest = min(nearest, stays ? edge.bottom : .infinity)
        }
        active = kept
        nearestBottom = nearest
    }
}
