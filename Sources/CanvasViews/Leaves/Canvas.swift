/// Takes the space offered, and draws in it with a closure. The closure runs for every frame.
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
}

private final class CanvasElement<Symbols: View>: LeafElement<Canvas<Symbols>> {
    private var symbols: NestedContent?
    private var table: SymbolTable?

    override func update(_ pass: UpdatePass) {
        guard Symbols.self != EmptyView.self else { return }
        if node.isStale { symbols?.assign(view.symbols, alignment: .center) }
        let content: NestedContent = symbols ?? NestedContent(view.symbols, alignment: .center, parent: node)
        content.refresh(pass, within: self)
        (symbols, table) = (content, SymbolTable(content.element.subviews))
    }

    override func forEachNode(_ visit: (ViewNode) -> Void) { symbols.map { visit($0.node) } }

    override func isSized(by child: Element) -> Bool { false }

    /// Symbols are centred on the origin, so one whose size animates grows about its middle.
    override func arrange(_ proposal: ProposedViewSize, _ change: Change) {
        guard let pile: Element = symbols?.element else { return }
        pile.place(at: CGPoint.zero.origin(of: pile.size(.unspecified), anchor: .center), .unspecified, change)
    }

    override func draw(in context: GraphicsContext) {
        let frame: CGRect = shownFrame
        context.drawLayer { (layer: inout GraphicsContext) in
            layer.translateBy(x: frame.origin.x, y: frame.origin.y)
            layer.rebase()
            layer.clip(to: Path(CGRect(frame.size)))
            if let scope: EnvironmentScope = node.scope { layer.environment = scope.values }
            layer.symbols = table
            if view.isOpaque { layer.fill(Path(CGRect(frame.size)), with: .color(.black)) }
            view.renderer(&layer, frame.size)
        }
    }
}
