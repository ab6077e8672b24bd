import Foundation

/// A symbol for each element of a collection. It suits hundreds of thousands of points.
public struct PointPlot<DataElement>: VectorizedChartContent {
    public var _plot: _PlotDescription<DataElement>
}

extension PointPlot {
    public init<X, Y>(
        _ data: some RandomAccessCollection<DataElement>, x: PlottableProjection<DataElement, X>,
        y: PlottableProjection<DataElement, Y>
    ) {
        _plot = _PlotDescription(data, .point, x: .at(x.projection), y: .at(y.projection))
    }

    public init<X>(
        _ data: some RandomAccessCollection<DataElement>, x: PlottableProjection<DataElement, X>, y: CGFloat? = nil
    ) {
        _plot = _PlotDescription(data, .point, x: .at(x.projection), y: .screen(y, y))
    }

    public init<Y>(
        _ data: some RandomAccessCollection<DataElement>, x: CGFloat? = nil, y: PlottableProjection<DataElement, Y>
    ) {
        _plot = _PlotDescription(data, .point, x: .screen(x, x), y: .at(y.projection))
    }
}
