extension Text: View, LeafView {
    func makeElement(node: ViewNode) -> LeafElement<Text> { TextElement(self, node: node) }
}

private final class TextElement: LeafElement<Text> {
    private var prepared: (source: Text, text: PreparedText)?
    private var layout: TextLayout?
    /// The text that is fading out, how far the present one has faded in, and the way that both roll.
    private var fade: (layout: TextLayout, progress: Animated<Double>, roll: CGFloat)?
    private var paint: AnimatedPaint = AnimatedPaint()

    override func update(_ pass: UpdatePass) {
        paint.set(.foreground, pass, graph)
        guard prepared?.source != view || node.scope !== pass.scope else { return }
        if prepared?.source != view { startFade(pass) }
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
        guard let (old, _, roll) = fade else { return self.draw(layout, in: inner) }
        func draw(_ text: TextLayout, unlike other: TextLayout, in context: GraphicsContext, rolled amount: Double) {
            context.rolling(text, unlike: other, in: bounds(of: text), by: roll * CGFloat(amount / 2)) {
                self.draw(text, in: $0)
            }
        }
        inner.crossfade(
            by: progress, from: { draw(old, unlike: layout, in: $0, rolled: progress) },
            to: { draw(layout, unlike: old, in: $0, rolled: progress - 1) })
    }

    private func draw(_ layout: TextLayout, in context: GraphicsContext) {
        let bounds: CGRect = bounds(of: layout)
        paint.draw(in: context, bounds: bounds, at: graph.now) { $0.draw(layout, in: bounds, shading: $1) }
    }

    /// Text does not stretch while its frame animates, so it stays centred in the frame.
    private func bounds(of layout: TextLayout) -> CGRect {
        let center: CGPoint = UnitPoint.center.point(in: shownFrame)
        let size: CGSize = CGRect(at: frame.origin, layout.size).snapped(to: graph.pixelScale).size
        return CGRect(at: center.origin(of: size, anchor: .center), size)
    }

    private func startFade(_ pass: UpdatePass) {
        fade = nil
        guard pass.change.animation != nil, let layout else { return }
        let transition: ContentTransition = pass.scope.values.contentTransition
        guard transition.isAnimated else { return }
        fade = (layout, Animated(0), transition.roll(after: node.scope?.values.contentTransition))
        fade?.progress.set(1, under: pass.change, at: graph.now)
    }

    private func layout(for proposal: ProposedViewSize) -> TextLayout? {
        prepared?.text.layout(width: proposal.width, height: proposal.height)
    }
}
