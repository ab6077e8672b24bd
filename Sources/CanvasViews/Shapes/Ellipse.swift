/// An ellipse that touches all four sides of its frame.
public struct Ellipse: InsettableShape, ConcentricShape, Equatable, Sendable {
    public typealias AnimatableData = EmptyAnimatableData

    public init() {}

    public func path(in rect: CGRect) -> Path { Path(ellipseIn: rect) }

    public func inset(by amount: CGFloat) -> some InsettableShape { ConcentricInset(base: self, amount: amount) }
}

extension Shape where Self == Ellipse {
    public static var ellipse: Ellipse { Ellipse() }
}
