import Foundation

/// A `RuleMark` for each element of a collection.
public struct RulePlot<DataElement>: VectorizedChartContent {
    public var _plot: _PlotDescription<DataElement>
}

extension RulePlot {
    public init<Y>(
        _ data: some RandomAccessCollection<DataElement>, xStart: CGFloat? = nil, xEnd: CGFloat? = nil,
        y: PlottableProjection<DataElement, Y>
    ) {
        _plot = _PlotDescription(data, .rule, x: .screen(xStart, xEnd), y: .at(y.projection))
    }

    public init<X, Y>(
        _ data: some RandomAccessCollection<DataElement>, xStart: PlottableProjection<DataElement, X>,
        xEnd: PlottableProjection<DataElement, X>, y: PlottableProjection<DataElement, Y>
    ) {
        _plot = _PlotDescription(data, .rule, x: .between(xStart.projection, xEnd.projection), y: .at(y.projection))
    }

    public init<X>(
        _ data: some RandomAccessCollection<DataElement>, xStart: PlottableProjection<DataElement, X>,
        xEnd: PlottableProjection<DataElement, X>, y: CGFloat? = nil
    ) {
        _plot = _PlotDescription(data, .rule, x: .between(xStart.projection, xEnd.projection), y: .screen(y, y))
    }

    public init<X>(
        _ data: some RandomAccessCollection<DataElement>, x: PlottableProjection<DataElement, X>,
        yStart: CGFloat? = nil, yEnd: CGFloat? = nil
    ) {
        _plot = _PlotDescription(data, .rule, x: .at(x.projection), y: .screen(yStart, yEnd))
    }

    public init<X, Y>(
        _ data: some RandomAccessCollection<DataElement>, x: PlottableProjection<DataElement, X>,
        yStart: PlottableProjection<DataElement, Y>, yEnd: PlottableProjection<DataElement, Y>
    ) {
        _plot = _PlotDescription(data, .rule, x: .at(x.projection), y: .between(yStart.projection, yEnd.projection))
    }

    public init<Y>(
        _ data: some RandomAccessCollection<DataElement>, x: CGFloat? = nil,
        yStart: PlottableProjection<DataElement, Y>, yEnd: PlottableProjection<DataElement, Y>
    ) {
        _plot = _PlotDescription(data, .rule, x: .screen(x, x), y: .between(yStart.projection, yEnd.projection))
    }
}
