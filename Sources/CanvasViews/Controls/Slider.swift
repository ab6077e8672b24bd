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

/// The groove of a slider or a progress bar, tinted along its first `filled` points.
struct Track: View {
    let filled: CGFloat

    var body: some View {
        Capsule()
            .fill(Color(.systemFill))
            .overlay(alignment: .leading) { Capsule().fill(.tint).frame(width: filled) }
            .frame(height: 4)
    }
}

/// A ratio clamped to `0...1`, where NaN counts as 0.
func unitFraction<V: BinaryFloatingPoint>(_ part: V, of whole: V) -> CGFloat {
    part / whole > 0 ? CGFloat(min(part / whole, 1)) : 0
}
