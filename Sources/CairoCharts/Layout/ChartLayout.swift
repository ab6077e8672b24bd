import Foundation

/// A chart at one size, with everything measured and placed.
struct ChartLayout {
    let plot: PlotLayout
    private(set) var legend: LegendLayout?
    /// Axis titles and a custom legend.
    private(set) var accessories: [ChartLabel] = []
    private(set) var warnings: [String]
    /// The animation that is heading for this layout.
    var motion: ChartMotion?
    private var backgrounds: [ChildView] = []
    private var overlays: [ChildView] = []

    init(_ content: any ChartContent, size: CGSize, children: ChildViews) throws {
        let environment: EnvironmentValues = children.environment
        let model: ChartModel = try ChartModel(
            content, settings: environment.chartSettings, calendar: environment.chartCalendar)
        let styles: StyleScales = StyleScales(model, environment: environment)
        let bounds: CGRect = CGRect(origin: .zero, size: size)
        var margins: ChartMargins = ChartMargins(model, styles: styles, bounds: bounds, children: children)

        var corrections: PlotLayout.Corrections = PlotLayout.Corrections()
        func attempt() throws -> PlotLayout {
            let plot: PlotLayout = try PlotLayout(
                model, styles: styles, margins: margins, corrections: corrections, children: children)
            corrections.annotations = plot.annotations
            return plot
        }
        var plot: PlotLayout = try attempt()
        corrections.room = AxisPair {
            plot.axes[$0]?.domain.isAutomatic == true && plot.axes[$0]?.domain.kind == .number
                ? plot.annotations.room[$0] : []
        }
        if !corrections.room.x.isEmpty || !corrections.room.y.isEmpty { plot = try attempt() }
        corrections.insets = plot.insetsToFit(in: margins.picture)
        if corrections.insets != nil { plot = try attempt() }
        self.plot = plot
        (legend, accessories) = margins.place(around: plot.container)

        warnings = model.warnings + styles.warnings + Axis.allCases.flatMap { plot.axes[$0]?.domain.warnings ?? [] }
        if let warning: String = legend?.warning { warnings.append(warning) }

        guard !model.settings.overlays.isEmpty || !model.settings.backgrounds.isEmpty else { return }
        let proxy: ChartProxy = ChartProxy(model: model, layout: plot, children: children)
        func place(_ view: ProxyView, as part: ChartPart) -> ChildView {
            let child: ChildView = children.addPart(view.content(proxy), as: part)
            let proposal: ProposedViewSize = ProposedViewSize(size)
            child.place(
                at: bounds.aligning(child.size(proposing: proposal), to: view.alignment).origin, proposal: proposal)
            return child
        }
        backgrounds = model.settings.backgrounds.reversed().map { place($0, as: .background) }
        overlays = model.settings.overlays.map { place($0, as: .overlay) }
    }

    func draw(in context: GraphicsContext) {
        for warning: String in warnings { context.warn(warning) }
        for background: ChildView in backgrounds { background.draw(in: context) }
        if let motion, motion.isRunning {
            plot.draw(motion, in: context)
        } else {
            plot.draw(in: context)
            legend?.draw(in: context)
            for accessory: ChartLabel in accessories { accessory.draw(in: context) }
        }
        for overlay: ChildView in overlays { overlay.draw(in: context) }
    }
}
