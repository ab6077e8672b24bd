/// A polygon's sides, as a list for each coordinate. They are measured from the pixel at the polygon's top left.
///
/// Coordinates lie on a grid so coarse that their differences are exact. Sides of no length pad the last block of 8.
struct EdgeList: ~Copyable {
    struct Edge {
        var startX: Float
        var startY: Float
        var endX: Float
        var endY: Float
    }

    /// Eight edges.
    struct Block {
        let startX: Lanes
        let startY: Lanes
        let endX: Lanes
        let endY: Lanes

        @inline(__always)
        var boxes: Boxes {
            Boxes(
                left: startX.atMost(endX), top: startY.atMost(endY), right: startX.atLeast(endX),
                bottom: startY.atLeast(endY))
        }

        /// Those that cross or touch `edge`, and those in line with it.
        @inline(__always)
        func meeting(_ edge: Edge) -> LaneMask {
            let other: Block = Block(repeating: edge)
            let (run, rise): (Lanes, Lanes) = (other.endX - other.startX, other.endY - other.startY)
            let (across, down): (Lanes, Lanes) = (endX - startX, endY - startY)
            // Rounding can make one of these offsets zero, but cannot change its sign.
            let startOffset: Lanes = run * (startY - other.startY) - rise * (startX - other.startX)
            let endOffset: Lanes = run * (endY - other.startY) - rise * (endX - other.startX)
            let before: Lanes = down * (startX - other.startX) - across * (startY - other.startY)
            let after: Lanes = down * (startX - other.endX) - across * (startY - other.endY)
            return (startOffset * endOffset).atLeast(before * after) <= 0
        }
    }

    private var blocks: ScratchArray<Block> = ScratchArray()
    private(set) var count: Int = 0
    /// Adding and removing this rounds to the grid.
    private var bias: Double = 0

    @inline(__always) var blockCount: Int { (count &+ 7) &>> 3 }

    @inline(__always) func block(_ index: Int) -> Block { blocks[index] }

    subscript(index: Int) -> Edge {
        @inline(__always) get {
            let first: UnsafeMutablePointer<Float> = address(index)
            return Edge(startX: first[0], startY: first[8], endX: first[16], endY: first[24])
        }
        @inline(__always) nonmutating set {
            let first: UnsafeMutablePointer<Float> = address(index)
            (first[0], first[8], first[16], first[24]) = (
                newValue.startX, newValue.startY, newValue.endX, newValue.endY
            )
        }
    }

    /// `size` is the longer side of the polygon's box.
    @inline(__always)
    mutating func load(_ polygon: borrowing Polygon, corner: SIMD2<Double>, size: Double) {
        // The spacing is 2⁻²³ of the size's binade.
        bias = Double(bitPattern: max(size, 512).bitPattern & 0x7FF0_0000_0000_0000) * 0x1.8p29
        count = 0
        reserve(polygon.vertices.count)
        var index: Int = 0
        forEachStep(to: polygon.contours.count) { number in
            let contour: Polygon.Contour = polygon.contours[number]
            var previous: SIMD2<Float> = snapped(polygon.vertices[contour.end &- 1].point - corner)
            forEachStep(from: contour.start, to: contour.end) { vertex in
                let point: SIMD2<Float> = snapped(polygon.vertices[vertex].point - corner)
                self[index] = Edge(startX: previous.x, startY: previous.y, endX: point.x, endY: point.y)
                previous = point
                index &+= 1
            }
        }
        count = index
        pad()
    }

    /// The blocks, as a `Boundary` keeps them.
    var numbers: [Float] { Array(UnsafeBufferPointer(start: address(0), count: 32 * blockCount)) }

    /// The edges are then off the grid, and can only be painted.
    @inline(__always)
    mutating func load(_ boundary: Boundary, scale: Double, shift: SIMD2<Double>) {
        count = 0
        reserve(boundary.edgeCount)
        count = boundary.edgeCount
        let (scale, x, y): (Lanes, Lanes, Lanes) = (Lanes(Float(scale)), Lanes(Float(shift.x)), Lanes(Float(shift.y)))
        boundary.numbers.withUnsafeBytes { bytes in
            forEachStep(to: blockCount) { index in
                let block: Block = bytes.loadUnaligned(fromByteOffset: 128 &* index, as: Block.self)
                blocks[index] = Block(
                    startX: block.startX * scale + x, startY: block.startY * scale + y, endX: block.endX * scale + x,
                    endY: block.endY * scale + y)
            }
        }
    }

    @inline(__always)
    func snapped(_ point: SIMD2<Double>) -> SIMD2<Float> {
        let rounded: SIMD2<Double> = (point + bias) - bias
        return SIMD2(Float(rounded.x), Float(rounded.y))
    }

    /// Makes room for more edges.
    @inline(__always)
    mutating func reserve(_ more: Int) {
        blocks.count = blockCount
        _ = blocks.room(for: more &>> 3 &+ 2)
    }

    /// Keeps an edge as it is at `level` 0, turns it round at -1, and at any other drops it by making it upright.
    @inline(__always)
    func replace(_ index: Int, with edge: Edge, level: Int32) {
        var edge: Edge = edge
        edge.startX = Float(bitPattern: Self.isKept(level) ? edge.startX.bitPattern : edge.endX.bitPattern)
        store(edge, at: index, level: level)
    }

    /// Adds an edge as `replace` would, unless that drops it. There must be room. `pad` must follow the last one.
    @inline(__always)
    mutating func append(_ edge: Edge, level: Int32) {
        store(edge, at: count, level: level)
        count &+= Self.isKept(level) ? 1 : 0
    }

    /// The level picks the addresses, since a branch on it could not be predicted.
    @inline(__always)
    private func store(_ edge: Edge, at index: Int, level: Int32) {
        let (start, end): (UnsafeMutablePointer<Float>, UnsafeMutablePointer<Float>) = (
            address(index) + Int(level & 16), address(index) + Int(~level & 16)
        )
        (start[0], start[8], end[0], end[8]) = (edge.startX, edge.startY, edge.endX, edge.endY)
    }

    @inline(__always) private static func isKept(_ level: Int32) -> Bool { UInt32(bitPattern: level &+ 1) < 2 }

    @inline(__always)
    func pad() {
        let (last, edge): (Block, Edge) = (blocks[blockCount &- 1], self[count &- 1])
        let isUsed: LaneMask = .first((count &- 1) & 7 &+ 1)
        let (x, y): (Lanes, Lanes) = (Lanes(edge.endX), Lanes(edge.endY))
        blocks[blockCount &- 1] = Block(
            startX: isUsed.choose(last.startX, or: x), startY: isUsed.choose(last.startY, or: y),
            endX: isUsed.choose(last.endX, or: x), endY: isUsed.choose(last.endY, or: y))
    }

    /// Whether a single contour goes once round the mean of its vertices and never turns back, so has no crossing.
    @inline(__always)
    var isStarShaped: Bool {
        var (sumX, sumY): (Lanes, Lanes) = (0, 0)
        forEachStep(to: blockCount) { (sumX, sumY) = (sumX + blocks[$0].endX, sumY + blocks[$0].endY) }
        let (last, padding): (Edge, Float) = (self[count &- 1], Float(8 &* blockCount &- count))
        let x: Lanes = Lanes((sumX.sum - padding * last.endX) / Float(count))
        let y: Lanes = Lanes((sumY.sum - padding * last.endY) / Float(count))
        var (turnsLeft, turnsRight, rises): (UInt64, UInt64, Lanes) = (0, 0, 0)
        forEachStep(to: blockCount) { index in
            let block: Block = blocks[index]
            let (across, down): (Lanes, Lanes) = (block.endX - block.startX, block.endY - block.startY)
            let turn: Lanes = (block.startX - x) * down - (block.startY - y) * across
            let hasLength: LaneMask = 0 < across.magnitudes + down.magnitudes
            turnsLeft |= ((turn <= 0) & hasLength).bits
            turnsRight |= ((0 <= turn) & hasLength).bits
            rises += ((block.endY < y) & (y <= block.startY)).choose(1, or: 0)
        }
        return (turnsLeft == 0 || turnsRight == 0) && rises.sum == 1
    }

    @inline(__always)
    private func address(_ index: Int) -> UnsafeMutablePointer<Float> {
        UnsafeMutableRawPointer(blocks.base + index &>> 3).assumingMemoryBound(to: Float.self) + index & 7
    }
}

extension EdgeList.Block {
    @inline(__always)
    init(repeating edge: EdgeList.Edge) {
        self.init(
            startX: Lanes(edge.startX), startY: Lanes(edge.startY), endX: Lanes(edge.endX), endY: Lanes(edge.endY))
    }
}
