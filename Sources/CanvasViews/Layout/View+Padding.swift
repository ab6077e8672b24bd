extension View {
    public func padding(_ insets: EdgeInsets) -> some View { modifier(_Padding(insets)) }

    /// Adds space at some edges, 16 points by default.
    public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        padding(EdgeInsets(length, at: edges))
    }

    public func padding(_ length: CGFloat) -> some View { padding(.all, length) }

    /// Padding that a scroll view's content, and a view that ignores the safe area, reach into.
    public func safeAreaPadding(_ insets: EdgeInsets) -> some View {
        safeArea(within: insets.finiteOrZero).padding(insets)
    }
    public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        safeAreaPadding(EdgeInsets(length, at: edges))
    }
    public func safeAreaPadding(_ length: CGFloat) -> some View { safeAreaPadding(.all, length) }
}

extension EdgeInsets {
    fileprivate init(_ length: CGFloat?, at edges: Edge.Set) {
        func inset(_ edge: Edge.Set) -> CGFloat { edges.contains(edge) ? length ?? 16 : 0 }
        self.init(top: inset(.top), leading: inset(.leading), bottom: inset(.bottom), trailing: inset(.trailing))
    }
}

/// The modifier of `padding(_:)`.
@_documentation(visibility: internal)
public struct _Padding: LayoutModifier {
    let insets: EdgeInsets

    init(_ insets: EdgeInsets) { self.insets = insets.finiteOrZero }

    private var width: CGFloat { insets.leading + insets.trailing }
    private var height: CGFloat { insets.top + insets.bottom }

    func childProposal(_ proposal: ProposedViewSize, _ child: Element) -> ProposedViewSize {
        ProposedViewSize(width: proposal.width.map { $0 - width }, height: proposal.height.map { $0 - height })
    }

    func size(_ proposal: ProposedViewSize, _ child: Element) -> CGSize {
        let size: CGSize = child.size(childProposal(proposal, child))
        return CGSize(width: size.width + width, height: size.height + height)
    }

    func childOrigin(in size: CGSize, _ child: ViewDimensions) -> CGPoint {
        CGPoint(inlineX: insets.leading, y: insets.top)
    }

    func spacing(_ child: Element) -> ViewSpacing {
        var result: ViewSpacing = child.spacing
        if insets.top != 0 { result[.top] = .standard }
        if insets.leading != 0 { result[.leading] = .standard }
        if insets.bottom != 0 { result[.bottom] = .standard }
        if insets.trailing != 0 { result[.trailing] = .standard }
        return result
    }
}
