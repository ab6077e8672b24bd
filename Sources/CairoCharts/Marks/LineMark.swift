import Foundation

/// A point on a line. A line joins, in data order, the marks of one series or else of one plotted style.
public struct LineMark: DescribedMark {
    let mark: MarkDescription

    public init<X, Y>(x: PlottableValue<X>, y: PlottableValue<Y>) {
        mark = MarkDescription(.line, x: .at(x.value), y: .at(y.value))
    }

    public init<X, Y, S>(x: PlottableValue<X>, y: PlottableValue<Y>, series: PlottableValue<S>) {
        mark = MarkDescription(.line, x: .at(x.value), y: .at(y.value), series: series.value)
    }
}
