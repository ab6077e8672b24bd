import Foundation

/// A rectangle, such as a cell of a heat map or a shaded span.
public struct RectangleMark: DescribedMark {
    let mark: MarkDescription

    public init<X, Y>(
        x: PlottableValue<X>, y: PlottableValue<Y>, width: MarkDimension = .automatic,
        height: MarkDimension = .automatic
    ) {
        mark = MarkDescription(.rectangle(width: width, height: height), x: .at(x.value), y: .at(y.value))
    }

    public init<X>(
        x: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil, width: MarkDimension = .automatic
    ) {
        mark = MarkDescription(.rectangle(width: width), x: .at(x.value), y: .screen(yStart, yEnd))
    }

    public init<Y>(
        xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<Y>, height: MarkDimension = .automatic
    ) {
        mark = MarkDescription(.rectangle(height: height), x: .screen(xStart, xEnd), y: .at(y.value))
    }

    public init<X, Y>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>, height: MarkDimension = .automatic
    ) {
        mark = MarkDescription(.rectangle(height: height), x: .between(xStart.value, xEnd.value), y: .at(y.value))
    }

    public init<X, Y>(
        x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>, width: MarkDimension = .automatic
    ) {
        mark = MarkDescription(.rectangle(width: width), x: .at(x.value), y: .between(yStart.value, yEnd.value))
    }

    public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
        mark = MarkDescription(.rectangle(), x: .between(xStart.value, xEnd.value), y: .screen(yStart, yEnd))
    }

    public init<Y>(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        mark = MarkDescription(.rectangle(), x: .screen(xStart, xEnd), y: .between(yStart.value, yEnd.value))
    }

    public init<X, Y>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>
    ) {
        mark = MarkDescription(
            .rectangle(), x: .between(xStart.value, xEnd.value), y: .between(yStart.value, yEnd.value))
    }

    public init(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
        mark = MarkDescription(.rectangle(), x: .screen(xStart, xEnd), y: .screen(yStart, yEnd))
    }
}
