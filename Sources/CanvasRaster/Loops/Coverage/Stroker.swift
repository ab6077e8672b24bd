/// Turns flattened contours into the outline of their stroke, for filling by the non-zero rule.
struct Stroker: StrokeTracer {
    let nib: Nib
    /// The map from the space in which the pen is round. It must not enlarge.
    let toPixels: CGAffineTransform
    let outline: UnsafeMutablePointer<Polygon>
    private let step: Step

    /// The widest turn of a round join or cap that one corner stands for. It divides a right angle, so caps are even.
    private struct Step {
        var cosine: Double = 0
        var sine: Double = 1

        @inline(__always)
        init(radius: Double) {
            let reach: Double = 1 + max(1.5 * flatness / radius, 1e-9)
            while reach * reach * (1 + cosine) < 2 {
                cosine = ((1 + cosine) / 2).squareRoot()
                sine /= 2 * cosine
            }
        }

        /// Allows for the rounding of a turn that is made of whole steps. NaN counts as covered, which ends the loop.
        @inline(__always) func covers(cosine turn: Double) -> Bool { !(1 - turn > (1 - cosine) * 1.01) }
    }

    @inline(__always)
    init(nib: Nib, toPixels: CGAffineTransform, outline: UnsafeMutablePointer<Polygon>) {
        (self.nib, self.toPixels, self.outline, step) = (nib, toPixels, outline, Step(radius: nib.radius))
    }

    mutating func trace(_ lines: borrowing CenterLines) {
        for index in 0..<lines.contours.count {
            let contour: CenterLines.Contour = lines.contours[index]
            let vertices: UnsafeMutablePointer<CenterLines.Vertex> = lines.vertices.base + contour.start
            if contour.end - contour.start == 1 {
                outline.pointee.add(nib.dot(at: vertices[0].point), transform: toPixels)
            } else {
                trace(vertices, last: contour.end - contour.start - 1, isClosed: contour.isClosed)
            }
        }
    }

    @inline(__always)
    func addLine(to point: SIMD2<Double>) { outline.pointee.addLine(to: toPixels.map(point)) }

    func addArc(around center: SIMD2<Double>, from: SIMD2<Double>, to: SIMD2<Double>) {
        addCorners(around: center, from: from, to: to)
        addLine(to: center + nib.side(to))
    }

    /// Goes along the left side and back along the right.
    private mutating func trace(_ vertices: UnsafeMutablePointer<CenterLines.Vertex>, last: Int, isClosed: Bool) {
        let (first, end): (Int, Int) = isClosed ? (0, last &+ 1) : (1, last)
        for index in first..<end {
            let (before, vertex): (CenterLines.Vertex, CenterLines.Vertex) = (
                vertices[index == 0 ? last : index &- 1], vertices[index]
            )
            turn(at: vertex, from: before.direction, to: vertex.direction, room: min(before.length, vertex.length))
        }
        if isClosed {
            outline.pointee.endContour()
        } else {
            cap(vertices[last].point, heading: vertices[last &- 1].direction)
        }
        for index in (first..<end).reversed() {
            let (before, vertex): (CenterLines.Vertex, CenterLines.Vertex) = (
                vertices[index == 0 ? last : index &- 1], vertices[index]
            )
            turn(
                at: vertex, from: 0 - vertex.direction, to: 0 - before.direction,
                room: min(before.length, vertex.length))
        }
        if !isClosed { cap(vertices[0].point, heading: 0 - vertices[0].direction) }
        outline.pointee.endContour()
    }

    @inline(__always)
    private mutating func cap(_ point: SIMD2<Double>, heading: SIMD2<Double>) {
        if case .round = nib.cap { return addCorners(around: point, from: heading, to: 0 - heading) }
        addLine(to: point + nib.side(heading))
        addCap(at: point, heading: heading)
    }

    /// Where the two sides meet in a point that gives the same picture as the join, that point is enough.
    ///
    /// `room` is the length of the shorter segment.
    @inline(__always)
    private mutating func turn(at vertex: CenterLines.Vertex, from: SIMD2<Double>, to: SIMD2<Double>, room: Double) {
        let before: SIMD2<Double> = nib.side(from)
        let (cosine, turn): (Double, Double) = (from.dot(to), before.dot(to))
        let join: CGLineJoin = vertex.isSmooth ? .round : nib.join
        let isNearEnough: Bool =
            switch join {
            case .miter: nib.miters(cosine: cosine)
            case .round: step.covers(cosine: cosine)
            case .bevel: cosine > 0 && -turn < flatness
            }
        // Inside, the point must leave half of each segment for its other end. Near a half turn it is all rounding.
        let sidesMeet: Bool = turn > 0 ? 2 * turn < room * (1 + cosine) && cosine > -0.9999 : isNearEnough
        if sidesMeet { return addLine(to: vertex.point + (before + nib.side(to)) / (1 + cosine)) }
        if turn <= 0, case .round = join { return addCorners(around: vertex.point, from: from, to: to) }
        addLine(to: vertex.point + before)
        if vertex.isSmooth {
            addPivot(at: vertex.point, from: from, to: to)
        } else {
            addJoin(join, at: vertex.point, from: from, to: to)
        }
    }

    /// Goes round the pen along lines that touch it. The first and last continue the stroke's sides, and need no points.
    @inline(__always)
    private func addCorners(around center: SIMD2<Double>, from: SIMD2<Double>, to: SIMD2<Double>) {
        var heading: SIMD2<Double> = from
        while !step.covers(cosine: heading.dot(to)) {
            let next: SIMD2<Double> = heading * step.cosine + SIMD2(-heading.y, heading.x) * step.sine
            addLine(to: center + nib.side(heading + next) * (1 / (1 + step.cosine)))
            heading = next
        }
        addLine(to: center + nib.side(heading + to) / (1 + heading.dot(to)))
    }
}
