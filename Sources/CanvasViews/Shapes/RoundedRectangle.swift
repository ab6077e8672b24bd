/// A rectangle with four equal rounded corners.
public struct RoundedRectangle: InsettableShape, ConcentricShape, Equatable, Sendable {
    public var cornerSize: CGSize
    public var style: RoundedCornerStyle

    public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        self.cornerSize = cornerSize
        self.style = style
    }

    public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
    }

    public var animatableData: CGSize.AnimatableData {
        get { cornerSize.animatableData }
        set { cornerSize.animatableData = newValue }
    }

    public func path(in rect: CGRect) -> Path { path(in: rect, insetBy: 0) }

    func path(in rect: CGRect, insetBy amount: CGFloat) -> Path {
        let corner: CGSize = CGSize(width: cornerSize.width - amount, height: cornerSize.height - amount)
        return Path(roundedRect: rect, cornerSize: corner, style: style)
    }

    public func inset(by amount: CGFloat) -> some InsettableShape { ConcentricInset(base: self, amount: amount) }
}

extension Shape where Self == RoundedRectangle {
    public static func rect(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) -> RoundedRectangle {
        RoundedRectangle(cornerSize: cornerSize, style: style)
    }

    public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> RoundedRectangle {
        RoundedRectangle(cornerRadius: cornerRadius, style: style)
    }
}
