import Foundation

/// A `SectorMark` for each element of a collection.
public struct SectorPlot<DataElement>: VectorizedChartContent {
    public var _plot: _PlotDescription<DataElement>

    public init(
        _ data: some RandomAccessCollection<DataElement>, angle: PlottableProjection<DataElement, some Plottable>,
        innerRadius: MarkDimension = .automatic, outerRadius: MarkDimension = .automatic, angularInset: CGFloat? = nil
    ) {
        let form: MarkForm = .sector(innerRadius: innerRadius, outerRadius: outerRadius, angularInset: angularInset)
        _plot = _PlotDescription(data, form, x: .at(angle.projection), y: .whole)
    }
}
