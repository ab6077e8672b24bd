import Foundation

/// A horizontal or vertical line.
public struct RuleMark: DescribedMark {
    let mark: MarkDescription

    public init<Y>(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<Y>) {
        mark = MarkDescription(.rule, x: .screen(xStart, xEnd), y: .at(y.value))
    }

    public init<X, Y>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>) {
        mark = MarkDescription(.rule, x: .between(xStart.value, xEnd.value), y: .at(y.value))
    }

    public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: CGFloat? = nil) {
        mark = MarkDescription(.rule, x: .between(xStart.value, xEnd.value), y: .screen(y, y))
    }

    public init<X>(x: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
        mark = MarkDescription(.rule, x: .at(x.value), y: .screen(yStart, yEnd))
    }

    public init<X, Y>(x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        mark = MarkDescription(.rule, x: .at(x.value), y: .between(yStart.value, yEnd.value))
    }

    public init<Y>(x: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        mark = MarkDescription(.rule, x: .screen(x, x), y: .between(yStart.value, yEnd.value))
    }
}
