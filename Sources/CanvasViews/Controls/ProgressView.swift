/// A bar that shows how much is done, or a spinner when that is not known.
public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
    private let configuration: ProgressViewStyleConfiguration

    public init<V: BinaryFloatingPoint>(
        value: V?, total: V = 1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) {
        configuration = ProgressViewStyleConfiguration(
            fractionCompleted: value.map { unitFraction($0, of: total).native },
            label: Label.self == EmptyView.self ? nil : AnyView(label()),
            currentValueLabel: CurrentValueLabel.self == EmptyView.self ? nil : AnyView(currentValueLabel()))
    }

    public init(_ configuration: ProgressViewStyleConfiguration) where Label == AnyView, CurrentValueLabel == AnyView {
        self.configuration = configuration
    }

    public var body: some View { StyledControl(configuration, standard: DefaultProgressViewStyle().makeBody) }
}

extension ProgressView where CurrentValueLabel == EmptyView {
    public init<V: BinaryFloatingPoint>(value: V?, total: V = 1, @ViewBuilder label: () -> Label) {
        self.init(value: value, total: total, label: label, currentValueLabel: EmptyView.init)
    }

    public init<V: BinaryFloatingPoint>(value: V?, total: V = 1) where Label == EmptyView {
        self.init(value: value, total: total, label: EmptyView.init)
    }

    public init<V: BinaryFloatingPoint>(_ titleKey: LocalizedStringKey, value: V?, total: V = 1) where Label == Text {
        self.init(value: value, total: total, label: { Text(titleKey) })
    }

    @_disfavoredOverload
    public init<V: BinaryFloatingPoint>(_ title: some StringProtocol, value: V?, total: V = 1) where Label == Text {
        self.init(value: value, total: total, label: { Text(title) })
    }

    public init() where Label == EmptyView { self.init(value: Double?.none) }
    public init(@ViewBuilder label: () -> Label) { self.init(value: Double?.none, label: label) }
    public init(_ titleKey: LocalizedStringKey) where Label == Text { self.init(titleKey, value: Double?.none) }

    @_disfavoredOverload
    public init(_ title: some StringProtocol) where Label == Text { self.init(title, value: Double?.none) }
}
