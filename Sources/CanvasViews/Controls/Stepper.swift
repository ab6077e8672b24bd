/// Minus and plus buttons, which a timeline's taps press.
public struct Stepper<Label: View>: View {
    private let label: Label
    private let increment: (() -> Void)?
    private let decrement: (() -> Void)?

    public init(@ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?) {
        self.label = label()
        increment = onIncrement
        decrement = onDecrement
    }

    public init<V: Strideable>(
        value: Binding<V>, in bounds: ClosedRange<V>? = nil, step: V.Stride = 1, @ViewBuilder label: () -> Label
    ) {
        func move(by distance: V.Stride) {
            guard let bounds else {
                value.wrappedValue = value.wrappedValue.advanced(by: distance)
                return
            }
            let start: V = min(max(value.wrappedValue, bounds.lowerBound), bounds.upperBound)
            let limit: V = distance < 0 ? bounds.lowerBound : bounds.upperBound
            // Stepping past the limit and clamping afterwards would overflow a type that ends there.
            let lastStart: V = start == limit ? limit : limit.advanced(by: -distance)
            let isNear: Bool = distance < 0 ? start <= lastStart : start >= lastStart
            value.wrappedValue = isNear ? limit : start.advanced(by: distance)
        }
        self.init(label: label, onIncrement: { move(by: step) }, onDecrement: { move(by: -step) })
    }

    public var body: some View {
        LabelledControl(title: label) {
            HStack(spacing: 0) {
                half(isPlus: false, action: decrement)
                half(isPlus: true, action: increment)
            }
            .background(Color(.separator).frame(width: 1, height: 18))
            .background(Color(.tertiarySystemFill), in: RoundedRectangle(cornerRadius: 8))
        }
    }

    private func half(isPlus: Bool, action: (() -> Void)?) -> some View {
        ZStack {
            Capsule().frame(width: 15, height: 2)
            if isPlus { Capsule().frame(width: 2, height: 15) }
        }
        .foregroundStyle(action == nil ? Color(.systemGray3) : Color.primary)
        .frame(width: 47, height: 32)
        .contentShape(Rectangle())
        .onTapGesture { action?() }
    }
}

extension Stepper where Label == Text {
    public init<V: Strideable>(
        _ titleKey: LocalizedStringKey, value: Binding<V>, in bounds: ClosedRange<V>? = nil, step: V.Stride = 1
    ) {
        self.init(value: value, in: bounds, step: step) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init<V: Strideable>(
        _ title: some StringProtocol, value: Binding<V>, in bounds: ClosedRange<V>? = nil, step: V.Stride = 1
    ) {
        self.init(value: value, in: bounds, step: step) { Text(title) }
    }

    public init(_ titleKey: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?) {
        self.init(label: { Text(titleKey) }, onIncrement: onIncrement, onDecrement: onDecrement)
    }
}
