import Foundation

/// Bounds kept as edges, which stay meaningful for vast geometry where a width would overflow. It includes its
/// edges.
@usableFromInline package struct Extent: Sendable {
    @usableFromInline package var minX: Double
    @usableFromInline package var minY: Double
    @usableFromInline package var maxX: Double
    @usableFromInline package var maxY: Double

    @inlinable package init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
        (self.minX, self.minY, self.maxX, self.maxY) = (minX, minY, maxX, maxY)
    }

    /// The extent of a rectangle that has no negative side.
    @inline(__always)
    @inlinable package init(_ rect: CGRect) {
        let left: Double = rect.origin.x.native
        let top: Double = rect.origin.y.native
        self.init(minX: left, minY: top, maxX: left + rect.size.width.native, maxY: top + rect.size.height.native)
        if left == .infinity { self = .empty }
    }

    @inlinable package static var empty: Extent {
        Extent(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity)
    }
    @inlinable package static var everything: Extent { Extent(minX: -1e300, minY: -1e300, maxX: 1e300, maxY: 1e300) }
    /// Where coordinates are small enough to be multiplied.
    static var world: Extent { Extent(minX: -1e100, minY: -1e100, maxX: 1e100, maxY: 1e100) }

    @inlinable package var isEmpty: Bool { !(minX <= maxX && minY <= maxY) }

    /// The largest distance of an edge from the origin.
    @inlinable package var magnitude: Double { max(max(-minX, maxX), max(-minY, maxY)) }

    @inlinable package var rect: CGRect {
        if isEmpty { return .null }
        return CGRect(
            inlineX: CGFloat(minX), y: CGFloat(minY), width: CGFloat(maxX - minX), height: CGFloat(maxY - minY))
    }

    @inlinable package func intersection(_ other: Extent) -> Extent {
        Extent(
            minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX),
            maxY: min(maxY, other.maxY))
    }

    @inlinable package func union(_ other: Extent) -> Extent {
        if isEmpty || other.isEmpty { return isEmpty ? other : self }
        return Extent(
            minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX),
            maxY: max(maxY, other.maxY))
    }

    // Testing both corners as points, with eight comparisons, crashes Swift 6.3.1's vectoriser.
    @inlinable package func contains(_ other: Extent) -> Bool {
        other.minX >= minX && other.maxX <= maxX && other.minY >= minY && other.maxY <= maxY
    }

    @inlinable package func expanded(by margin: SIMD2<Double>) -> Extent {
        isEmpty
            ? self : Extent(minX: minX - margin.x, minY: minY - margin.y, maxX: maxX + margin.x, maxY: maxY + margin.y)
    }

    @inlinable package func expanded(by margin: Double) -> Extent { expanded(by: SIMD2<Double>(margin, margin)) }

    @inlinable package func offset(by shift: SIMD2<Double>) -> Extent {
        Extent(minX: minX + shift.x, minY: minY + shift.y, maxX: maxX + shift.x, maxY: maxY + shift.y)
    }

    @inline(__always)
    @inlinable package func applying(_ transform: CGAffineTransform) -> Extent {
        @inline(__always)
        func range(_ across: CGFloat, _ down: CGFloat, _ offset: CGFloat) -> (Double, Double) {
            let (left, right): (Double, Double) = (across.native * minX, across.native * maxX)
            let (top, bottom): (Double, Double) = (down.native * minY, down.native * maxY)
            return (
                offset.native + min(left, right) + min(top, bottom), offset.native + max(left, right) + max(top, bottom)
            )
        }

        if isEmpty { return self }
        let (left, right): (Double, Double) = range(transform.a, transform.c, transform.tx)
        let (top, bottom): (Double, Double) = range(transform.b, transform.d, transform.ty)
        return (left + right + top + bottom).isFinite
            ? Extent(minX: left, minY: top, maxX: right, maxY: bottom) : .everything
    }

    /// The extent in perspective. Once a corner passes behind the eye, it could be anywhere.
    package func applying(_ projection: ProjectionTransform) -> Extent {
        guard !isEmpty else { return self }
        var result: Extent = .empty
        for (x, y) in [(minX, minY), (maxX, minY), (minX, maxY), (maxX, maxY)] {
            let depth: Double = projection.m13.native * x + projection.m23.native * y + projection.m33.native
            let corner: CGPoint = CGPoint(x: x, y: y).applying(projection)
            guard depth > 0, corner.hasFiniteCoordinates else { return .everything }
            result.include(Vector(corner))
        }
        return result
    }
}

extension Extent {
    init(low: Vector, high: Vector) { self.init(minX: low.x, minY: low.y, maxX: high.x, maxY: high.y) }

    @inlinable package init(holding one: Vector, _ other: Vector) {
        self.init(
            minX: min(one.x, other.x), minY: min(one.y, other.y), maxX: max(one.x, other.x), maxY: max(one.y, other.y))
    }

    var low: Vector { Vector(x: minX, y: minY) }
    var high: Vector { Vector(x: maxX, y: maxY) }

    /// Grows to hold `point`. A NaN coordinate is ignored.
    mutating func include(_ point: Vector) {
        (minX, minY) = (point.x < minX ? point.x : minX, point.y < minY ? point.y : minY)
        (maxX, maxY) = (point.x > maxX ? point.x : maxX, point.y > maxY ? point.y : maxY)
    }

    func contains(_ point: Vector) -> Bool { point.x >= minX && point.x <= maxX && point.y >= minY && point.y <= maxY }

    func intersects(_ other: Extent) -> Bool {
        other.maxX >= minX && other.minX <= maxX && other.maxY >= minY && other.minY <= maxY
    }

    /// The point of the extent that is nearest to `point`.
    func clamp(_ point: Vector) -> Vector {
        Vector(x: min(max(point.x, minX), maxX), y: min(max(point.y, minY), maxY))
    }
}
