import Foundation

/// The plot with its axes and annotations, in the chart's coordinates.
struct PlotLayout {
    private(set) var axes: AxisPair<AxisLayout?>
    /// Where the marks are drawn.
    let frame: CGRect
    /// The frame with whatever `chartPlotStyle` put around it.
    let container: CGRect
    /// How much of the room offered to the container it left unused.
    let spare: CGSize
    let list: MarkList
    let painter: MarkPainter
    let annotations: AnnotationLayout
    private let content: PlotContent
    private let styledContent: ChildView?

    var geometry: MarkGeometry { painter.geometry }
    /// Whether the chart scrolls, so that marks are clipped to the plot.
    var isWindow: Bool { Axis.allCases.contains { axes[$0]?.domain.isWindow == true } }

    /// What an attempt at the layout showed that the next must allow for.
    struct Corrections {
        /// More values that automatic domains must cover.
        var room: AxisPair<[Double]> = AxisPair(x: [], y: [])
        var insets: PlotInsets?
        var annotations: AnnotationLayout?
    }

    init(
        _ model: ChartModel, styles: StyleScales, margins: ChartMargins, corrections: Corrections, children: ChildViews
    ) throws {
        let environment: EnvironmentValues = children.environment
        var axes: AxisPair<AxisLayout?> = try AxisPair { (axis: Axis) -> AxisLayout? in
            try AxisDomain(axis, of: model, locale: environment.locale, room: corrections.room[axis]).map {
                AxisLayout(
                    axis, domain: $0, settings: model.settings.axes[axis], room: margins.remainder.size,
                    children: children)
            }
        }
        var area: CGRect = margins.remainder
        for edge: Edge in Edge.allCases {
            area.take(axes[edge.thicknessAxis.crossing]?.thickness(at: edge) ?? 0, from: edge)
        }
        // The end labels overhang the chart's frame, as Apple's do, but not where the picture would cut them off.
        let overhang: CGFloat = axes.y?.overhang ?? 0
        area.take(overhang - (area.minY - margins.labelLimits.minY), from: .top)
        area.take(overhang - (margins.labelLimits.maxY - area.maxY), from: .bottom)
        area = area.snapped(to: environment.displayScale)
        if let insets: PlotInsets = corrections.insets {
            area.take(insets.x.start, from: .leading)
            area.take(insets.x.end, from: .trailing)
            area.take(insets.y.start, from: .top)
            area.take(insets.y.end, from: .bottom)
            area = area.snapped(to: environment.displayScale)
        }

        let content: PlotContent = PlotContent()
        styledContent = model.settings.plotStyle.map {
            children.addPart($0(ChartPlotContent(content: content)), as: .plot)
        }
        if let styledContent {
            let proposal: ProposedViewSize = ProposedViewSize(area.size)
            container = area.aligning(styledContent.size(proposing: proposal), to: .center)
            styledContent.place(at: container.origin, proposal: proposal)
            frame = content.anchor.map(children.rect(of:)) ?? container
        } else {
            (frame, container) = (area, area)
        }

        spare = CGSize(width: area.width - container.width, height: area.height - container.height)

        let size: CGSize = frame.size
        let scales: AxisPair<PlotScale> = AxisPair {
            PlotScale(
                $0, domain: axes[$0]?.domain, of: model, length: size.length(along: $0),
                labelRoom: axes[$0]?.bandLabelRoom ?? 0)
        }
        for axis: Axis in Axis.allCases {
            axes[axis]?.place(
                AxisLayout.Place(scale: scales[axis], plot: frame, container: container, limits: margins.labelLimits))
        }
        self.axes = axes
        self.content = content
        let geometry: MarkGeometry = MarkGeometry(
            model.marks, scales: scales, styleScales: styles, displayScale: Double(environment.displayScale))
        list = model.marks.list
        painter = MarkPainter(geometry: geometry, masks: model.marks.masks)
        annotations = AnnotationLayout(
            list, geometry: geometry, plot: frame, margins: margins, earlier: corrections.annotations,
            children: children)
    }

    func draw(in context: GraphicsContext) {
        for axis: Axis in Axis.allCases {
            for tick: AxisLine in axes[axis]?.ticks ?? [] { tick.draw(in: context) }
        }
        var inner: GraphicsContext = context
        inner.translateBy(x: frame.minX, y: frame.minY)
        drawContent(in: context, inPlot: inner) { (context: GraphicsContext) in
            var outer: GraphicsContext = context
            outer.translateBy(x: -frame.minX, y: -frame.minY)
            for line: AxisLine in Axis.allCases.flatMap({ axes[$0]?.gridLines ?? [] }) { line.draw(in: outer) }
            painter.draw(list, in: clippedForMarks(context))
        }
        for axis: Axis in Axis.allCases {
            for label: ChartLabel in axes[axis]?.labels ?? [] { label.draw(in: context) }
        }
        for (symbol, opacity) in annotations.symbols {
            var faded: GraphicsContext = context
            faded.opacity *= opacity
            symbol.draw(in: faded)
        }
        for annotation: ChartLabel in annotations.annotations { annotation.draw(in: context) }
    }

    /// Draws the pieces of a motion that is heading for this layout, with the legend and titles.
    func draw(_ motion: ChartMotion, in context: GraphicsContext) {
        let inner: GraphicsContext = motion.inPlot(context)
        motion.draw(.ticks, in: inner)
        drawContent(in: context, inPlot: inner) { (context: GraphicsContext) in
            motion.draw(.grid, in: context)
            motion.draw(.marks, in: clippedForMarks(context))
        }
        motion.draw(.labels, in: inner)
    }

    /// Calls `draw` with the origin at the plot's top left, inside whatever `chartPlotStyle` put around it.
    private func drawContent(
        in context: GraphicsContext, inPlot: GraphicsContext, draw: @escaping (GraphicsContext) -> Void
    ) {
        guard let styledContent else { return draw(inPlot) }
        content.draw = draw
        styledContent.draw(in: context)
        content.draw = nil
    }

    private func clippedForMarks(_ context: GraphicsContext) -> GraphicsContext {
        var clipped: GraphicsContext = context
        if isWindow { clipped.clip(to: Path(geometry.plot)) }
        return clipped
    }
}

extension CGRect {
    /// The largest rectangle of whole pixels inside this one.
    fileprivate func snapped(to scale: CGFloat) -> CGRect {
        func inner(_ range: ClosedRange<Double>) -> ClosedRange<Double> {
            let start: Double = (range.lowerBound * scale - 0.01).rounded(.up) / scale
            return start...Swift.max(start, (range.upperBound * scale + 0.01).rounded(.down) / scale)
        }
        return CGRect(x: inner(self[.horizontal]), y: inner(self[.vertical]))
    }
}
