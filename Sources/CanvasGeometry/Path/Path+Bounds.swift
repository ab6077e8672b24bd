import Foundation

extension Path {
    /// Quick bounds that include the control points: `.null` for an empty path, and nil if a number is not finite.
    ///
    /// The width or height is infinite when finite points lie further apart than a `Double` can hold.
    @inlinable package var controlBounds: CGRect? {
        switch storage {
        case .rectangle(let rect), .ellipse(let rect):
            let far: CGPoint = CGPoint(inlineX: rect.origin.x + rect.size.width, y: rect.origin.y + rect.size.height)
            return far.hasFiniteCoordinates ? rect : nil
        case .elements:
            return controlBoundsOfList
        }
    }

    @usableFromInline var controlBoundsOfList: CGRect? {
        var box: Box = .empty
        // Zero times a finite number is zero, and NaN otherwise, so one sum checks every coordinate.
        var check: Vector = .zero
        for element in list {
            element.forEachPoint { point in
                box.include(Vector(point))
                check = check + Vector(point) * 0
            }
        }
        return check.isFinite ? box.rect : nil
    }
}
