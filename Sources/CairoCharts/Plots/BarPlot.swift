import Foundation

/// A `BarMark` for each element of a collection.
public struct BarPlot<DataElement>: VectorizedChartContent {
    public var _plot: _PlotDescription<DataElement>
}

extension BarPlot {
    public init<X, Y>(
        _ data: some RandomAccessCollection<DataElement>, x: PlottableProjection<DataElement, X>,
        y: PlottableProjection<DataElement, Y>, width: MarkDimension = .automatic, height: MarkDimension = .automatic,
        stacking: MarkStackingMethod = .standard
    ) {
        _plot = _PlotDescription(
            data, .bar(width: width, height: height, stacking: stacking), x: .at(x.projection), y: .at(y.projection))
    }

    public init<X>(
        _ data: some RandomAccessCollection<DataElement>, x: PlottableProjection<DataElement, X>,
        yStart: CGFloat? = nil, yEnd: CGFloat? = nil, width: MarkDimension = .automatic,
        stacking: MarkStackingMethod = .standard
    ) {
        _plot = _PlotDescription(
            data, .bar(width: width, stacking: stacking), x: .at(x.projection), y: .screen(yStart, yEnd))
    }

    public init<Y>(
        _ data: some RandomAccessCollection<DataElement>, xStart: CGFloat? = nil, xEnd: CGFloat? = nil,
        y: PlottableProjection<DataElement, Y>, height: MarkDimension = .automatic,
        stacking: MarkStackingMethod = .standard
    ) {
        _plot = _PlotDescription(
            data, .bar(height: height, stacking: stacking), x: .screen(xStart, xEnd), y: .at(y.projection))
    }

    public init<X, Y>(
        _ data: some RandomAccessCollection<DataElement>, xStart: PlottableProjection<DataElement, X>,
        xEnd: PlottableProjection<DataElement, X>, y: PlottableProjection<DataElement, Y>,
        height: MarkDimension = .automatic
    ) {
        _plot = _PlotDescription(
            data, .bar(height: height), x: .between(xStart.projection, xEnd.projection), y: .at(y.projection))
    }

    public init<X, Y>(
        _ data: some RandomAccessCollection<DataElement>, x: PlottableProjection<DataElement, X>,
        yStart: PlottableProjection<DataElement, Y>, yEnd: PlottableProjection<DataElement, Y>,
        width: MarkDimension = .automatic
    ) {
        _plot = _PlotDescription(
            data, .bar(width: width), x: .at(x.projection), y: .between(yStart.projection, yEnd.projection))
    }

    public init<X>(
        _ data: some RandomAccessCollection<DataElement>, xStart: PlottableProjection<DataElement, X>,
        xEnd: PlottableProjection<DataElement, X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil
    ) {
        _plot = _PlotDescription(
            data, .bar(), x: .between(xStart.projection, xEnd.projection), y: .screen(yStart, yEnd))
    }

    public init<Y>(
        _ data: some RandomAccessCollection<DataElement>, xStart: CGFloat? = nil, xEnd: CGFloat? = nil,
        yStart: PlottableProjection<DataElement, Y>, yEnd: PlottableProjection<DataElement, Y>
    ) {
        _plot = _PlotDescription(
            data, .bar(), x: .screen(xStart, xEnd), y: .between(yStart.projection, yEnd.projection))
    }
}
