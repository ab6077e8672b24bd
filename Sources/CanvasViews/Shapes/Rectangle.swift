/// A rectangle that fills its frame.
public struct Rectangle: InsettableShape, ConcentricShape, Equatable, Sendable {
    public typealias AnimatableData = EmptyAnimatableData

    public init() {}

    public func path(in rect: CGRect) -> Path { Path(rect) }

    public func inset(by amount: CGFloat) -> some InsettableShape { ConcentricInset(base: self, amount: amount) }
}

extension Shape where Self == Rectangle {
    public static var rect: Rectangle { Rectangle() }
}
