/// A title in a `Document`. It stays with what follows it, and becomes a bookmark of the PDF.
///
/// So does a `Section`'s header, a view with the `isHeader` trait or `accessibilityHeading`, and a `Text` that stands
/// by itself in a title's or headline's font.
public struct Heading: View {
    private let title: Text
    private let level: Int

    /// - Parameter level: 1 for a chapter, 2 for a section of it, and so on.
    public init(_ title: Text, level: Int = 1) { (self.title, self.level) = (title, max(1, level)) }

    /// A heading of plain text.
    public init(_ title: some StringProtocol, level: Int = 1) { self.init(Text(title), level: level) }

    public var body: some View { title.heading(level: level) }
}

/// Starts a new page of a `Document`, unless one has just started. Elsewhere it is an empty view.
public struct PageBreak: View {
    /// Creates a break.
    public init() {}

    public var body: some View { Color.clear.frame(width: 0, height: 0).pageHint(.pageBreak) }
}

public enum AccessibilityHeadingLevel: UInt, Sendable {
    case unspecified, h1, h2, h3, h4, h5, h6
}

extension View {
    /// Keeps this view on one page of a `Document`, if a page can hold it.
    public func keptOnOnePage() -> some View { pageHint(.keptTogether) }

    public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> some View {
        pageHint(.heading(rank: level == .unspecified ? nil : Int(level.rawValue)))
    }

    func heading(level: Int) -> some View {
        font(.system(size: level == 1 ? 20 : level == 2 ? 15 : 12, weight: .semibold))
            .padding(.top, level == 1 ? 12 : 6).pageHint(.heading(rank: level))
    }

    func pageHint(_ hint: PageHint?) -> some View { layoutValue(key: PageHint.self, value: hint) }
}

/// What a view asks of the pages that it flows down.
enum PageHint: LayoutValueKey, Equatable, Sendable {
    /// A heading holds those of higher rank that follow it. Without a rank, its font gives one.
    case heading(rank: Int?)
    case pageBreak
    case keptTogether

    static var defaultValue: PageHint? { nil }
}

extension Element {
    /// Outermost first.
    final var pageHints: [PageHint] { traits.values(for: PageHint.self, as: PageHint.self) }
}
