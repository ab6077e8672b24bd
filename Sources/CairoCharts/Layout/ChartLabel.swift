import Foundation

/// A piece of text or any other view that a chart places: a tick's label, a title, an annotation.
struct ChartLabel {
    private enum Content {
        /// Plain text skips the view graph, which makes it several times cheaper.
        indirect case text(PreparedText, TextLayout, AnyShapeStyle?)
        case view(ChildView)
    }

    /// Nil for the plain text inside a legend.
    let part: ChartPart?
    private var content: Content
    private var proposal: ProposedViewSize = .unspecified
    private(set) var uprightSize: CGSize
    /// How far the chart turns it, clockwise.
    var turn: Angle = .zero
    /// What a view's own `rotationEffect` turns, once `followOwnTurn` has been called. It stands for the whole label.
    private var turnedPart: ChildView.TurnedPart?
    private let isMirrored: Bool
    private(set) var frame: CGRect = .zero

    /// Without a font or style of its own it takes those around the chart.
    init(
        _ view: any View, as part: ChartPart?, children: ChildViews, font: Font? = nil,
        foreground: AnyShapeStyle? = nil, alignment: TextAlignment? = nil
    ) {
        self.part = part
        isMirrored = children.environment.isMirrored
        var environment: EnvironmentValues = children.environment
        if let font { environment.font = font }
        if let alignment { environment.multilineTextAlignment = alignment }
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
        foreground: AnyShapeStyle? = nil, alignment: TextAlignment? = nil
    ) {
        self.init(
            view, as: part, children: children, font: font ?? ChartLook.labelFont,
            foreground: foreground ?? AnyShapeStyle(ChartLook.labelColor), alignment: alignment)
    }

    /// The angle at which it is seen.
    var tilt: Double { turn.radians + (turnedPart?.angle.radians ?? 0) * (isMirrored ? -1 : 1) }
    var isLevel: Bool { abs(sin(tilt)) < 1e-3 }

    /// Of the level box around it.
    var size: CGSize {
        guard !isLevel else { return uprightSize }
        let (along, across): (CGFloat, CGFloat) = (abs(cos(tilt)), abs(sin(tilt)))
        return CGSize(
            width: uprightSize.width * along + uprightSize.height * across,
            height: uprightSize.width * across + uprightSize.height * along)
    }

    /// Whether there is nothing to draw. Text whose font is missing has no size either, but has that to report.
    var isEmpty: Bool {
        switch content {
        case .text(let prepared, _, _): uprightSize.width == 0 && prepared.string.isEmpty
        case .view(let child): child.isEmpty
        }
    }

    /// The least upright width at which no word is broken.
    var narrowestWidth: CGFloat {
        switch content {
        case .text(let prepared, _, _): prepared.widestWord
        case .view(let child): child.narrowestWidth
        }
    }

    /// The text as it was given, or nil for another view.
    var string: String? {
        if case .text(let prepared, _, _) = content { prepared.string } else { nil }
    }

    /// Whether text was cut short to fit a size that the chart offered.
    var isTruncated: Bool {
        switch content {
        case .text(_, let layout, _): layout.isTruncated
        case .view(let child): proposal != .unspecified && child.hasTruncatedText
        }
    }

    /// Takes the size and angle that a view has after its own `rotationEffect`, if it has one.
    mutating func followOwnTurn() {
        guard case .view(let child) = content else { return }
        turnedPart = child.turnedPart
        uprightSize = turnedPart?.size ?? uprightSize
    }

    /// Offers the upright label a size, if it is larger than that. Text wraps, and past the height ends in an ellipsis.
    mutating func limit(width: CGFloat = .infinity, height: CGFloat = .infinity) {
        if uprightSize.width > width { propose(width: width, height: nil) }
        if uprightSize.height > height { propose(width: proposal.width, height: height) }
    }

    /// Limits it to a width without adding lines.
    mutating func shorten(to width: CGFloat) { limit(width: width, height: uprightSize.height) }

    mutating func propose(width: CGFloat?, height: CGFloat?) {
        proposal = ProposedViewSize(width: width.map { max(0, $0) }, height: height.map { max(0, $0) })
        switch content {
        case .text(let prepared, _, let foreground):
            let layout: TextLayout = prepared.layout(width: proposal.width, height: proposal.height)
            content = .text(prepared, layout, foreground)
            uprightSize = layout.size
        case .view(let child):
            uprightSize = child.size(proposing: proposal)
            child.place(at: .zero, proposal: proposal)
            if turnedPart != nil { followOwnTurn() }
        }
    }

    mutating func place(at origin: CGPoint) {
        frame = CGRect(origin: origin, size: size)
        if case .view(let child) = content { child.place(at: uprightOrigin, proposal: proposal) }
    }

    func draw(in context: GraphicsContext) {
        var context: GraphicsContext = context
        if turn != .zero {
            context.translateBy(x: frame.midX, y: frame.midY)
            context.rotate(by: turn)
            context.translateBy(x: -frame.midX, y: -frame.midY)
        }
        context = context.mirrored(about: frame.midX)
        switch content {
        case .text(_, let layout, let foreground):
            let scale: CGFloat = context.environment.displayScale
            let origin: CGPoint = uprightOrigin
            let snapped: CGPoint = CGPoint(
                x: (origin.x * scale).rounded() / scale, y: (origin.y * scale).rounded() / scale)
            context.draw(
                layout, in: CGRect(origin: snapped, size: uprightSize),
                shading: foreground.map { .style($0) } ?? .foreground)
        case .view(let child):
            context.translateBy(x: uprightOrigin.x - child.frame.minX, y: uprightOrigin.y - child.frame.minY)
            child.draw(in: context)
        }
    }

    private var uprightOrigin: CGPoint {
        if let turnedPart { return CGPoint(x: frame.midX - turnedPart.center.x, y: frame.midY - turnedPart.center.y) }
        return isLevel ? frame.origin : frame.aligning(uprightSize, to: .center).origin
    }
}

extension [ChartLabel] {
    /// A warning that names those that were cut short, if any were.
    func truncationWarnings(about subject: String) -> [String] {
        let cut: [String] = filter(\.isTruncated).map { $0.string ?? "a view" }
        return cut.isEmpty ? [] : ["the chart cut short its \(subject) \(quoted(cut))"]
    }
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
