extension View {
    public func alignmentGuide(_ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        modifier(GuideModifier(key: guide.key, compute: computeValue))
    }

    public func alignmentGuide(_ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        modifier(GuideModifier(key: guide.key, compute: computeValue))
    }
}

private struct GuideModifier: ElementModifier {
    let key: AlignmentKey
    let compute: (ViewDimensions) -> CGFloat

    func makeElement(wrapping child: Element, node: ViewNode) -> ModifierElement<Self> {
        GuideElement(self, child: child, node: node)
    }
}

private final class GuideElement: ModifierElement<GuideModifier> {
    override func apply(_ modifier: GuideModifier, _ pass: UpdatePass) {
        self.modifier = modifier
        invalidateSize()
    }

    override func refresh(_ pass: UpdatePass) { traits.hasGuides = true }

    override func explicitGuide(_ key: AlignmentKey, _ proposal: ProposedViewSize) -> CGFloat? {
        key == modifier.key ? modifier.compute(ViewDimensions(of: child, proposal)) : child.guide(key, proposal)
    }
}
