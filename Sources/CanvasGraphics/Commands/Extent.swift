import CanvasGeometry
import CanvasRaster

/// Bounds kept as edges, which stay meaningful for vast geometry where a width would overflow.
struct Extent: Sendable {
    var minX: Double
    var minY: Double
    var maxX: Double
    var maxY: Double

    static var empty: Extent { Extent(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity) }
    static var everything: Extent { Extent(minX: -1e300, minY: -1e300, maxX: 1e300, maxY: 1e300) }

    var isEmpty: Bool { !(minX <= maxX && minY <= maxY) }

    /// The largest distance of an edge from the origin.
    var magnitude: Double { max(max(-minX, maxX), max(-minY, maxY)) }

    var rect: CGRect { isEmpty ? .null : CGRect(x: minX, y: minY, width: maxX - minX, height: maxY - minY) }

    /// The pixels that the extent touches. Rounding noise at an edge does not add a row.
    var pixels: PixelRect {
        func whole(_ value: Double) -> Int { Int(min(max(value, -1e9), 1e9) + 1e9) - 1_000_000_000 }

        guard !isEmpty else { return PixelRect(width: 0, height: 0) }
        return PixelRect(
            minX: whole(minX + 1e-4), minY: whole(minY + 1e-4), maxX: -whole(1e-4 - maxX), maxY: -whole(1e-4 - maxY))
    }

    func intersection(_ other: Extent) -> Extent {
        Extent(
            minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX),
            maxY: min(maxY, other.maxY))
    }

    func union(_ other: Extent) -> Extent {
        if isEmpty || other.isEmpty { return isEmpty ? other : self }
        return Extent(
            minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX),
            maxY: max(maxY, other.maxY))
    }

    func contains(_ other: Extent) -> Bool {
        other.minX >= minX && other.maxX <= maxX && other.minY >= minY && other.maxY <= maxY
    }

    func expanded(by margin: SIMD2<Double>) -> Extent {
        isEmpty
            ? self : Extent(minX: minX - margin.x, minY: minY - margin.y, maxX: maxX + margin.x, maxY: maxY + margin.y)
    }

    func expanded(by margin: Double) -> Extent { expanded(by: SIMD2<Double>(margin, margin)) }

    func offset(by shift: SIMD2<Double>) -> Extent {
        Extent(minX: minX + shift.x, minY: minY + shift.y, maxX: maxX + shift.x, maxY: maxY + shift.y)
    }

    @inline(__always)
    func applying(_ transform: CGAffineTransform) -> Extent {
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
    func applying(_ projection: ProjectionTransform) -> Extent {
        guard !isEmpty else { return self }
        var result: Extent = .empty
        for (x, y) in [(minX, minY), (maxX, minY), (minX, maxY), (maxX, maxY)] {
            let depth: Double = projection.m13.native * x + projection.m23.native * y + projection.m33.native
            let corner: CGPoint = CGPoint(x: x, y: y).applying(projection)
            guard depth > 0, corner.hasFiniteCoordinates else { return .everything }
            result = result.union(Extent(CGRect(origin: corner, size: .zero)))
        }
        return result
    }
}

extension Extent {
    /// The extent of a rectangle that has no negative side.
    @inline(__always)
    init(_ rect: CGRect) {
        let left: Double = rect.origin.x.native
        let top: Double = rect.origin.y.native
        self.init(minX: left, minY: top, maxX: left + rect.size.width.native, maxY: top + rect.size.height.native)
        if left == .infinity { self = .empty }
    }

    init(_ rect: PixelRect) {
        self.init(minX: Double(rect.minX), minY: Double(rect.minY), maxX: Double(rect.maxX), maxY: Double(rect.maxY))
    }
}
