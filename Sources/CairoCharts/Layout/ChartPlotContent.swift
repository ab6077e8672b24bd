import Foundation

/// The plot's grid and marks as a view, for `chartPlotStyle` to modify.
public struct ChartPlotContent: View {
    let content: PlotContent

    public var body: some View { PlotContentView(content: content) }
}

/// Joins a chart to the view of its plot. The view says where it was placed, and the chart then says what to draw.
final class PlotContent {
    var anchor: Anchor<CGRect>?
    /// Draws from the plot's top left. It is set only while the chart is drawn.
    var draw: ((GraphicsContext) -> Void)?
}

private struct PlotContentView: ArrangedView {
    let content: PlotContent

    func arrange(in size: CGSize, children: ChildViews) {
        content.anchor = children.anchor(CGRect(origin: .zero, size: size))
    }

    func draw(_ arrangement: Void, in context: inout GraphicsContext, size: CGSize) {
        content.draw?(context)
    }
}
