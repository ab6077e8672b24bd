/// A path that has been measured once, so that each question about places along it takes logarithmic time.
///
///     let measure = PathMeasure(track)
///     let beads = (0..<100).compactMap { measure.point(atFraction: CGFloat($0) / 100) }
///
/// Distances run through all subpaths in order, with their closing lines and without the gaps between them. Distances
/// and fractions are clamped to the path, and NaN counts as 0. A segment with a NaN or infinite point is left out.
public struct PathMeasure: Sendable {
    private let ruler: Ruler
    private let tree: BoxTree

    /// Measures `path`, in O(*n* log *n*) time for *n* segments.
    public init(_ path: Path) {
        ruler = Ruler(path)
        tree = BoxTree(ruler.map { $0.isFinite ? $0.controlBox : .empty })
    }

    /// The arc length of all subpaths together.
    public var length: CGFloat { CGFloat(ruler.length) }

    /// Whether the path is a single closed subpath, so that its end leads on to its start.
    public var isClosed: Bool { ruler.isOneLoop }

    /// The point at a distance along the path, or nil for an empty path.
    public func point(atDistance distance: CGFloat) -> CGPoint? { ruler.point(at: distance.native) }

    /// The point a fraction of the way along the path, or nil for an empty path.
    public func point(atFraction fraction: CGFloat) -> CGPoint? { point(atDistance: fraction * length) }

    /// The direction of travel at a distance along the path, as a vector of length 1.
    ///
    /// At a corner it is the direction that leaves the corner. A path without length gives nil.
    public func tangent(atDistance distance: CGFloat) -> CGVector? { ruler.tangent(at: distance.native) }

    /// The direction of travel a fraction of the way along the path, as ``tangent(atDistance:)`` gives it.
    public func tangent(atFraction fraction: CGFloat) -> CGVector? { tangent(atDistance: fraction * length) }

    /// The part between two fractions of the length, as ``Path/trimmedPath(from:to:)`` gives it.
    public func trimmedPath(from: CGFloat, to: CGFloat) -> Path { ruler.part(fromFraction: from.native, to: to.native) }

    /// The point of the path's line that is nearest to `point`. It is nil if the path is empty or `point` is not finite.
    public func nearestPoint(to point: CGPoint) -> CGPoint? {
        guard point.hasFiniteCoordinates else { return nil }
        return (place(nearestTo: point).map { ruler[$0.index].point(at: $0.parameter) } ?? ruler.start)?.point
    }

    /// The fraction of the length at which the path comes nearest to `point`.
    ///
    /// It is nil if the path has no length or `point` is not finite.
    public func fraction(nearestTo point: CGPoint) -> CGFloat? {
        guard point.hasFiniteCoordinates, ruler.length > 0 else { return nil }
        return place(nearestTo: point).map { CGFloat(min(ruler.distance(to: $0) / ruler.length, 1)) }
    }

    private func place(nearestTo point: CGPoint) -> Ruler.Place? {
        var best: (place: Ruler.Place?, distance: Double) = (nil, .infinity)
        tree.searchNearest(to: Vector(point)) { index in
            let (parameter, distance): (Double, Double) = ruler[index].nearest(to: Vector(point))
            if distance < best.distance { best = ((index, parameter), distance) }
            return distance
        }
        return best.place
    }
}
