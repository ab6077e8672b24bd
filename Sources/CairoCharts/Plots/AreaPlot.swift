import Foundation

/// Areas over a whole collection, or under a function.
public struct AreaPlot<DataElement>: VectorizedChartContent {
    public var _plot: _PlotDescription<DataElement>
}

extension AreaPlot {
    public init<X, Y>(
        _ data: some RandomAccessCollection<DataElement>, x: PlottableProjection<DataElement, X>,
        y: PlottableProjection<DataElement, Y>, stacking: MarkStackingMethod = .standard
    ) {
        _plot = _PlotDescription(data, .area(stacking: stacking), x: .at(x.projection), y: .at(y.projection))
    }

    public init<X, Y, S>(
        _ data: some RandomAccessCollection<DataElement>, x: PlottableProjection<DataElement, X>,
        y: PlottableProjection<DataElement, Y>, series: PlottableProjection<DataElement, S>,
        stacking: MarkStackingMethod = .standard
    ) {
        _plot = _PlotDescription(
            data, .area(stacking: stacking), x: .at(x.projection), y: .at(y.projection), series: series.projection)
    }

    public init<X, Y>(
        _ data: some RandomAccessCollection<DataElement>, x: PlottableProjection<DataElement, X>,
        yStart: PlottableProjection<DataElement, Y>, yEnd: PlottableProjection<DataElement, Y>
    ) {
        _plot = _PlotDescription(data, .area(), x: .at(x.projection), y: .between(yStart.projection, yEnd.projection))
    }

    public init<X, Y, S>(
        _ data: some RandomAccessCollection<DataElement>, x: PlottableProjection<DataElement, X>,
        yStart: PlottableProjection<DataElement, Y>, yEnd: PlottableProjection<DataElement, Y>,
        series: PlottableProjection<DataElement, S>
    ) {
        _plot = _PlotDescription(
            data, .area(), x: .at(x.projection), y: .between(yStart.projection, yEnd.projection),
            series: series.projection)
    }

    public init<X, Y>(
        _ data: some RandomAccessCollection<DataElement>, xStart: PlottableProjection<DataElement, X>,
        xEnd: PlottableProjection<DataElement, X>, y: PlottableProjection<DataElement, Y>
    ) {
        _plot = _PlotDescription(data, .area(), x: .between(xStart.projection, xEnd.projection), y: .at(y.projection))
    }

    public init<X, Y, S>(
        _ data: some RandomAccessCollection<DataElement>, xStart: PlottableProjection<DataElement, X>,
        xEnd: PlottableProjection<DataElement, X>, y: PlottableProjection<DataElement, Y>,
        series: PlottableProjection<DataElement, S>
    ) {
        _plot = _PlotDescription(
            data, .area(), x: .between(xStart.projection, xEnd.projection), y: .at(y.projection),
            series: series.projection)
    }
}
