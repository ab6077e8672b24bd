/// UIKit's insets. It is a type apart because programs often declare `EdgeInsets.zero` themselves.
public struct NSDirectionalEdgeInsets: Equatable, Sendable {
    public static let zero: Self = Self(top: 0, leading: 0, bottom: 0, trailing: 0)

    public var top: CGFloat
    public var leading: CGFloat
    public var bottom: CGFloat
    public var trailing: CGFloat

    public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
        (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
    }
}

extension EdgeInsets {
    public init(_ insets: NSDirectionalEdgeInsets) {
        self.init(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
    }
}
