extension Text: View, LeafView {
    func makeElement(node: ViewNode) -> LeafElement<Text> { TextElement(self, node: node) }
}

private final class TextElement: LeafElement<Text> {
    private var prepared: (source: Text, text: PreparedText)?
    private var layout: TextLayout?
    /// The text that is fading out, and how far the present one has faded in.
    private var fade: (layout: TextLayout, progress: Animated<Double>)?
    private var paint: AnimatedPaint = AnimatedPaint()

    override func update(_ pass: UpdatePass) {
        paint.set(.foreground, pass, graph)
        guard prepared?.source != view || node.scope !== pass.scope else { return }
        if prepared?.source != view { startFade(under: pass.change) }
        prepared = (view, view.prepared(in: pass.scope.values))
        invalidateSize()
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { layout(for: proposal)?.size ?? .zero }

    override func explicitGuide(_ key: AlignmentKey, _ proposal: ProposedViewSize) -> CGFloat? {
        switch key.kind {
        case .firstBaseline: layout(for: proposal)?.firstBaseline
        case .lastBaseline: layout(for: proposal)?.lastBaseline
        case .fraction, .custom: nil
        }
    }

    override var spacing: ViewSpacing {
        var result: ViewSpacing = ViewSpacing()
        guard let font: FontMetrics = layout(for: .unspecified)?.metrics else { return result }
        let margin: CGFloat = CGFloat((font.lineHeight.native / 10 * graph.pixelScale).rounded(.up) / graph.pixelScale)
        result[.top] = .text(toText: font.leading, toView: font.descent + margin)
        result[.bottom] = .text(toText: font.leading, toView: font.lineHeight + margin - font.capHeight)
        return result
    }

    override func arrange(_ proposal: ProposedViewSize, _ change: Change) { layout = layout(for: proposal) }

    override func draw(in context: GraphicsContext) {
        guard let layout, let scope: EnvironmentScope = node.scope else { return }
        var inner: GraphicsContext = context
        inner.environment = scope.values
        let progress: Double = fade?.progress.value(at: graph.now) ?? 1
        if fade?.progress.isAnimating == false { fade = nil }
        guard let old: TextLayout = fade?.layout else { return draw(layout, in: inner) }
        inner.crossfade(by: progress, from: { draw(old, in: $0) }, to: { draw(layout, in: $0) })
    }

    /// Text does not stretch while its frame animates, so it stays centred in the frame.
    private func draw(_ layout: TextLayout, in context: GraphicsContext) {
        let center: CGPoint = UnitPoint.center.point(in: shownFrame)
        let size: CGSize = CGRect(at: frame.origin, layout.size).snapped(to: graph.pixelScale).size
        let bounds: CGRect = CGRect(at: center.origin(of: size, anchor: .center), size)
        paint.draw(in: context, bounds: bounds, at: graph.now) { $0.draw(layout, in: bounds, shading: $1) }
    }

    private func startFade(under change: Change) {
        fade = change.animation == nil ? nil : layout.map { ($0, Animated(0)) }
        fade?.progress.set(1, under: change, at: graph.now)
    }

    private func layout(for proposal: ProposedViewSize) -> TextLayout? {
        prepared?.text.layout(width: proposal.width, height: proposal.height)
    }
}
