/// A look for text fields. Its names have Apple's underscores.
public protocol TextFieldStyle {
    associatedtype _Body: View
    typealias _Label = AnyView

    @ViewBuilder func _body(configuration: TextField<_Label>) -> _Body
}

public struct PlainTextFieldStyle: TextFieldStyle {
    public init() {}

    public func _body(configuration: TextField<_Label>) -> some View { configuration.field }
}

public struct RoundedBorderTextFieldStyle: TextFieldStyle {
    public init() {}

    public func _body(configuration: TextField<_Label>) -> some View { configuration.field.bordered }
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
    public static var automatic: Self { Self() }
    public static var plain: Self { Self() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
    public static var roundedBorder: Self { Self() }
}

extension View {
    public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
        pushingStyle(style) { $0._body(configuration: $1) }
    }
}
