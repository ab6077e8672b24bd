/// A control that runs an action when a timeline's tap lands on it.
public struct Button<Label: View>: View {
    private let configuration: PrimitiveButtonStyleConfiguration

    public init(role: ButtonRole? = nil, action: @escaping () -> Void, @ViewBuilder label: () -> Label) {
        configuration = PrimitiveButtonStyleConfiguration(role: role, label: AnyView(label()), action: action)
    }

    public init(_ configuration: PrimitiveButtonStyleConfiguration) where Label == AnyView {
        self.configuration = configuration
    }

    public var body: some View { StyledControl(configuration) { SystemButton($0, look: .borderless) } }
}

extension Button where Label == Text {
    public init(_ titleKey: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping () -> Void) {
        self.init(role: role, action: action) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping () -> Void) {
        self.init(role: role, action: action) { Text(title) }
    }
}

extension Button where Label == CanvasViews.Label<Text, Image> {
    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil, action: @escaping () -> Void
    ) {
        self.init(role: role, action: action) { Label(titleKey, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil, action: @escaping () -> Void
    ) {
        self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
    }
}

/// What a button is for. A destructive one is red.
public enum ButtonRole: Hashable, Sendable {
    case destructive, cancel
}
