/// Hides what lies outside a scroll view and the `safeAreaPadding` around it.
struct ScrollClip: ElementModifier {
    let isActive: Bool

    func makeElement(wrapping child: Element, node: ViewNode) -> ModifierElement<Self> {
        ScrollClipElement(self, child: child, node: node)
    }
}

private final class ScrollClipElement: ModifierElement<ScrollClip> {
    override var showsFrame: Bool { true }

    override func draw(in context: GraphicsContext) {
        guard modifier.isActive else { return child.render(in: context) }
        var window: CGRect = shownFrame
        if let padded: CGRect = frameReachingUnderBars(at: .all, onlyPadding: true) {
            window = CGRect(
                x: window.minX + padded.minX - frame.minX, y: window.minY + padded.minY - frame.minY,
                width: window.width + padded.width - frame.width, height: window.height + padded.height - frame.height)
        }
        context.beforeFilters { (clipped: inout GraphicsContext) in
            clipped.clip(to: Path(window))
            child.render(in: clipped)
        }
    }
}
