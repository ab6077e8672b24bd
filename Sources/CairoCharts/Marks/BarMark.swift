import Foundation

/// A bar. Bars that share a position stack.
public struct BarMark: DescribedMark {
    let mark: MarkDescription

    public init<X, Y>(
        x: PlottableValue<X>, y: PlottableValue<Y>, width: MarkDimension = .automatic,
        height: MarkDimension = .automatic, stacking: MarkStackingMethod = .standard
    ) {
        mark = MarkDescription(.bar(width: width, height: height, stacking: stacking), x: .at(x.value), y: .at(y.value))
    }

    public init<X>(
        x: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil, width: MarkDimension = .automatic,
        stacking: MarkStackingMethod = .standard
    ) {
        mark = MarkDescription(.bar(width: width, stacking: stacking), x: .at(x.value), y: .screen(yStart, yEnd))
    }

    public init<Y>(
        xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<Y>, height: MarkDimension = .automatic,
        stacking: MarkStackingMethod = .standard
    ) {
        mark = MarkDescription(.bar(height: height, stacking: stacking), x: .screen(xStart, xEnd), y: .at(y.value))
    }

    public init<X, Y>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>, height: MarkDimension = .automatic
    ) {
        mark = MarkDescription(.bar(height: height), x: .between(xStart.value, xEnd.value), y: .at(y.value))
    }

    public init<X, Y>(
        x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>, width: MarkDimension = .automatic
    ) {
        mark = MarkDescription(.bar(width: width), x: .at(x.value), y: .between(yStart.value, yEnd.value))
    }

    public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
        mark = MarkDescription(.bar(), x: .between(xStart.value, xEnd.value), y: .screen(yStart, yEnd))
    }

    public init<Y>(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        mark = MarkDescription(.bar(), x: .screen(xStart, xEnd), y: .between(yStart.value, yEnd.value))
    }
}
