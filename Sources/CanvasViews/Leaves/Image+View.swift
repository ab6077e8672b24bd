extension Image: View, LeafView {
    func makeElement(node: ViewNode) -> LeafElement<Image> { ImageElement(self, node: node) }
}

extension View {
    public func imageScale(_ scale: Image.Scale) -> some View { environment(\.imageScale, scale) }
}

private final class ImageElement: LeafElement<Image> {
    private var resolved: (source: Image, image: GraphicsContext.ResolvedImage)?
    private var paint: AnimatedPaint = AnimatedPaint()

    override func update(_ pass: UpdatePass) {
        paint.set(.foreground, pass, graph)
        guard resolved?.source != view || node.scope !== pass.scope else { return }
        resolved = (view, view.resolved(in: pass.scope.values))
        if let failure: any Error = resolved?.image.failure { graph.fail(failure) }
        invalidateSize()
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        guard let image: GraphicsContext.ResolvedImage = resolved?.image else { return .zero }
        return image.isResizable ? proposal.replacingUnspecifiedDimensions(by: image.size) : image.size
    }

    override func explicitGuide(_ key: AlignmentKey, _ proposal: ProposedViewSize) -> CGFloat? {
        key.isBaseline && resolved?.image.isResizable == false ? resolved?.image.baseline : nil
    }

    override func draw(in context: GraphicsContext) {
        guard var image: GraphicsContext.ResolvedImage = resolved?.image else { return }
        let frame: CGRect = shownFrame
        paint.draw(in: context, bounds: frame, at: graph.now) { (context, shading) in
            if image.shading != nil { image.shading = shading }
            context.draw(image, in: frame)
        }
    }
}
