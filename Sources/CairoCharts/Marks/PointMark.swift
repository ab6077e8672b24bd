import Foundation

/// A symbol at a position.
public struct PointMark: DescribedMark {
    let mark: MarkDescription

    public init<X, Y>(x: PlottableValue<X>, y: PlottableValue<Y>) {
        mark = MarkDescription(.point, x: .at(x.value), y: .at(y.value))
    }

    public init<X>(x: PlottableValue<X>, y: CGFloat? = nil) {
        mark = MarkDescription(.point, x: .at(x.value), y: .screen(y, y))
    }

    public init<Y>(x: CGFloat? = nil, y: PlottableValue<Y>) {
        mark = MarkDescription(.point, x: .screen(x, x), y: .at(y.value))
    }
}
