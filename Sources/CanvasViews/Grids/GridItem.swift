/// A column of a `LazyVGrid`, or a row of a `LazyHGrid`.
public struct GridItem: Equatable, Sendable {
    public enum Size: Equatable, Sendable {
        case fixed(CGFloat)
        case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
        /// As many tracks as fit in the space of one flexible track.
        case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
    }

    public var size: Size
    public var spacing: CGFloat?
    public var alignment: Alignment?

    public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
        self.size = size
        self.spacing = spacing
        self.alignment = alignment
    }

    var gap: CGFloat { ViewSpacing.trackGap(spacing) }

    var fixedLength: CGFloat? {
        if case .fixed(let length) = size { length.nonNegative } else { nil }
    }

    /// The lengths of the tracks that this item makes of its share of the grid. Nil asks for the least.
    func lengths(in share: CGFloat?) -> [CGFloat] {
        switch size {
        case .fixed(let length):
            return [length.nonNegative]
        case .flexible(let minimum, let maximum):
            return [max(min(share ?? 0, maximum), minimum).nonNegative]
        case .adaptive(let minimum, let maximum):
            guard let share else { return [minimum.nonNegative] }
            let fitting: CGFloat = ((share + gap) / (minimum + gap) + 1e-9).rounded(.down).nonNegative
            let count: CGFloat = min(max(fitting, 1), 10_000)
            return Array(repeating: min((share + gap) / count - gap, maximum).nonNegative, count: Int(count))
        }
    }
}
