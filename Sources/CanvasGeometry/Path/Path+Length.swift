import Foundation

extension Path {
    /// The arc length of all subpaths together, with their closing lines.
    ///
    /// A segment with a NaN or infinite point counts for nothing.
    /// - Complexity: O(*n*) in the number of segments.
    public var length: CGFloat {
        var total: Double = 0
        forEachSegment { total += $0.length }
        return CGFloat(total)
    }

    /// The point a fraction of the way along the path by length, or nil for an empty path.
    ///
    /// The fraction is clamped to `0...1`.
    /// - Complexity: O(*n*) in the number of segments.
    public func point(atFraction fraction: CGFloat) -> CGPoint? {
        guard let place: Place = place(atFraction: fraction.native) else { return elements.first?.endPoint }
        return place.segment.point(at: place.parameter).point
    }

    /// The direction of travel a fraction of the way along the path, as a vector of length 1.
    ///
    /// The fraction is clamped to `0...1`. At a corner it is the direction that leaves the corner. A path without
    /// length gives nil.
    /// - Complexity: O(*n*) in the number of segments.
    public func tangent(atFraction fraction: CGFloat) -> CGVector? {
        place(atFraction: fraction.native)
            .flatMap { $0.segment.direction(at: $0.parameter) }
            .map { CGVector(dx: $0.x, dy: $0.y) }
    }

    /// The part of the path between two fractions of its length.
    ///
    /// Fractions are clamped to `0...1`, and an empty range gives an empty path. Only a subpath that is kept whole
    /// stays closed.
    /// - Complexity: O(*n*) in the number of segments.
    public func trimmedPath(from: CGFloat, to: CGFloat) -> Path {
        guard from.native < to.native, from.native < 1, to.native > 0 else { return Path() }
        if from.native <= 0 && to.native >= 1 { return self }
        let marks: [Double] = distancesToSegments
        let total: Double = marks[marks.count - 1]
        let low: Double = Swift.max(from.native, 0) * total
        let high: Double = Swift.min(to.native, 1) * total
        var result: Path = Path()
        var index: Int = 0
        forEachSubpath { subpath in
            var next: Int = index
            subpath.forEachSegment { _ in next += 1 }
            defer { index = next }
            if marks[index] >= low && marks[next] <= high { return subpath.append(to: &result) }
            var hasBegun: Bool = false
            subpath.forEachSegment { segment in
                let (before, after): (Double, Double) = (marks[index], marks[index + 1])
                index += 1
                guard after > low, before < high else { return }
                let first: Double = segment.parameter(after: low - before)
                let last: Double = after <= high ? 1 : segment.parameter(after: high - before)
                let piece: Segment = before >= low && after <= high ? segment : segment.part(from: first, to: last)
                if !hasBegun { result.move(to: piece.start.point) }
                hasBegun = true
                result.append(piece.element)
            }
        }
        return result
    }

    private typealias Place = (segment: Segment, parameter: Double)

    /// The distance along the path to the start of each segment, and then to the end.
    private var distancesToSegments: [Double] {
        var total: Double = 0
        var marks: [Double] = [0]
        marks.reserveCapacity(list.count + 1)
        forEachSegment { segment in
            total += segment.length
            marks.append(total)
        }
        return marks
    }

    private func place(atFraction fraction: Double) -> Place? {
        let marks: [Double] = distancesToSegments
        let target: Double = fraction > 0 ? fraction * marks[marks.count - 1] : 0
        var found: (segment: Segment, index: Int)?
        var index: Int = 0
        forEachSegment { segment in
            if marks[index] <= target && marks[index] < marks[index + 1] { found = (segment, index) }
            index += 1
        }
        guard let found else { return nil }
        let isPastEnd: Bool = target >= marks[found.index + 1]
        return (found.segment, isPastEnd ? 1 : found.segment.parameter(after: target - marks[found.index]))
    }
}
