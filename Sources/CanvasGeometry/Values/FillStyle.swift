/// How a path is filled.
public struct FillStyle: Hashable, Sendable {
    /// Whether the even-odd rule decides what is inside, in place of the non-zero rule.
    public var isEOFilled: Bool
    public var isAntialiased: Bool

    @inlinable public init(eoFill: Bool = false, antialiased: Bool = true) {
        isEOFilled = eoFill
        isAntialiased = antialiased
    }
}
