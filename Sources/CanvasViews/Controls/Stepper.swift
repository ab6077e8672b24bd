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
            func limited(_ number: V) -> V { bounds.map { min(max(number, $0.lowerBound), $0.upperBound) } ?? number }
            let start: V = limited(value.wrappedValue)
            if let whole = start as? any FixedWidthInteger, let distance = distance as? Int {
                value.wrappedValue = limited(whole.saturating(adding: distance) as! V)
            } else {
                value.wrappedValue = limited(start.advanced(by: distance))
            }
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

extension FixedWidthInteger {
    fileprivate func saturating(adding distance: Int) -> Self {
        Self(clamping: Int128(clamping: self) + Int128(distance))
    }
}
