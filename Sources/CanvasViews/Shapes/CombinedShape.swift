/// A shape made by a boolean operation on two others, both laid out in its rectangle.
struct CombinedShape<First: Shape, Second: Shape>: Shape {
    var first: First
    var second: Second
    let operation: BooleanOperation
    let eoFill: Bool

    static var role: ShapeRole { First.role }
    var layoutDirectionBehavior: LayoutDirectionBehavior { first.layoutDirectionBehavior }

    var animatableData: AnimatablePair<First.AnimatableData, Second.AnimatableData> {
        get { AnimatablePair(first.animatableData, second.animatableData) }
        set { (first.animatableData, second.animatableData) = (newValue.first, newValue.second) }
    }

    func path(in rect: CGRect) -> Path {
        let (one, other): (Path, Path) = (first.path(in: rect), second.path(in: rect))
        return switch operation {
        case .union: one.union(other, eoFill: eoFill)
        case .intersection: one.intersection(other, eoFill: eoFill)
        case .subtraction: one.subtracting(other, eoFill: eoFill)
        case .symmetricDifference: one.symmetricDifference(other, eoFill: eoFill)
        case .lineIntersection: one.lineIntersection(other, eoFill: eoFill)
        case .lineSubtraction: one.lineSubtraction(other, eoFill: eoFill)
        }
    }

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { first.sizeThatFits(proposal) }
}

enum BooleanOperation {
    case union, intersection, subtraction, symmetricDifference, lineIntersection, lineSubtraction
}

extension Shape {
    public func union<Other: Shape>(_ other: Other, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other, operation: .union, eoFill: eoFill)
    }

    public func intersection<Other: Shape>(_ other: Other, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other, operation: .intersection, eoFill: eoFill)
    }

    public func subtracting<Other: Shape>(_ other: Other, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other, operation: .subtraction, eoFill: eoFill)
    }

    public func symmetricDifference<Other: Shape>(_ other: Other, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other, operation: .symmetricDifference, eoFill: eoFill)
    }

    public func lineIntersection<Other: Shape>(_ other: Other, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other, operation: .lineIntersection, eoFill: eoFill)
    }

    public func lineSubtraction<Other: Shape>(_ other: Other, eoFill: Bool = false) -> some Shape {
        CombinedShape(first: self, second: other, operation: .lineSubtraction, eoFill: eoFill)
    }
}
