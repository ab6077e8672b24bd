/// A slider at rest, showing its value. Nothing drags it, and as on iOS its label is not drawn.
public struct Slider<Label: View, ValueLabel: View>: View {
    @Environment(\.isEnabled) private var isEnabled: Bool
    private let fraction: () -> CGFloat
    private let minimumLabel: ValueLabel
    private let maximumLabel: ValueLabel

    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride = 1, @ViewBuilder label: () -> Label,
        @ViewBuilder minimumValueLabel: () -> ValueLabel, @ViewBuilder maximumValueLabel: () -> ValueLabel,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        fraction = { unitFraction(value.wrappedValue - bounds.lowerBound, of: bounds.upperBound - bounds.lowerBound) }
        minimumLabel = minimumValueLabel()
        maximumLabel = maximumValueLabel()
    }

    public var body: some View {
        let fraction: CGFloat = fraction()
        HStack {
            minimumLabel
            GeometryReader { (geometry: GeometryProxy) in
                let travel: CGFloat = max(geometry.size.width - Thumb.diameter, 0) * fraction
                ZStack(alignment: .leading) {
                    Track(filled: travel + Thumb.diameter / 2)
                    Thumb().offset(x: travel)
                }
                .frame(height: geometry.size.height)
            }
            .frame(minWidth: Thumb.diameter, idealWidth: 100)
            .frame(height: 31)
            .opacity(isEnabled ? 1 : 0.5)
            maximumLabel
        }
    }
}

extension Slider where ValueLabel == EmptyView {
    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride = 1, @ViewBuilder label: () -> Label,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(
            value: value, in: bounds, label: label, minimumValueLabel: EmptyView.init, maximumValueLabel: EmptyView.init
        )
    }

    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Label == EmptyView {
        self.init(value: value, in: bounds, label: EmptyView.init)
    }
}
