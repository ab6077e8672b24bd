public enum VerticalEdge: Int8, CaseIterable, Hashable, Sendable {
    case top, bottom
}

public enum HorizontalEdge: Int8, CaseIterable, Hashable, Sendable {
    case leading, trailing
}

// A picture has no safe area for a view to extend under, so the inset content is stacked beside the view.
extension View {
    public func safeAreaInset<V: View>(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> V
    ) -> some View {
        inset(content(), isFirst: edge == .top, in: VStackLayout(alignment: alignment, spacing: spacing))
    }

    public func safeAreaInset<V: View>(
        edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> V
    ) -> some View {
        inset(content(), isFirst: edge == .leading, in: HStackLayout(alignment: alignment, spacing: spacing))
    }

    private func inset(_ content: some View, isFirst: Bool, in stack: some Layout) -> some View {
        let inset: some View = ZStack { content }.layoutPriority(1).zIndex(1)
        return stack {
            if isFirst { inset }
            self
            if !isFirst { inset }
        }
    }
}
