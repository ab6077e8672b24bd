extension Text: View, LeafView {
    func makeElement(node: ViewNode) -> LeafElement<Text> { TextElement(self, node: node) }
}

private final class TextElement: LeafElement<Text> {
    /// A change from earlier text, which is fading out.
    private struct Fade {
        let old: TextLayout
        var progress: Animated<Double> = Animated(0)
        /// The way that changed characters move.
        let roll: CGFloat
        /// How many times wider and taller the characters have become, if they are the same ones.
        let growth: SIMD2<Double>
    }

    private var prepared: (source: Text, text: PreparedText)?
    private var layout: TextLayout?
    private var sizingRenderer: (any TextRenderer)?
    private var fade: Fade?
    /// The point of the frame that moved least when its size last changed, which is where its alignment holds it.
    private var anchor: UnitPoint = .center
    private var lastFrame: CGRect?
    private var paint: AnimatedPaint = AnimatedPaint()
    private var isTicking: Bool = false
    /// How the text reads now, if a tick has found that it changed.
    private var ticked: PreparedText?
    private var isRedacted: Bool = false

    override func update(_ pass: UpdatePass) {
        paint.set(.foreground, pass, graph)
        let current: PreparedText? = ticked.take()
        let isSameView: Bool = prepared?.source == view && node.scope === pass.scope
        guard let text: PreparedText = isSameView ? current : view.prepared(in: pass.scope.values) else { return }
        let earlier: (source: Text, text: PreparedText)? = prepared
        prepared = (view, text)
        sizingRenderer = pass.scope.values.sizingTextRenderer
        isRedacted = pass.scope.values.showsPlaceholders
        if text.showsPresent, !isTicking {
            isTicking = true
            graph.tickers.append { [weak node, weak self] in node?.isRemoved == false && self?.tick() == true }
        }
        if let earlier, earlier.source != view || earlier.text.idealSize != text.idealSize {
            startFade(from: earlier.text, to: text, pass)
        }
        invalidateSize()
    }

    /// Returns whether the text still shows the present.
    private func tick() -> Bool {
        isTicking = prepared?.text.showsPresent == true
        if isTicking, let scope: EnvironmentScope = node.scope {
            let text: PreparedText = view.prepared(in: scope.values)
            guard text.string != prepared?.text.string else { return true }
            ticked = text
            graph.enqueue(.plain, at: node) { [node] in node.invalidate() }
        }
        return isTicking
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        guard let sizingRenderer, let prepared else { return layout(for: proposal)?.size ?? .zero }
        return sizingRenderer.sizeThatFits(proposal: proposal, text: TextProxy(text: prepared.text))
    }

    override func explicitGuide(_ key: AlignmentKey, _ proposal: ProposedViewSize) -> CGFloat? {
        switch key.kind {
        case .firstBaseline: layout(for: proposal)?.firstBaseline
        case .lastBaseline: layout(for: proposal)?.lastBaseline
        case .fraction, .custom: nil
        }
    }

    override var spacing: ViewSpacing {
        var result: ViewSpacing = ViewSpacing()
        guard let font: FontMetrics = prepared?.text.metrics else { return result }
        let margin: CGFloat = CGFloat((font.lineHeight.native / 10 * graph.pixelScale).rounded(.up) / graph.pixelScale)
        result[.top] = .text(toText: font.leading, toView: font.descent + margin)
        result[.bottom] = .text(toText: font.leading, toView: font.lineHeight + margin - font.capHeight)
        return result
    }

    override func arrange(_ proposal: ProposedViewSize, _ change: Change) {
        layout = layout(for: proposal)
        defer { lastFrame = frame }
        guard let old: CGRect = lastFrame, change.animation != nil else { return }
        func share(moved: CGFloat, grown: CGFloat) -> CGFloat? { grown == 0 ? nil : min(max(-moved / grown, 0), 1) }
        anchor.x = share(moved: frame.minX - old.minX, grown: frame.width - old.width) ?? anchor.x
        anchor.y = share(moved: frame.minY - old.minY, grown: frame.height - old.height) ?? anchor.y
    }

    override func draw(in context: GraphicsContext) {
        guard let layout, let scope: EnvironmentScope = node.scope else { return }
        var inner: GraphicsContext = context
        inner.environment = scope.values
        guard !isRedacted else {
            return inner.drawPlaceholders(layout.lineBoxes(in: bounds(of: layout)), with: view.ownShading)
        }
        if let renderer: any TextRenderer = context.environment.drawingTextRenderer {
            return draw(layout.withPlaces, through: renderer, in: inner)
        }
        let progress: Double = fade?.progress.value(at: graph.now) ?? 1
        if fade?.progress.isAnimating == false { fade = nil }
        guard let fade else { return draw(layout, in: inner) }
        let scale: SIMD2<Double> = 1 + (fade.growth - 1) * progress
        func show(
            _ text: TextLayout, unlike other: TextLayout, in context: GraphicsContext, scale: SIMD2<Double>, lag: Double
        ) {
            var scaled: GraphicsContext = context
            scaled.concatenate(
                CGAffineTransform(scaleX: scale.x, y: scale.y).anchored(at: anchor.point(in: shownFrame)))
            scaled.rolling(text, unlike: other, in: bounds(of: text), by: fade.roll * CGFloat(lag / 2)) {
                draw(text, in: $0)
            }
        }
        inner.crossfade(
            by: progress, from: { show(fade.old, unlike: layout, in: $0, scale: scale, lag: progress) },
            to: { show(layout, unlike: fade.old, in: $0, scale: scale / fade.growth, lag: progress - 1) })
    }

    private func draw(_ layout: TextLayout, in context: GraphicsContext) {
        let bounds: CGRect = bounds(of: layout)
        paint.draw(in: context, bounds: bounds, at: graph.now) { $0.draw(layout, in: bounds, shading: $1) }
    }

    private func draw(_ layout: TextLayout, through renderer: any TextRenderer, in context: GraphicsContext) {
        self.layout = layout
        var local: GraphicsContext = context
        local.translateBy(x: shownFrame.minX, y: shownFrame.minY)
        local.rebase()
        paint.draw(in: local, bounds: CGRect(layout.size), at: graph.now) { (context, shading) in
            guard let lines = Text.Layout(layout, shading: shading, in: context) else { return }
            // One layer, so that an opacity or a shadow from outside applies to the text as a whole.
            context.drawLayer { renderer.draw(layout: lines, in: &$0) }
        }
    }

    /// Text does not stretch while its frame animates, so it keeps to the anchor.
    private func bounds(of layout: TextLayout) -> CGRect {
        let size: CGSize = CGRect(at: frame.origin, layout.size).snapped(to: graph.pixelScale).size
        return CGRect(at: anchor.point(in: shownFrame).origin(of: size, anchor: anchor), size)
    }

    private func startFade(from old: PreparedText, to new: PreparedText, _ pass: UpdatePass) {
        fade = nil
        guard pass.change.animation != nil, let layout else { return }
        let transition: ContentTransition = pass.scope.values.contentTransition
        guard transition.isAnimated else { return }
        fade = Fade(
            old: layout, roll: transition.roll(after: node.scope?.values.contentTransition),
            growth: old.string == new.string ? Self.growth(from: old.layout(), to: new.layout()) : .one)
        fade?.progress.set(1, under: pass.change, at: graph.now)
    }

    /// A change of weight widens text a little, and stretching keeps the two in register. Far more would distort them.
    private static func growth(from old: TextLayout, to new: TextLayout) -> SIMD2<Double> {
        let taller: Double = (new.metrics.ascent / old.metrics.ascent).native
        let wider: Double = (new.size.width / old.size.width).native
        return taller.isNormal ? SIMD2(abs(log(wider / taller)) < 0.3 ? wider : taller, taller) : .one
    }

    private func layout(for proposal: ProposedViewSize) -> TextLayout? {
        prepared?.text.layout(proposedWidth: proposal.width, height: proposal.height)
    }
}

extension PreparedText {
    fileprivate var idealSize: CGSize { layout(proposedWidth: .infinity, height: .infinity).size }
}
