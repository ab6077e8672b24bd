/// A look and a behaviour for toggles.
public protocol ToggleStyle {
    associatedtype Body: View
    typealias Configuration = ToggleStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ToggleStyleConfiguration {
    public typealias Label = AnyView

    public let label: Label
    @Binding public var isOn: Bool
}

extension View {
    public func toggleStyle(_ style: some ToggleStyle) -> some View {
        pushingStyle(style) { $0.makeBody(configuration: $1) }
    }
}

public struct SwitchToggleStyle: ToggleStyle {
    private let tint: Color?

    public init(tint: Color? = nil) { self.tint = tint }

    public func makeBody(configuration: Configuration) -> some View { Switch(toggle: configuration, tint: tint) }
}

public struct ButtonToggleStyle: ToggleStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        Button(
            action: { configuration.isOn.toggle() },
            label: { configuration.label.padding(.horizontal, 12).padding(.vertical, 7) }
        )
        .buttonStyle(.borderless)
        .background(.tint.opacity(configuration.isOn ? 0.18 : 0), in: RoundedRectangle(cornerRadius: 7))
    }
}

extension ToggleStyle where Self == SwitchToggleStyle {
    public static var automatic: Self { Self() }
    public static var `switch`: Self { Self() }
}

extension ToggleStyle where Self == ButtonToggleStyle {
    public static var button: Self { Self() }
}
