/// A rectangle whose shorter sides are fully rounded.
public struct Capsule: InsettableShape, ConcentricShape, Equatable, Sendable {
    public typealias AnimatableData = EmptyAnimatableData

    public var style: RoundedCornerStyle

    public init(style: RoundedCornerStyle = .continuous) { self.style = style }

    public func path(in rect: CGRect) -> Path { Path(roundedRect: rect, cornerRadius: .infinity, style: style) }

    public func inset(by amount: CGFloat) -> some InsettableShape { ConcentricInset(base: self, amount: amount) }
}

extension Shape where Self == Capsule {
    public static var capsule: Capsule { Capsule() }

    public static func capsule(style: RoundedCornerStyle) -> Capsule { Capsule(style: style) }
}
