/// Shows the first of its views whose ideal size fits the proposal, or else the last.
public struct ViewThatFits<Content: View>: ContainerView {
    let layout: FirstFitLayout
    let content: Content

    public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
        layout = FirstFitLayout(axes: axes)
        self.content = content()
    }
}

struct FirstFitLayout: BuiltInLayout, Equatable {
    let axes: Axis.Set

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        choice(among: subviews, proposal)?.sizeThatFits(proposal) ?? .zero
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for subview: LayoutSubview in subviews { subview.omit() }
        choice(among: subviews, proposal)?.place(origin: bounds.origin, proposal)
    }

    private func choice(among subviews: Subviews, _ proposal: ProposedViewSize) -> LayoutSubview? {
        let limit: ProposedViewSize = ProposedViewSize(
            width: axes.contains(.horizontal) ? proposal.width : nil,
            height: axes.contains(.vertical) ? proposal.height : nil)
        let ideal: ProposedViewSize = ProposedViewSize(
            width: axes.contains(.horizontal) ? nil : proposal.width,
            height: axes.contains(.vertical) ? nil : proposal.height)
        let fitting: LayoutSubview? = subviews.first { (subview: LayoutSubview) in
            let size: CGSize = subview.sizeThatFits(ideal)
            return size.width <= limit.width ?? .infinity && size.height <= limit.height ?? .infinity
        }
        return fitting ?? subviews.last
    }
}
