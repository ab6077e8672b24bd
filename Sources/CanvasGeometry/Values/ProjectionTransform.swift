import Foundation

/// A 3×3 matrix that multiplies the row (x, y, 1), for perspective as well as affine transforms.
public struct ProjectionTransform: Hashable, Sendable {
    public var m11: CGFloat = 1, m12: CGFloat = 0, m13: CGFloat = 0
    public var m21: CGFloat = 0, m22: CGFloat = 1, m23: CGFloat = 0
    public var m31: CGFloat = 0, m32: CGFloat = 0, m33: CGFloat = 1

    /// The identity.
    public init() {}

    public init(_ transform: CGAffineTransform) {
        (m11, m12) = (transform.a, transform.b)
        (m21, m22) = (transform.c, transform.d)
        (m31, m32) = (transform.tx, transform.ty)
    }

    public var isIdentity: Bool { self == ProjectionTransform() }
    public var isAffine: Bool { m13.isZero && m23.isZero && m33.native == 1 }

    /// The matrix without its perspective column, which is all of it when `isAffine`.
    package var affinePart: CGAffineTransform { CGAffineTransform(m11, m12, m21, m22, m31, m32) }

    /// Replaces the transform by its inverse and returns true, or leaves it and returns false if it has none.
    public mutating func invert() -> Bool {
        let first: Row = Row(x: m11, y: m12, w: m13)
        let second: Row = Row(x: m21, y: m22, w: m23)
        let third: Row = Row(x: m31, y: m32, w: m33)
        let (left, middle, right): (Row, Row, Row) = (second.cross(third), third.cross(first), first.cross(second))
        let determinant: CGFloat = first.dot(left.x, left.y, left.w)
        guard determinant.isFinite, !determinant.isZero else { return false }
        (m11, m21, m31) = left.divided(by: determinant)
        (m12, m22, m32) = middle.divided(by: determinant)
        (m13, m23, m33) = right.divided(by: determinant)
        return true
    }

    /// The transform that undoes this one, or this one unchanged if none does.
    public func inverted() -> ProjectionTransform {
        var result: ProjectionTransform = self
        _ = result.invert()
        return result
    }

    /// The transform that applies this one first and `next` second.
    public func concatenating(_ next: ProjectionTransform) -> ProjectionTransform {
        var result: ProjectionTransform = ProjectionTransform()
        (result.m11, result.m12, result.m13) = next.map(Row(x: m11, y: m12, w: m13))
        (result.m21, result.m22, result.m23) = next.map(Row(x: m21, y: m22, w: m23))
        (result.m31, result.m32, result.m33) = next.map(Row(x: m31, y: m32, w: m33))
        return result
    }

    fileprivate func map(_ row: Row) -> (x: CGFloat, y: CGFloat, w: CGFloat) {
        (row.dot(m11, m21, m31), row.dot(m12, m22, m32), row.dot(m13, m23, m33))
    }
}

private struct Row {
    let x: CGFloat, y: CGFloat, w: CGFloat

    func dot(_ first: CGFloat, _ second: CGFloat, _ third: CGFloat) -> CGFloat {
        let planar: CGFloat = x * first + y * second
        return planar + w * third
    }

    func cross(_ other: Row) -> Row {
        Row(x: dot(0, other.w, -other.y), y: dot(-other.w, 0, other.x), w: dot(other.y, -other.x, 0))
    }

    func divided(by divisor: CGFloat) -> (CGFloat, CGFloat, CGFloat) { (x / divisor, y / divisor, w / divisor) }
}

extension CGPoint {
    public func applying(_ transform: ProjectionTransform) -> CGPoint {
        let mapped: (x: CGFloat, y: CGFloat, w: CGFloat) = transform.map(Row(x: x, y: y, w: 1))
        return CGPoint(inlineX: mapped.x / mapped.w, y: mapped.y / mapped.w)
    }
}
