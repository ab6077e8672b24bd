/// A field that shows its text, or its prompt while the text is empty. Nothing types into it.
public struct TextField<Label: View>: View {
    var field: SystemTextField

    public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label) {
        let placeholder: AnyView = prompt.map { AnyView($0) } ?? AnyView(label())
        field = SystemTextField(read: { _ in text.wrappedValue }, placeholder: placeholder, axis: axis)
    }

    private init(field: SystemTextField) { self.field = field }

    public var body: some View { StyledControl(TextField<AnyView>(field: field)) { $0.field } }
}

/// A text field in one of the system's looks.
struct SystemTextField: View {
    @Environment(\.self) private var environment: EnvironmentValues
    fileprivate var read: (EnvironmentValues) -> String
    private let placeholder: AnyView
    private let axis: Axis
    private var hasBorder: Bool = false

    fileprivate init(read: @escaping (EnvironmentValues) -> String, placeholder: AnyView, axis: Axis) {
        (self.read, self.placeholder, self.axis) = (read, placeholder, axis)
    }

    var bordered: SystemTextField {
        var copy: SystemTextField = self
        copy.hasBorder = true
        return copy
    }

    var body: some View {
        let text: String = read(environment)
        let alignment: Alignment =
            switch environment.multilineTextAlignment {
            case .leading: .leading
            case .center: .center
            case .trailing: .trailing
            }
        ZStack(alignment: alignment) {
            Text(verbatim: text.isEmpty ? " " : text)
            if text.isEmpty { placeholder.foregroundStyle(Color(.placeholderText)) }
        }
        .lineLimit(axis == .horizontal ? 1 : environment.lineLimit)
        .frame(maxWidth: .infinity, minHeight: 22, alignment: alignment)
        .padding(.horizontal, hasBorder ? 7 : 0)
        .padding(.vertical, hasBorder ? 6 : 0)
        .background {
            if hasBorder {
                RoundedRectangle(cornerRadius: 5).fill(Color(.systemBackground))
                RoundedRectangle(cornerRadius: 5).strokeBorder(Color.primary.opacity(0.2), lineWidth: 0.5)
            }
        }
    }
}

extension TextField where Label == Text {
    public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
        self.init(text: text, prompt: prompt, axis: axis) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
        self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
    }

    public init<F: ParseableFormatStyle>(_ title: some StringProtocol, value: Binding<F.FormatInput>, format: F)
    where F.FormatOutput == String {
        self.init(text: .constant("")) { Text(title) }
        field.read = { $0.localized(format).format(value.wrappedValue) }
    }

    /// Nothing is typed, so the closures never run.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
        onCommit: @escaping () -> Void = {}
    ) {
        self.init(title, text: text)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) {
        self.init(title, text: text)
    }
}

/// A field that shows a dot for each character of its text.
public struct SecureField: View {
    private let title: Text
    @Binding private var text: String

    public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
        title = prompt ?? Text(titleKey)
        _text = text
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
        self.title = prompt ?? Text(title)
        _text = text
    }

    public var body: some View { TextField(text: .constant(String(repeating: "•", count: text.count))) { title } }
}
