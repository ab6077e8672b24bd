/// Takes the space offered, and draws in it with a closure.
///
/// The closure runs again only when the canvas, its size, or the state or a model that the closure read has changed.
public struct Canvas<Symbols: View>: View {
    public var symbols: Symbols
    public var renderer: (inout GraphicsContext, CGSize) -> Void
    public var isOpaque: Bool
    public var colorMode: ColorRenderingMode
    public var rendersAsynchronously: Bool

    /// - Parameter symbols: Tagged views, which the closure finds with `resolveSymbol(id:)`.
    public init(
        opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void, @ViewBuilder symbols: () -> Symbols
    ) {
        self.symbols = symbols()
        self.renderer = renderer
        isOpaque = opaque
        self.colorMode = colorMode
        self.rendersAsynchronously = rendersAsynchronously
    }

    public var body: Never { noBody() }
}

extension Canvas where Symbols == EmptyView {
    public init(
        opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void
    ) {
        self.init(
            opaque: opaque, colorMode: colorMode, rendersAsynchronously: rendersAsynchronously, renderer: renderer
        ) {
            EmptyView()
        }
    }
}

extension Canvas: LeafView {
    func makeElement(node: ViewNode) -> LeafElement<Self> { CanvasElement(self, node: node) }

    public func _assign(to node: _ViewNode) {
        let element: CanvasElement<Symbols> = unsafeDowncast(node.elements.first!, to: CanvasElement<Symbols>.self)
        if !drawsTheSame(as: element.view) || element.isInTimelineView { LeafNode.assign(self, to: node) }
    }

    /// What a closure captures cannot be compared, so this holds only for one that captures nothing.
    private func drawsTheSame(as other: Canvas) -> Bool {
        let (own, others): (Renderer.Words, Renderer.Words) = (Renderer(renderer).words, Renderer(other.renderer).words)
        return own == others && own.captures == 0 && isOpaque == other.isOpaque && Symbols.self == EmptyView.self
    }
}

/// A closure that is passed to generic code by itself gets wrapped in another, but not in a struct.
private struct Renderer {
    typealias Words = (code: UInt, captures: UInt)

    let draw: (inout GraphicsContext, CGSize) -> Void

    init(_ draw: @escaping (inout GraphicsContext, CGSize) -> Void) { self.draw = draw }

    var words: Words { unsafeBitCast(self, to: Words.self) }
}

private final class CanvasElement<Symbols: View>: LeafElement<Canvas<Symbols>> {
    lazy var isInTimelineView: Bool = sequence(first: node, next: \.parent).contains {
        $0.subjectType is any AnyTimelineView.Type
    }

    private var symbols: NestedContent?
    private var table: SymbolTable?
    /// When the last animation of a symbol ends.
    private var symbolsRest: Double = -.infinity
    private var kept: RecordedDrawing?
    private var hasChanged: Bool = true
    private var lastDraw: (size: CGSize, time: Double, hadChanged: Bool)?

    override func update(_ pass: UpdatePass) {
        hasChanged = true
        guard Symbols.self != EmptyView.self else { return }
        if node.isStale { symbols?.assign(view.symbols, alignment: .center) }
        let content: NestedContent = symbols ?? NestedContent(view.symbols, alignment: .center, parent: node)
        watchingMotion { content.refresh(pass, within: self) }
        (symbols, table) = (content, SymbolTable(content.element.subviews))
    }

    override func forEachNode(_ visit: (ViewNode) -> Void) { symbols.map { visit($0.node) } }

    override func isSized(by child: Element) -> Bool { false }

    /// Symbols are centred on the origin, so one whose size animates grows about its middle.
    override func arrange(_ proposal: ProposedViewSize, _ change: Change) {
        guard let pile: Element = symbols?.element else { return }
        watchingMotion {
            pile.place(at: CGPoint.zero.origin(of: pile.size(.unspecified), anchor: .center), .unspecified, change)
        }
    }

    private func watchingMotion(_ work: () -> Void) {
        let outer: Double = graph.motionEnd
        graph.motionEnd = symbolsRest
        work()
        (symbolsRest, graph.motionEnd) = (graph.motionEnd, max(graph.motionEnd, outer))
    }

    override func draw(in context: GraphicsContext) {
        let frame: CGRect = shownFrame
        var inner: GraphicsContext = context
        inner.translateBy(x: frame.origin.x, y: frame.origin.y)
        do {
            if let drawing: RecordedDrawing = try recording(of: frame.size) { return inner.draw(drawing) }
        } catch {
            return context.fail(error)
        }
        inner.drawLayer { (layer: inout GraphicsContext) in
            layer.rebase()
            if let scope: EnvironmentScope = node.scope { layer.environment = scope.values }
            run(in: &layer, size: frame.size)
        }
    }

    /// Nil if the drawing is unlikely to be wanted again, since keeping it costs a copy of its commands.
    private func recording(of size: CGSize) throws -> RecordedDrawing? {
        guard graph.clock.plays, let scope: EnvironmentScope = node.scope else { return nil }
        // A frame that is on the move has a size that differs in its last digits.
        let isNew: Bool =
            lastDraw.map {
                hasChanged || $0.time < symbolsRest
                    || abs($0.size.width - size.width) + abs($0.size.height - size.height) > 1e-6
            } ?? true
        let keepsChanging: Bool = isNew && lastDraw?.hadChanged == true
        (lastDraw, hasChanged) = ((size, graph.now, isNew), false)
        if isNew { kept = nil }
        // Two frames' workers cannot replay Cairo's recording at once.
        if keepsChanging || kept?.hasRawCairo == true { return nil }
        kept =
            try kept
            ?? RecordedDrawing(size: size, environment: scope.values) { (context: inout GraphicsContext) in
                node.evaluating { run(in: &context, size: size) }
            }
        return kept
    }

    private func run(in context: inout GraphicsContext, size: CGSize) {
        context.clip(to: Path(CGRect(size)))
        context.symbols = table
        if view.isOpaque { context.fill(Path(CGRect(size)), with: .color(.black)) }
        view.renderer(&context, size)
    }
}
