import Foundation

extension Path {
    /// The smallest rectangle that holds the path, without its control points. It is `.null` for an empty path.
    public var boundingRect: CGRect {
        switch primitive {
        case .rectangle(let rect), .ellipse(let rect): return rect
        case .wholeTurn, nil: break
        }
        var box: Extent = .empty
        forEachSubpath { subpath in
            box.include(subpath.start)
            subpath.forEachSegment { $0.extend(&box) }
        }
        return box.rect
    }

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
        var box: Extent = .empty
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

extension Segment {
    /// Grows a box that holds the start until it holds the whole segment.
    fileprivate func extend(_ box: inout Extent) {
        box.include(end)
        guard kind != .line, !(box.contains(control1) && box.contains(control2)) else { return }
        forEachTurn { box.include(point(at: $0)) }
    }
}
