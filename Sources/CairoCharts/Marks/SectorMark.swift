import Foundation

/// A slice of a pie or donut. Slices run clockwise from 12 o'clock in data order.
public struct SectorMark: DescribedMark {
    let mark: MarkDescription

    public init(
        angle: PlottableValue<some Plottable>, innerRadius: MarkDimension = .automatic,
        outerRadius: MarkDimension = .automatic, angularInset: CGFloat? = nil
    ) {
        let form: MarkForm = .sector(innerRadius: innerRadius, outerRadius: outerRadius, angularInset: angularInset)
        mark = MarkDescription(form, x: .at(angle.value), y: .whole)
    }
}
