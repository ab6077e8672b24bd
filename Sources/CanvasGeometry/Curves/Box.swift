import Foundation

/// A rectangle kept as two corners, so that vast coordinates cannot overflow a width. It includes its edges.
struct Box {
    var low: Vector
    var high: Vector

    /// The box that holds nothing.
    static var empty: Box { Box(low: Vector(x: .infinity, y: .infinity), high: Vector(x: -.infinity, y: -.infinity)) }

    static var everything: Box { Box(low: empty.high, high: empty.low) }

    var isEmpty: Bool { !(low.x <= high.x && low.y <= high.y) }

    var rect: CGRect {
        if isEmpty { return .null }
        let size: CGPoint = (high - low).point
        return CGRect(inlineX: CGFloat(low.x), y: CGFloat(low.y), width: size.x, height: size.y)
    }

    /// Grows to hold `point`. A NaN coordinate is ignored.
    mutating func include(_ point: Vector) {
        low = Vector(x: point.x < low.x ? point.x : low.x, y: point.y < low.y ? point.y : low.y)
        high = Vector(x: point.x > high.x ? point.x : high.x, y: point.y > high.y ? point.y : high.y)
    }

    func expanded(by margin: Double) -> Box {
        let step: Vector = Vector(x: margin, y: margin)
        return Box(low: low - step, high: high + step)
    }

    func contains(_ point: Vector) -> Bool {
        point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y
    }

    // Testing both corners as points, with eight comparisons, crashes Swift 6.3.1's vectoriser.
    func contains(_ other: Box) -> Bool {
        other.low.x >= low.x && other.high.x <= high.x && other.low.y >= low.y && other.high.y <= high.y
    }

    func intersects(_ other: Box) -> Bool {
        other.high.x >= low.x && other.low.x <= high.x && other.high.y >= low.y && other.low.y <= high.y
    }

    /// The point of the box that is nearest to `point`.
    func clamp(_ point: Vector) -> Vector {
        Vector(x: min(max(point.x, low.x), high.x), y: min(max(point.y, low.y), high.y))
    }
}

extension Box {
    /// The box of a rectangle that has no negative side.
    init(_ rect: CGRect) {
        let origin: Vector = Vector(rect.origin)
        self.init(low: origin, high: origin + Vector(x: rect.size.width.native, y: rect.size.height.native))
    }
}
