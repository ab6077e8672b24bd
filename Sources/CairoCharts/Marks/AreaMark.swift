import Foundation

/// A point on the edge of an area. Areas stack.
public struct AreaMark: DescribedMark {
    let mark: MarkDescription

    public init<X, Y>(x: PlottableValue<X>, y: PlottableValue<Y>, stacking: MarkStackingMethod = .standard) {
        mark = MarkDescription(.area(stacking: stacking), x: .at(x.value), y: .at(y.value))
    }

    public init<X, Y, S>(
        x: PlottableValue<X>, y: PlottableValue<Y>, series: PlottableValue<S>, stacking: MarkStackingMethod = .standard
    ) {
        mark = MarkDescription(.area(stacking: stacking), x: .at(x.value), y: .at(y.value), series: series.value)
    }

    public init<X, Y>(x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        mark = MarkDescription(.area(), x: .at(x.value), y: .between(yStart.value, yEnd.value))
    }

    public init<X, Y, S>(
        x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>, series: PlottableValue<S>
    ) {
        mark = MarkDescription(.area(), x: .at(x.value), y: .between(yStart.value, yEnd.value), series: series.value)
    }

    public init<X, Y>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>) {
        mark = MarkDescription(.area(), x: .between(xStart.value, xEnd.value), y: .at(y.value))
    }

    public init<X, Y, S>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>, series: PlottableValue<S>
    ) {
        mark = MarkDescription(.area(), x: .between(xStart.value, xEnd.value), y: .at(y.value), series: series.value)
    }
}
