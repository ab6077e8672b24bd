public enum VerticalEdge: Int8, CaseIterable, Hashable, Sendable {
    case top, bottom

    public struct Set: OptionSet, Hashable, Sendable {
        public let rawValue: Int8

        public init(rawValue: Int8) { self.rawValue = rawValue }

        public static let top: VerticalEdge.Set = VerticalEdge.Set(rawValue: 1)
        public static let bottom: VerticalEdge.Set = VerticalEdge.Set(rawValue: 2)
        public static let all: VerticalEdge.Set = [.top, .bottom]
    }
}

public enum HorizontalEdge: Int8, CaseIterable, Hashable, Sendable {
    case leading, trailing
}

// The inset content is stacked beside the view, which reaches under it only if it ignores the safe area.
extension View {
    public func safeAreaInset<V: View>(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> V
    ) -> some View {
        inset(content(), at: edge == .top ? .top : .bottom, in: VStackLayout(alignment: alignment, spacing: spacing))
    }

    public func safeAreaInset<V: View>(
        edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> V
    ) -> some View {
        inset(
            content(), at: edge == .leading ? .leading : .trailing,
            in: HStackLayout(alignment: alignment, spacing: spacing))
    }

    private func inset(_ content: some View, at edge: Edge, in stack: some Layout) -> some View {
        let isFirst: Bool = edge == .top || edge == .leading
        let inset: some View = ZStack { content }.layoutPriority(1).zIndex(1)
        return stack {
            if isFirst { inset }
            safeArea(barAt: edge)
            if !isFirst { inset }
        }
    }
}
