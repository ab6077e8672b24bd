/// Closed contours of straight sides, in pixels.
struct Polygon: ~Copyable, SegmentSink {
    struct Contour {
        let start: Int
        let end: Int
        /// A place along a curve that winds through the plane.
        var order: UInt32 = 0
    }

    struct Vertex {
        let point: SIMD2<Double>
    }

    private(set) var vertices: ScratchArray<Vertex> = ScratchArray()
    private(set) var contours: ScratchArray<Contour> = ScratchArray()
    private var start: Int = 0

    var penRadius: Double { 0 }

    mutating func removeAll() { (vertices.count, contours.count, start) = (0, 0, 0) }

    @inline(__always)
    mutating func move(to point: SIMD2<Double>) { vertices.append(Vertex(point: point)) }

    @inline(__always)
    mutating func addLine(to point: SIMD2<Double>, isSmooth: Bool = false) { vertices.append(Vertex(point: point)) }

    @inline(__always)
    mutating func endContour(isClosed: Bool = true) {
        if vertices.count > start &+ 2 {
            let gap: SIMD2<Double> = vertices[start].point - vertices[vertices.count &- 1].point
            if gap.dot(gap) < 1e-14 { vertices.count &-= 1 }
        }
        if vertices.count > start &+ 2 {
            contours.append(Contour(start: start, end: vertices.count))
            start = vertices.count
        }
        vertices.count = start
    }

    @inline(__always)
    var bounds: (low: SIMD2<Double>, high: SIMD2<Double>) {
        var (low, high): (SIMD2<Double>, SIMD2<Double>) = (SIMD2(repeating: .infinity), SIMD2(repeating: -.infinity))
        forEachStep(to: vertices.count) {
            (low, high) = (low.atMost(vertices[$0].point), high.atLeast(vertices[$0].point))
        }
        return (low.steadied, high.steadied)
    }

    /// Puts contours that lie close together close in the list, by following a Hilbert curve through 256 × 256 cells.
    @inline(never)
    mutating func sortContours(corner: SIMD2<Double>, size: Double) {
        forEachStep(to: contours.count) { index in
            let place: SIMD2<Double> = (vertices[contours[index].start].point.steadied - corner) * (255 / size)
            var (x, y, order): (Int, Int, Int) = (truncated(Float(place.x)), truncated(Float(place.y)), 0)
            forEachStep(to: 8) { level in
                let (right, low): (Int, Int) = (x &>> (7 &- level) & 1, y &>> (7 &- level) & 1)
                order = order &<< 2 | (3 &* right) ^ low
                // In the two upper quarters the curve is mirrored, each in its own diagonal.
                let change: Int = (x ^ y ^ (0 &- right)) & (low &- 1)
                (x, y) = (x ^ change, y ^ change)
            }
            contours[index].order = UInt32(truncatingIfNeeded: order)
        }
        let spare: UnsafeMutablePointer<Contour> = contours.room(for: contours.count)
        // After an even number of bytes they are back in the list.
        _ = contours.base.radixSorted(count: contours.count, spare: spare, bytes: 2) { Int($0.order) }
    }
}
