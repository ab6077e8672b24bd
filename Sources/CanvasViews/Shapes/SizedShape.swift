/// A shape that is given a rectangle of a fixed size, at its frame's origin. Layout does not change.
struct SizedShape<Content: Shape>: Shape {
    var shape: Content
    var size: CGSize

    static var role: ShapeRole { Content.role }

    var animatableData: AnimatablePair<Content.AnimatableData, CGSize.AnimatableData> {
        get { AnimatablePair(shape.animatableData, size.animatableData) }
        set { (shape.animatableData, size.animatableData) = (newValue.first, newValue.second) }
    }

    func path(in rect: CGRect) -> Path { shape.path(in: CGRect(origin: rect.origin, size: size)) }
}

extension Shape {
    public func size(_ size: CGSize) -> some Shape { SizedShape(shape: self, size: size) }

    public func size(width: CGFloat, height: CGFloat) -> some Shape { size(CGSize(width: width, height: height)) }
}
