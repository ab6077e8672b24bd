import Foundation

/// An axis inside whatever `chartXAxisStyle` or `chartYAxisStyle` put around it.
struct StyledAxis {
    let edge: Edge
    let thickness: CGFloat
    private let content: PlotContent = PlotContent()
    private let view: ChildView
    /// The point of the chart at which the content's top left would be if it touched the plot.
    private var home: CGPoint = .zero

    init?(_ layout: AxisLayout?, style: ((ChartAxisContent) -> any View)?, children: ChildViews) {
        guard let layout, let style, let row: AxisLayout.Row = layout.rows.first else { return nil }
        let plain = ChartAxisContent(content: content, axis: layout.axis, thickness: layout.thickness(at: row.edge))
        edge = row.edge
        view = children.addPart(style(plain), as: .axis(layout.axis))
        let length: CGFloat = layout.expectedLength
        let proposal = ProposedViewSize(
            width: layout.axis == .horizontal ? length : nil, height: layout.axis == .vertical ? length : nil)
        thickness = view.size(proposing: proposal)[edge.thicknessAxis].asLength
    }

    mutating func place(beside plot: CGRect, children: ChildViews) {
        let strip: CGRect = plot.strip(beyond: edge, thickness: thickness)
        view.place(at: strip.origin, proposal: ProposedViewSize(strip.size))
        let inner: CGRect = content.frame(in: view, children: children)
        let touching: CGRect = plot.strip(beyond: edge, thickness: inner.size[edge.thicknessAxis])
        home =
            edge.thicknessAxis == .vertical
            ? CGPoint(x: inner.minX, y: touching.minY) : CGPoint(x: touching.minX, y: inner.minY)
    }

    /// `draw` draws the ticks and labels, in the chart's coordinates.
    func draw(in context: GraphicsContext, draw: @escaping (GraphicsContext) -> Void) {
        content.draw(view, in: context) { (inner: GraphicsContext) in
            var outer: GraphicsContext = inner
            outer.translateBy(x: -home.x, y: -home.y)
            draw(outer)
        }
    }
}

extension CGRect {
    fileprivate func strip(beyond edge: Edge, thickness: CGFloat) -> CGRect {
        var grown: CGRect =
            edge.thicknessAxis == .vertical ? insetBy(dx: 0, dy: -thickness) : insetBy(dx: -thickness, dy: 0)
        return grown.take(thickness, from: edge)
    }
}
