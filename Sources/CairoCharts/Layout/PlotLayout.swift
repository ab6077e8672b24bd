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
    let geometry: MarkGeometry
    let annotations: AnnotationLayout
    private let content: PlotContent
    private let styledContent: ChildView?

    /// `room` holds more values that automatic domains must cover.
    init(
        _ model: ChartModel, styles: StyleScales, margins: ChartMargins,
        room: AxisPair<[Double]> = AxisPair(x: [], y: []),
        children: ChildViews
    ) throws {
        let environment: EnvironmentValues = children.environment
        var axes: AxisPair<AxisLayout?> = try AxisPair { (axis: Axis) -> AxisLayout? in
            try AxisDomain(axis, of: model, locale: environment.locale, room: room[axis]).map {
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

        let content: PlotContent = PlotContent()
        styledContent = model.settings.plotStyle.map { children.addPart($0(ChartPlotContent(content: content))) }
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
        geometry = MarkGeometry(
            scales: scales, styles: model.marks.styles, styleScales: styles,
            slotCount: model.marks.positions.keys.count,
            displayScale: Double(environment.displayScale))
        annotations = AnnotationLayout(
            model.marks.list, geometry: geometry, plot: frame, chart: margins.bounds, picture: margins.picture,
            children: children)

        self.content = content
        let gridLines: [AxisLine] = Axis.allCases.flatMap { axes[$0]?.gridLines ?? [] }
        let isWindow: Bool = Axis.allCases.contains { axes[$0]?.domain.isWindow == true }
        let painter: MarkPainter = MarkPainter(geometry: geometry, masks: model.marks.masks)
        content.draw = { [frame, list = model.marks.list] (context: GraphicsContext) in
            var context: GraphicsContext = context
            context.translateBy(x: -frame.minX, y: -frame.minY)
            for line: AxisLine in gridLines { line.draw(in: context) }
            context.translateBy(x: frame.minX, y: frame.minY)
            if isWindow { context.clip(to: Path(painter.geometry.plot)) }
            painter.draw(list, in: context)
        }
    }

    func draw(in context: GraphicsContext) {
        for axis: Axis in Axis.allCases {
            for tick: AxisLine in axes[axis]?.ticks ?? [] { tick.draw(in: context) }
        }
        if let styledContent {
            styledContent.draw(in: context)
        } else {
            var inner: GraphicsContext = context
            inner.translateBy(x: frame.minX, y: frame.minY)
            content.draw(inner)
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
