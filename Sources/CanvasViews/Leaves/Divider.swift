/// A line one pixel thick, across the axis of its stack. Outside a stack it is horizontal.
public struct Divider: View {
    public init() {}

    public var body: some View { Rectangle().fill(.separator).modifier(Hairline()) }
}

private struct Hairline: LayoutModifier {
    func childProposal(_ proposal: ProposedViewSize, _ child: Element) -> ProposedViewSize {
        var result: ProposedViewSize = proposal
        result[child.enclosingStackAxis ?? .vertical] = CGFloat(1 / child.graph.pixelScale)
        return result
    }
}
