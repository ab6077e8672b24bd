/// A look for buttons. A tap takes no time, so `isPressed` is always false.
public protocol ButtonStyle {
    associatedtype Body: View
    typealias Configuration = ButtonStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ButtonStyleConfiguration {
    public typealias Label = AnyView

    public let role: ButtonRole?
    public let label: Label
    public let isPressed: Bool = false
}

/// A look for buttons that also decides what triggers them.
public protocol PrimitiveButtonStyle {
    associatedtype Body: View
    typealias Configuration = PrimitiveButtonStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct PrimitiveButtonStyleConfiguration {
    public typealias Label = AnyView

    public let role: ButtonRole?
    public let label: Label
    let action: () -> Void

    public func trigger() { action() }
}

extension View {
    public func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View {
        pushingStyle(style) { $0.makeBody(configuration: $1) }
    }

    public func buttonStyle<Style: ButtonStyle>(_ style: Style) -> some View {
        pushingStyle(style) { (style: Style, button: PrimitiveButtonStyleConfiguration) in
            HStack { style.makeBody(configuration: ButtonStyleConfiguration(role: button.role, label: button.label)) }
                .onTapGesture(perform: button.action)
        }
    }
}
