/// The largest circle that fits in the middle of its frame.
public struct Circle: InsettableShape, ConcentricShape, Equatable, Sendable {
    public typealias AnimatableData = EmptyAnimatableData

    public init() {}

    public func path(in rect: CGRect) -> Path {
        guard !rect.isNull else { return Path() }
        let side: CGFloat = min(rect.width, rect.height)
        return Path(ellipseIn: CGRect(x: rect.midX - side / 2, y: rect.midY - side / 2, width: side, height: side))
    }

    /// A square of the smaller side that is proposed, or of 10 if neither is.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        let side: CGFloat = min(proposal.width ?? proposal.height ?? 10, proposal.height ?? .infinity)
        return CGSize(width: side, height: side)
    }

    public func inset(by amount: CGFloat) -> some InsettableShape { ConcentricInset(base: self, amount: amount) }
}

extension Shape where Self == Circle {
    public static var circle: Circle { Circle() }
}
