/// A flattened path that is about to be stroked. No segment is too short to have a direction.
struct CenterLines: ~Copyable, SegmentSink {
    struct Vertex {
        let point: SIMD2<Double>
        /// The segment that leaves it. The last one of a contour leads back to the first.
        var direction: SIMD2<Double> = .zero
        var length: Double = 0
        var isSmooth: Bool
    }

    struct Contour {
        let start: Int
        let end: Int
        let isClosed: Bool
    }

    private(set) var vertices: ScratchArray<Vertex> = ScratchArray()
    private(set) var contours: ScratchArray<Contour> = ScratchArray()
    private(set) var penRadius: Double = 0
    private var start: Int = 0
    private var hasSegment: Bool = false

    mutating func removeAll(penRadius: Double) {
        (vertices.count, contours.count, start, hasSegment) = (0, 0, 0, false)
        self.penRadius = penRadius
    }

    @inline(__always)
    mutating func move(to point: SIMD2<Double>) { vertices.append(Vertex(point: point, isSmooth: false)) }

    @inline(__always)
    mutating func addLine(to point: SIMD2<Double>, isSmooth: Bool) {
        hasSegment = true
        if aimLastVertex(at: point) { return vertices.append(Vertex(point: point, isSmooth: isSmooth)) }
        if !isSmooth { vertices[vertices.count &- 1].isSmooth = false }
    }

    mutating func endContour(isClosed: Bool) {
        if isClosed, vertices.count > start &+ 1, !aimLastVertex(at: vertices[start].point) { vertices.count &-= 1 }
        if hasSegment || isClosed {
            contours.append(Contour(start: start, end: vertices.count, isClosed: isClosed))
        } else {
            vertices.count = start
        }
        (start, hasSegment) = (vertices.count, false)
    }

    /// Whether they are single segments that follow each other in one direction, at least `gap` apart, as dashes do.
    @inline(__always)
    func areInSingleFile(gap: Double) -> Bool {
        guard contours.count > 0 else { return false }
        let heading: SIMD2<Double> = vertices[0].direction
        var reached: Double = -.infinity
        for index in 0..<contours.count {
            let (contour, first): (Contour, Vertex) = (contours[index], vertices[contours[index].start])
            let (start, turn): (Double, SIMD2<Double>) = (first.point.dot(heading), first.direction - heading)
            guard contour.end == contour.start &+ 2, !contour.isClosed, turn.dot(turn) < 1e-16, start >= reached
            else { return false }
            reached = start + first.length + gap
        }
        return true
    }

    /// Returns false for a point so close that it differs by rounding.
    @inline(__always)
    private func aimLastVertex(at point: SIMD2<Double>) -> Bool {
        let last: UnsafeMutablePointer<Vertex> = vertices.base + (vertices.count &- 1)
        let change: SIMD2<Double> = point - last.pointee.point
        guard change.dot(change) > 1e-14 else { return false }
        last.pointee.length = change.dot(change).squareRoot()
        last.pointee.direction = change / last.pointee.length
        return true
    }
}
