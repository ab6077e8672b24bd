/// Turns flattened contours into the outline of their stroke, for filling by the non-zero rule.
package struct Pen {
    package enum Cap { case butt, round, square }
    package enum Join { case miter, round, bevel }

    package var radius: Double
    package var cap: Cap = .butt
    package var join: Join = .miter
    package var miterLimit: Double = 10
    /// The map from the space in which the pen is round to pixels. It must not enlarge.
    package var xAxis: SIMD2<Double> = SIMD2<Double>(1, 0)
    package var yAxis: SIMD2<Double> = SIMD2<Double>(0, 1)
    package var origin: SIMD2<Double> = .zero

    package init(radius: Double) { self.radius = radius }

    private struct Segment {
        let direction: SIMD2<Double>
        let length: Double

        @inline(__always)
        init(from start: SIMD2<Double>, to end: SIMD2<Double>) {
            let change: SIMD2<Double> = end - start
            length = (change * change).sum().squareRoot()
            direction = change * (1 / length)
        }
    }

    func outline(_ path: borrowing Contours, into outline: inout Contours) {
        for index in 0..<path.contours.count {
            let contour: Contours.Contour = path.contours[index]
            if contour.end - contour.start == 1 {
                guard cap == .round else { continue }
                addCap(at: path.points[contour.start], direction: SIMD2<Double>(1, 0), to: &outline)
                addCap(at: path.points[contour.start], direction: SIMD2<Double>(-1, 0), to: &outline)
            } else {
                addSide(of: path, from: contour.start, through: contour.end - 1, contour.isClosed, to: &outline)
                if contour.isClosed { outline.finish() }
                addSide(of: path, from: contour.end - 1, through: contour.start, contour.isClosed, to: &outline)
            }
            outline.finish()
        }
    }

    /// Walks a contour in either direction, adding the side that `normal` points to and the cap at its end.
    private func addSide(
        of path: borrowing Contours, from first: Int, through last: Int, _ isClosed: Bool, to outline: inout Contours
    ) {
        let step: Int = last > first ? 1 : -1
        let points: UnsafeMutablePointer<SIMD2<Double>> = path.points.base
        var index: Int = isClosed ? first : first + step
        var incoming: Segment = Segment(from: points[isClosed ? last : first], to: points[index])
        while index != (isClosed ? last + step : last) {
            let outgoing: Segment = Segment(from: points[index], to: points[index == last ? first : index + step])
            addJoin(path.isSmooth[index] ? .round : join, at: points[index], incoming, outgoing, to: &outline)
            incoming = outgoing
            index += step
        }
        if !isClosed { addCap(at: points[last], direction: incoming.direction, to: &outline) }
    }

    @inline(__always)
    private func addJoin(
        _ join: Join, at point: SIMD2<Double>, _ incoming: Segment, _ outgoing: Segment, to outline: inout Contours
    ) {
        let before: SIMD2<Double> = normal(to: incoming.direction)
        let after: SIMD2<Double> = normal(to: outgoing.direction)
        let cosine: Double = (incoming.direction * outgoing.direction).sum()
        let turn: Double = (before * outgoing.direction).sum()
        let isInner: Bool = turn > 0
        let sidesMeet: Bool =
            if isInner {
                // The meeting point must leave half of each segment for its other end.
                2 * turn < min(incoming.length, outgoing.length) * (1 + cosine)
            } else if join == .miter {
                cosine > -0.999999 && miterLimit * miterLimit * (1 + cosine) >= 2
            } else {
                cosine > 0 && abs(turn) * (join == .round ? abs(turn) / (8 * radius) : 0.5) < Contours.tolerance / 2
            }
        if sidesMeet { return add(point + (before + after) / (1 + cosine), to: &outline) }
        add(point + before, to: &outline)
        if isInner {
            // Passing through the vertex keeps the winding positive where short segments overlap.
            add(point, to: &outline)
        } else if join == .round {
            let bisector: SIMD2<Double> = cosine > 0 ? before + after : incoming.direction - outgoing.direction
            addArc(around: point, from: before, through: scaledToRadius(bisector), to: after, in: &outline)
        }
        add(point + after, to: &outline)
    }

    private func addCap(at point: SIMD2<Double>, direction: SIMD2<Double>, to outline: inout Contours) {
        let side: SIMD2<Double> = normal(to: direction)
        let end: SIMD2<Double> = cap == .square ? point + direction * radius : point
        add(end + side, to: &outline)
        if cap == .round { addArc(around: point, from: side, through: direction * radius, to: -side, in: &outline) }
        add(end - side, to: &outline)
    }

    /// Adds the points strictly inside an arc of at most half a turn, halving it until it is flat.
    private func addArc(
        around center: SIMD2<Double>, from start: SIMD2<Double>, through middle: SIMD2<Double>, to end: SIMD2<Double>,
        in outline: inout Contours
    ) {
        let chord: SIMD2<Double> = middle - start
        let isFlat: Bool = (chord * chord).sum() < 8 * radius * (1.5 * Contours.tolerance)
        if !isFlat {
            addArc(around: center, from: start, through: scaledToRadius(start + middle), to: middle, in: &outline)
        }
        add(center + middle, to: &outline)
        if !isFlat {
            addArc(around: center, from: middle, through: scaledToRadius(middle + end), to: end, in: &outline)
        }
    }

    @inline(__always)
    private func normal(to direction: SIMD2<Double>) -> SIMD2<Double> {
        SIMD2<Double>(direction.y, -direction.x) * radius
    }

    @inline(__always)
    private func scaledToRadius(_ vector: SIMD2<Double>) -> SIMD2<Double> {
        vector * (radius / (vector * vector).sum().squareRoot())
    }

    @inline(__always)
    private func add(_ point: SIMD2<Double>, to outline: inout Contours) {
        let across: SIMD2<Double> = xAxis * point.x
        outline.addLine(to: origin + across + yAxis * point.y)
    }
}
