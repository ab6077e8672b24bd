import Foundation

/// A matrix that maps (x, y) to (ax + cy + tx, bx + dy + ty).
public struct CGAffineTransform: Hashable, Codable, Sendable {
    public var a: CGFloat
    public var b: CGFloat
    public var c: CGFloat
    public var d: CGFloat
    public var tx: CGFloat
    public var ty: CGFloat

    @inlinable public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.tx = tx
        self.ty = ty
    }

    @inlinable public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
        self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
    }

    /// The matrix of zeros, as in Core Graphics. It is not the identity.
    @inlinable public init() { self.init(0, 0, 0, 0, 0, 0) }
    @inlinable public init(translationX x: CGFloat, y: CGFloat) { self.init(1, 0, 0, 1, x, y) }
    @inlinable public init(scaleX x: CGFloat, y: CGFloat) { self.init(x, 0, 0, y, 0, 0) }

    /// A turn by `angle` radians, clockwise on screen.
    @inlinable public init(rotationAngle angle: CGFloat) {
        let sine: CGFloat = CGFloat(sin(angle.native))
        let cosine: CGFloat = CGFloat(cos(angle.native))
        self.init(cosine, sine, -sine, cosine, 0, 0)
    }

    @inlinable public static var identity: CGAffineTransform { CGAffineTransform(scaleX: 1, y: 1) }
    @inlinable public var isIdentity: Bool { self == .identity }

    @inlinable public static func == (left: CGAffineTransform, right: CGAffineTransform) -> Bool {
        guard left.a.native == right.a.native, left.b.native == right.b.native else { return false }
        guard left.c.native == right.c.native, left.d.native == right.d.native else { return false }
        return left.tx.native == right.tx.native && left.ty.native == right.ty.native
    }

    /// The factor by which areas grow; negative for a mirror image.
    @inlinable package var determinant: CGFloat { a * d - b * c }

    /// The most that any length grows.
    @inlinable package var largestScale: Double {
        if b.native == 0 && c.native == 0 { return max(abs(a.native), abs(d.native)) }
        return (hypot(a.native + d.native, b.native - c.native) + hypot(a.native - d.native, b.native + c.native)) / 2
    }

    @inlinable @inline(__always)
    package func map(_ point: SIMD2<Double>) -> SIMD2<Double> {
        let across: SIMD2<Double> = SIMD2(a.native, b.native) * point.x
        return across + SIMD2(c.native, d.native) * point.y + SIMD2(tx.native, ty.native)
    }

    @inlinable @inline(__always)
    package func map(_ point: CGPoint) -> SIMD2<Double> { map(point.pair) }

    /// The transform that applies this one first and `next` second.
    @inlinable @inline(__always)
    public func concatenating(_ next: CGAffineTransform) -> CGAffineTransform {
        let xAxis: CGPoint = next.mapVector(x: a, y: b)
        let yAxis: CGPoint = next.mapVector(x: c, y: d)
        let origin: CGPoint = CGPoint(inlineX: tx, y: ty).applying(next)
        return CGAffineTransform(xAxis.x, xAxis.y, yAxis.x, yAxis.y, origin.x, origin.y)
    }

    /// The transform that translates first and applies this one second.
    @inlinable public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        let origin: CGPoint = CGPoint(inlineX: x, y: y).applying(self)
        return CGAffineTransform(a, b, c, d, origin.x, origin.y)
    }

    /// The transform that scales first and applies this one second.
    @inlinable public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        CGAffineTransform(a * x, b * x, c * y, d * y, tx, ty)
    }

    /// The transform that turns by `angle` radians first and applies this one second.
    @inlinable public func rotated(by angle: CGFloat) -> CGAffineTransform {
        CGAffineTransform(rotationAngle: angle).concatenating(self)
    }

    /// The transform that undoes this one, or this one unchanged if none does.
    @inlinable public func inverted() -> CGAffineTransform {
        let scale: CGFloat = determinant
        guard scale.native != 0 else { return self }
        let linear: CGAffineTransform = CGAffineTransform(d / scale, -b / scale, -c / scale, a / scale, 0, 0)
        return linear.translatedBy(x: -tx, y: -ty)
    }

    /// The same transform with `anchor` in place of the origin as its fixed point.
    @inlinable package func anchored(at anchor: CGPoint) -> CGAffineTransform {
        var result: CGAffineTransform = translatedBy(x: -anchor.x, y: -anchor.y)
        result.tx += anchor.x
        result.ty += anchor.y
        return result
    }

    @inlinable func mapVector(x: CGFloat, y: CGFloat) -> CGPoint {
        let mappedX: Double = a.native * x.native + c.native * y.native
        let mappedY: Double = b.native * x.native + d.native * y.native
        return CGPoint(inlineX: CGFloat(mappedX), y: CGFloat(mappedY))
    }
}

extension CGPoint {
    @inlinable public func applying(_ transform: CGAffineTransform) -> CGPoint {
        let mapped: CGPoint = transform.mapVector(x: x, y: y)
        return CGPoint(inlineX: mapped.x + transform.tx, y: mapped.y + transform.ty)
    }
}

extension CGSize {
    /// The size mapped as a vector, so translation has no effect.
    @inlinable public func applying(_ transform: CGAffineTransform) -> CGSize {
        let mapped: CGPoint = transform.mapVector(x: width, y: height)
        return CGSize(width: mapped.x, height: mapped.y)
    }
}

extension CGRect {
    /// The smallest rectangle that holds the four mapped corners. The null rectangle stays null.
    @inlinable public func applying(_ transform: CGAffineTransform) -> CGRect {
        guard let rect: CGRect = standardizedUnlessNull else { return self }
        let corner: CGPoint = rect.origin.applying(transform)
        let across: CGPoint = transform.mapVector(x: rect.size.width, y: 0)
        let down: CGPoint = transform.mapVector(x: 0, y: rect.size.height)
        let left: Double = Swift.min(across.x.native, 0) + Swift.min(down.x.native, 0)
        let top: Double = Swift.min(across.y.native, 0) + Swift.min(down.y.native, 0)
        let width: Double = across.x.native.magnitude + down.x.native.magnitude
        let height: Double = across.y.native.magnitude + down.y.native.magnitude
        return CGRect(
            inlineX: corner.x + CGFloat(left), y: corner.y + CGFloat(top), width: CGFloat(width),
            height: CGFloat(height))
    }
}
