import Foundation

extension Path {
    /// Whether filling the path would cover `point`. Open subpaths count as closed, and the outline as inside.
    public func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool {
        let target: Vector = Vector(point)
        guard target.isFinite else { return false }
        let window: Window = Window(
            Extent(low: target, high: target).expanded(by: Swift.max(target.magnitude, 1) * 1e-12))
        var winding: Int = 0
        var isOnOutline: Bool = false
        forEachSegment(alwaysClosing: true) { segment in
            guard segment.isFinite else { return }
            window.cut(segment) { piece, isNear in
                if isNear { isOnOutline = true }
                // Count the crossings of a ray that runs to the right.
                guard piece.start.x > target.x, (piece.start.y <= target.y) != (piece.end.y <= target.y) else { return }
                winding += piece.start.y <= target.y ? 1 : -1
            }
        }
        return isOnOutline || (eoFill ? !winding.isMultiple(of: 2) : winding != 0)
    }
}
