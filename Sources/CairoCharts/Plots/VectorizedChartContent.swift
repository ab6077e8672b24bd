import Foundation

/// Content that draws a whole collection, and so can be styled by key path.
public protocol VectorizedChartContent<DataElement>: _PrimitiveChartContent {
    associatedtype DataElement

    /// The plot's data and modifiers, for the chart to read.
    var _plot: _PlotDescription<DataElement> { get set }
}

/// The arguments and key-path modifiers of any plot. It is public only because a protocol names it.
public struct _PlotDescription<Element> {
    /// A function's samples depend on the chart's x domain.
    var elements: (_ xDomain: ClosedRange<Double>?) -> [Element]
    let form: MarkForm
    let x: Coordinate<Projection<Element>>
    let y: Coordinate<Projection<Element>>
    let series: Projection<Element>?
    var keys: [(role: KeyRole, projection: Projection<Element>)] = []
    var styles: [(Element, inout MarkStyle) -> Void] = []
    /// Where a function is undefined its graph has a gap, which is no fault in the data.
    var isFunction: Bool = false

    init(
        _ data: some RandomAccessCollection<Element>, _ form: MarkForm, x: Coordinate<Projection<Element>>,
        y: Coordinate<Projection<Element>>, series: Projection<Element>? = nil
    ) {
        elements = { _ in data as? [Element] ?? Array(data) }
        self.form = form
        self.x = x
        self.y = y
        self.series = series
    }
}

extension VectorizedChartContent {
    public func _collect(into collector: inout _MarkCollector) {
        collector.add(_plot)
    }

    public func foregroundStyle(by value: PlottableProjection<DataElement, some Plottable>) -> Self {
        keyed(.foreground, value.projection)
    }

    public func symbol(by value: PlottableProjection<DataElement, some Plottable>) -> Self {
        keyed(.symbol, value.projection)
    }

    public func symbolSize(by value: PlottableProjection<DataElement, some Plottable>) -> Self {
        keyed(.size, value.projection)
    }

    public func lineStyle(by value: PlottableProjection<DataElement, some Plottable>) -> Self {
        keyed(.lineStyle, value.projection)
    }

    public func position(
        by value: PlottableProjection<DataElement, some Plottable>, axis: Axis? = nil, span: MarkDimension = .automatic
    ) -> Self {
        keyed(.position, value.projection).styled { $1.grouping = (axis, span) }
    }

    public func foregroundStyle(_ keyPath: KeyPath<DataElement, some ShapeStyle>) -> Self {
        styled { $1.foreground = AnyShapeStyle($0[keyPath: keyPath]) }
    }

    public func opacity(_ keyPath: KeyPath<DataElement, CGFloat>) -> Self {
        styled { $1.opacity *= Double($0[keyPath: keyPath]) }
    }

    public func opacity(_ keyPath: KeyPath<DataElement, Double>) -> Self {
        styled { $1.opacity *= $0[keyPath: keyPath] }
    }

    public func lineStyle(_ keyPath: KeyPath<DataElement, StrokeStyle>) -> Self {
        styled { $1.lineStyle = $0[keyPath: keyPath] }
    }

    public func symbolSize(_ keyPath: KeyPath<DataElement, CGFloat>) -> Self {
        styled { $1.symbolSize = CGSize(symbolArea: Double($0[keyPath: keyPath])) }
    }

    public func symbolSize(_ keyPath: KeyPath<DataElement, CGSize>) -> Self {
        styled { $1.symbolSize = $0[keyPath: keyPath] }
    }

    private func keyed(_ role: KeyRole, _ projection: Projection<DataElement>) -> Self {
        var copy: Self = self
        if !copy._plot.keys.contains(where: { $0.role == role }) { copy._plot.keys.append((role, projection)) }
        return copy
    }

    private func styled(_ change: @escaping (DataElement, inout MarkStyle) -> Void) -> Self {
        var copy: Self = self
        // The first modifier wins, so it runs last.
        copy._plot.styles.insert(change, at: 0)
        return copy
    }
}
