import Foundation

/// Outlines a stroke by tracing the left side of each subpath, and then the left side of its reverse.
///
/// Every segment, join and cap adds area that winds the same way, so overlaps never cancel into holes.
struct Outliner {
    private(set) var outline: Path = Path()
    private let style: StrokeStyle
    private let radius: Double
    /// The direction of travel where the outline has got to.
    private var heading: Vector = .zero
    private var segments: [Segment] = []

    init(style: StrokeStyle) {
        self.style = style
        radius = style.lineWidth.native / 2
    }

    mutating func add(_ subpath: Subpath) {
        segments.removeAll(keepingCapacity: true)
        var isDrawn: Bool = false
        subpath.forEachSegment { segment in
            isDrawn = true
            if segment.startDirection != nil { segments.append(segment) }
        }
        guard let first: Segment = segments.first, let last: Segment = segments.last else {
            if isDrawn { addDot(at: subpath.start) }
            return
        }
        begin(first)
        for segment in segments { trace(segment) }
        endSide(at: last.end, returningTo: subpath.isClosed ? first : nil)
        if subpath.isClosed { begin(last.reversed) }
        for segment in segments.reversed() { trace(segment.reversed) }
        endSide(at: first.start, returningTo: subpath.isClosed ? last.reversed : nil)
        outline.closeSubpath()
    }

    /// From the centre line to its left side.
    private func side(_ direction: Vector) -> Vector { direction.perpendicular * -radius }

    private mutating func line(to point: Vector) { outline.list.append(.line(to: point.point)) }

    private mutating func arc(around center: Vector, from direction: Vector, sweep: Double) {
        EllipticalArc(center: center, radius: side(direction), sweep: sweep).forEachCurve { outline.append($0) }
    }

    // MARK: Ends

    private mutating func begin(_ segment: Segment) {
        heading = segment.startDirection ?? heading
        outline.move(to: (segment.start + side(heading)).point)
    }

    private mutating func endSide(at point: Vector, returningTo first: Segment?) {
        if let first {
            join(at: point, to: first.startDirection ?? heading, as: style.lineJoin)
            outline.closeSubpath()
        } else {
            cap(at: point)
        }
    }

    private mutating func cap(at point: Vector) {
        let offset: Vector = side(heading)
        switch style.lineCap {
        case .butt:
            line(to: point - offset)
        case .round:
            arc(around: point, from: heading, sweep: .pi)
        case .square:
            let tip: Vector = point + heading * radius
            line(to: tip + offset)
            line(to: tip - offset)
            line(to: point - offset)
        }
        heading = -heading
    }

    private mutating func addDot(at point: Vector) {
        let rect: CGRect = Extent(low: point, high: point).expanded(by: radius).rect
        switch style.lineCap {
        case .butt: break
        case .round: outline.addEllipse(in: rect)
        case .square: outline.addRect(rect)
        }
    }

    // MARK: Joins

    private func goesStraight(to next: Vector) -> Bool { heading.dot(next) > 0 && heading.cross(next).magnitude < 1e-6 }

    private mutating func join(at point: Vector, to next: Vector, as kind: CGLineJoin) {
        let (sine, cosine): (Double, Double) = (heading.cross(next), heading.dot(next))
        defer { heading = next }
        if goesStraight(to: next) { return }
        if sine < 0 {
            // Going by the centre line is right however short the two segments are.
            line(to: point)
        } else if kind == .round {
            return arc(around: point, from: heading, sweep: heading.angle(to: next).magnitude)
        } else if kind == .miter, cosine > -1, pow(style.miterLimit.native, 2) * (1 + cosine) >= 2 {
            line(to: point + (side(heading) + side(next)) * (1 / (1 + cosine)))
        }
        line(to: point + side(next))
    }

    /// Turns on the spot inside a curve, where the pen sweeps a fan on the inner side as well as the outer.
    private mutating func pivot(at point: Vector, to next: Vector) {
        if goesStraight(to: next) {
            heading = next
            return
        }
        let angle: Double = heading.angle(to: next)
        if angle < -1e-6 {
            line(to: point)
            line(to: point + side(next))
            arc(around: point, from: next, sweep: -angle)
        }
        join(at: point, to: next, as: .round)
    }

    // MARK: Segments

    private mutating func trace(_ segment: Segment) {
        let first: Vector = segment.startDirection ?? heading
        join(at: segment.start, to: first, as: style.lineJoin)
        guard segment.kind != .line else { return line(to: segment.end + side(heading)) }
        let tolerance: Double = max(min(0.02, radius * 0.004), radius * 1e-4, segment.start.magnitude * 1e-12)
        let (curve, last): (Segment, Vector) = (segment.asCubic, segment.endDirection ?? heading)
        if follow(curve, leaving: first, arriving: last, tolerance: tolerance) { return }
        divide(curve, piece: curve, from: 0, to: 1, tolerance: tolerance)
        pivot(at: segment.end, to: last)
    }

    /// Adds the one offset curve that runs beside a cubic, or returns false if there is none.
    private mutating func follow(_ piece: Segment, leaving first: Vector, arriving last: Vector, tolerance: Double)
        -> Bool
    {
        guard
            let parallel: Segment = piece.offsetToLeft(by: radius, leaving: first, arriving: last, tolerance: tolerance)
        else { return false }
        pivot(at: piece.start, to: first)
        outline.list.append(parallel.element)
        heading = last
        return true
    }

    private mutating func trace(_ curve: Segment, from low: Double, to high: Double, tolerance: Double) {
        let piece: Segment = curve.part(from: low, to: high)
        if let first: Vector = piece.startDirection, let last: Vector = piece.endDirection,
            follow(piece, leaving: first, arriving: last, tolerance: tolerance)
        {
            return
        }
        divide(curve, piece: piece, from: low, to: high, tolerance: tolerance)
    }

    /// Traces each half of a piece that no offset curve follows, or its chord once it is short.
    private mutating func divide(_ curve: Segment, piece: Segment, from low: Double, to high: Double, tolerance: Double)
    {
        // A chord's pen is turned a little from the curve's, which can show, most of all at a butt end.
        let error: Double = piece.controlLength / (low == 0 || high == 1 ? 2 : 16)
        if high - low > 0x1p-12, error > max(tolerance, curve.controlLength * 1e-5) {
            trace(curve, from: low, to: (low + high) / 2, tolerance: tolerance)
            trace(curve, from: (low + high) / 2, to: high, tolerance: tolerance)
        } else if let direction: Vector = (piece.end - piece.start).direction {
            pivot(at: piece.start, to: direction)
            line(to: piece.end + side(direction))
        }
    }
}
