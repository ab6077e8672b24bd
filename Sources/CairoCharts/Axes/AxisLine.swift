import Foundation

/// A grid line or tick, in the chart's coordinates.
struct AxisLine {
    /// The axis that it marks, and so the one that it runs across.
    let axis: Axis
    let value: Datum
    var position: Double
    var extent: ClosedRange<Double>
    let stroke: StrokeStyle
    let part: AxisPart

    func draw(in context: GraphicsContext) {
        // A thin line that straddled two pixels would look wider and paler than its neighbours.
        let scale: Double = Double(context.environment.displayScale)
        let half: Double = max(1, (Double(stroke.lineWidth) * scale).rounded()) / 2
        let snapped: Double = ((position * scale - half).rounded() + half) / scale
        let offset: PlotPoint = PlotPoint(Double(part.offset.width), Double(part.offset.height))
        func point(_ along: Double) -> CGPoint {
            CGPoint((axis == .horizontal ? PlotPoint(snapped, along) : PlotPoint(along, snapped)) + offset)
        }
        var path: Path = Path()
        path.move(to: point(extent.lowerBound))
        path.addLine(to: point(extent.upperBound))
        let style: AnyShapeStyle = part.foreground ?? AnyShapeStyle(ChartLook.gridColor)
        context.stroke(path, with: .style(style), style: stroke)
    }
}
