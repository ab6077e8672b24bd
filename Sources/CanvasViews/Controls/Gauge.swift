/// A value within a range, as a bar or a ring.
public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View, MarkedValueLabels: View>: View {
    private let configuration: GaugeStyleConfiguration

    public var body: some View { StyledControl(configuration, standard: LinearCapacityGaugeStyle().makeBody) }
}

extension Gauge where MarkedValueLabels == EmptyView {
    public init<V: BinaryFloatingPoint>(
        value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel, @ViewBuilder minimumValueLabel: () -> BoundsLabel,
        @ViewBuilder maximumValueLabel: () -> BoundsLabel
    ) {
        func shown<Part: View>(_ view: Part) -> AnyView? { Part.self == EmptyView.self ? nil : AnyView(view) }
        let fraction: CGFloat = unitFraction(value - bounds.lowerBound, of: bounds.upperBound - bounds.lowerBound)
        configuration = GaugeStyleConfiguration(
            value: fraction.native, label: AnyView(label()),
            currentValueLabel: shown(currentValueLabel()), minimumValueLabel: shown(minimumValueLabel()),
            maximumValueLabel: shown(maximumValueLabel()))
    }

    public init<V: BinaryFloatingPoint>(
        value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) where BoundsLabel == EmptyView {
        self.init(
            value: value, in: bounds, label: label, currentValueLabel: currentValueLabel,
            minimumValueLabel: EmptyView.init, maximumValueLabel: EmptyView.init)
    }

    public init<V: BinaryFloatingPoint>(value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label)
    where CurrentValueLabel == EmptyView, BoundsLabel == EmptyView {
        self.init(value: value, in: bounds, label: label, currentValueLabel: EmptyView.init)
    }
}
