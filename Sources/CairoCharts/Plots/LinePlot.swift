import Foundation

/// Lines through a whole collection, or the graph of a function. It suits millions of points.
public struct LinePlot<DataElement>: VectorizedChartContent {
    public var _plot: _PlotDescription<DataElement>
}

extension LinePlot {
    public init<X, Y>(
        _ data: some RandomAccessCollection<DataElement>, x: PlottableProjection<DataElement, X>,
        y: PlottableProjection<DataElement, Y>
    ) {
        _plot = _PlotDescription(data, .line, x: .at(x.projection), y: .at(y.projection))
    }

    public init<X, Y, S>(
        _ data: some RandomAccessCollection<DataElement>, x: PlottableProjection<DataElement, X>,
        y: PlottableProjection<DataElement, Y>, series: PlottableProjection<DataElement, S>
    ) {
        _plot = _PlotDescription(data, .line, x: .at(x.projection), y: .at(y.projection), series: series.projection)
    }
}
