import Foundation

/// A piece of text or any other view that a chart places: a tick's label, a title, an annotation.
struct ChartLabel {
    private enum Content {
        /// Plain text skips the view graph, which makes it several times cheaper.
        case text(PreparedText, TextLayout, AnyShapeStyle?)
        case view(ChildView)
    }

    /// Nil for the plain text inside a legend.
    let part: ChartPart?
    private var content: Content
    private var proposal: ProposedViewSize = .unspecified
    private var uprightSize: CGSize
    /// Quarter turns clockwise: -1, 0 or 1.
    var turn: Int = 0
    private(set) var frame: CGRect = .zero

    /// Without a font or style of its own it takes those around the chart.
    init(
        _ view: any View, as part: ChartPart?, children: ChildViews, font: Font? = nil, foreground: AnyShapeStyle? = nil
    ) {
        self.part = part
        var environment: EnvironmentValues = children.environment
        if let font { environment.font = font }
        if let text: Text = view as? Text {
            let prepared: PreparedText = text.prepared(in: environment)
            let layout: TextLayout = prepared.layout(width: nil, height: nil)
            content = .text(prepared, layout, foreground)
            uprightSize = layout.size
        } else {
            if let foreground { environment.foregroundStyle = foreground }
            let child: ChildView = children.addPart(view, as: part, environment: environment, isAnimated: false)
            // A label that finds no room may still be drawn, as it fades from its place in the layout before.
            child.place(at: .zero)
            content = .view(child)
            uprightSize = child.size(proposing: .unspecified)
        }
    }

    /// A label in the small grey type of axes and legends.
    init(
        caption view: any View, as part: ChartPart? = nil, children: ChildViews, font: Font? = nil,
        foreground: AnyShapeStyle? = nil
    ) {
        self.init(
            view, as: part, children: children, font: font ?? ChartLook.labelFont,
            foreground: foreground ?? AnyShapeStyle(ChartLook.labelColor))
    }

    var size: CGSize { turn == 0 ? uprightSize : CGSize(width: uprightSize.height, height: uprightSize.width) }

    /// The text as it was given, or nil for another view.
    var string: String? {
        if case .text(let prepared, _, _) = content { prepared.string } else { nil }
    }

    var isTruncated: Bool {
        if case .text(_, let layout, _) = content { layout.isTruncated } else { false }
    }

    /// Offers the label a size, if it is larger than that. Text that is too long ends in an ellipsis.
    mutating func limit(width: CGFloat = .infinity, height: CGFloat = .infinity) {
        let room: CGSize = turn == 0 ? CGSize(width: width, height: height) : CGSize(width: height, height: width)
        guard uprightSize.width > room.width || uprightSize.height > room.height else { return }
        propose(width: min(room.width, uprightSize.width), height: min(room.height, uprightSize.height))
    }

    mutating func propose(width: CGFloat?, height: CGFloat?) {
        proposal = ProposedViewSize(width: width.map { max(0, $0) }, height: height.map { max(0, $0) })
        switch content {
        case .text(let prepared, _, let foreground):
            let layout: TextLayout = prepared.layout(width: proposal.width, height: proposal.height)
            content = .text(prepared, layout, foreground)
            uprightSize = layout.size
        case .view(let child):
            uprightSize = child.size(proposing: proposal)
        }
    }

    mutating func place(at origin: CGPoint) {
        frame = CGRect(origin: origin, size: size)
        if case .view(let child) = content { child.place(at: uprightFrame.origin, proposal: proposal) }
    }

    func draw(in context: GraphicsContext) {
        var context: GraphicsContext = context
        if turn != 0 {
            context.translateBy(x: frame.midX, y: frame.midY)
            context.rotate(by: .degrees(90 * Double(turn)))
            context.translateBy(x: -frame.midX, y: -frame.midY)
        }
        switch content {
        case .text(_, let layout, let foreground):
            let scale: CGFloat = context.environment.displayScale
            let origin: CGPoint = uprightFrame.origin
            let snapped: CGPoint = CGPoint(
                x: (origin.x * scale).rounded() / scale, y: (origin.y * scale).rounded() / scale)
            context.draw(
                layout, in: CGRect(origin: snapped, size: uprightSize),
                shading: foreground.map { .style($0) } ?? .foreground)
        case .view(let child):
            context.translateBy(x: uprightFrame.minX - child.frame.minX, y: uprightFrame.minY - child.frame.minY)
            child.draw(in: context)
        }
    }

    private var uprightFrame: CGRect { turn == 0 ? frame : frame.aligning(uprightSize, to: .center) }
}

extension ChildViews {
    /// Adds a view that belongs to the chart. A chart inside it starts with no settings, or it would repeat this
    /// one's overlay without end.
    func addPart(_ view: any View, as part: ChartPart?, environment: EnvironmentValues? = nil, isAnimated: Bool = true)
        -> ChildView
    {
        var inner: EnvironmentValues = environment ?? self.environment
        inner.chartSettings = ChartSettings()
        return add(view, id: part.map(AnyHashable.init), environment: inner, isAnimated: isAnimated)
    }
}
