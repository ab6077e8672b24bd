/// Names an alignment guide, and says where it lies in a view that does not set it.
public protocol AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat
}

/// An alignment guide on either axis.
struct AlignmentKey: Equatable, @unchecked Sendable {  // A type's metadata is immutable.
    enum Kind {
        case fraction(CGFloat)
        case firstBaseline, lastBaseline
        case custom(any AlignmentID.Type)
    }

    let axis: Axis
    let kind: Kind

    var isBaseline: Bool {
        switch kind {
        case .firstBaseline, .lastBaseline: true
        case .fraction, .custom: false
        }
    }

    static func == (left: AlignmentKey, right: AlignmentKey) -> Bool {
        guard left.axis == right.axis else { return false }
        switch (left.kind, right.kind) {
        case (.fraction(let first), .fraction(let second)): return first == second
        case (.firstBaseline, .firstBaseline), (.lastBaseline, .lastBaseline): return true
        case (.custom(let first), .custom(let second)): return first == second
        default: return false
        }
    }

    /// The guide of a container, from those that its children set.
    func combine(_ values: [CGFloat]) -> CGFloat? {
        switch kind {
        case .firstBaseline: values.min()
        case .lastBaseline: values.max()
        case .fraction, .custom: values.isEmpty ? nil : values.reduce(0, +) / CGFloat(values.count)
        }
    }
}

/// A position on the x axis that views line up by.
public struct HorizontalAlignment: Equatable, Sendable {
    let key: AlignmentKey

    public init(_ id: any AlignmentID.Type) { self.init(kind: .custom(id)) }
    init(kind: AlignmentKey.Kind) { key = AlignmentKey(axis: .horizontal, kind: kind) }

    public static var leading: HorizontalAlignment { HorizontalAlignment(kind: .fraction(0)) }
    public static var center: HorizontalAlignment { HorizontalAlignment(kind: .fraction(0.5)) }
    public static var trailing: HorizontalAlignment { HorizontalAlignment(kind: .fraction(1)) }
}

/// A position on the y axis that views line up by.
public struct VerticalAlignment: Equatable, Sendable {
    let key: AlignmentKey

    public init(_ id: any AlignmentID.Type) { self.init(kind: .custom(id)) }
    init(kind: AlignmentKey.Kind) { key = AlignmentKey(axis: .vertical, kind: kind) }

    public static var top: VerticalAlignment { VerticalAlignment(kind: .fraction(0)) }
    public static var center: VerticalAlignment { VerticalAlignment(kind: .fraction(0.5)) }
    public static var bottom: VerticalAlignment { VerticalAlignment(kind: .fraction(1)) }
    public static var firstTextBaseline: VerticalAlignment { VerticalAlignment(kind: .firstBaseline) }
    public static var lastTextBaseline: VerticalAlignment { VerticalAlignment(kind: .lastBaseline) }
}

/// An alignment on both axes.
public struct Alignment: Equatable, Sendable {
    public var horizontal: HorizontalAlignment
    public var vertical: VerticalAlignment

    public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
        self.horizontal = horizontal
        self.vertical = vertical
    }

    public static var topLeading: Alignment { Alignment(horizontal: .leading, vertical: .top) }
    public static var top: Alignment { Alignment(horizontal: .center, vertical: .top) }
    public static var topTrailing: Alignment { Alignment(horizontal: .trailing, vertical: .top) }
    public static var leading: Alignment { Alignment(horizontal: .leading, vertical: .center) }
    public static var center: Alignment { Alignment(horizontal: .center, vertical: .center) }
    public static var trailing: Alignment { Alignment(horizontal: .trailing, vertical: .center) }
    public static var bottomLeading: Alignment { Alignment(horizontal: .leading, vertical: .bottom) }
    public static var bottom: Alignment { Alignment(horizontal: .center, vertical: .bottom) }
    public static var bottomTrailing: Alignment { Alignment(horizontal: .trailing, vertical: .bottom) }
    public static var leadingFirstTextBaseline: Alignment { Self(horizontal: .leading, vertical: .firstTextBaseline) }
    public static var centerFirstTextBaseline: Alignment { Self(horizontal: .center, vertical: .firstTextBaseline) }
    public static var trailingFirstTextBaseline: Alignment { Self(horizontal: .trailing, vertical: .firstTextBaseline) }
    public static var leadingLastTextBaseline: Alignment { Self(horizontal: .leading, vertical: .lastTextBaseline) }
    public static var centerLastTextBaseline: Alignment { Self(horizontal: .center, vertical: .lastTextBaseline) }
    public static var trailingLastTextBaseline: Alignment { Self(horizontal: .trailing, vertical: .lastTextBaseline) }
}
