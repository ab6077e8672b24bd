/// Content on a rounded plate, under an optional heading.
public struct GroupBox<Label: View, Content: View>: View {
    @Environment(\.isOnGroupBox) private var isNested: Bool
    private let label: Label
    private let content: Content

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.init(label: label(), content: content)
    }

    public init(label: Label, @ViewBuilder content: () -> Content) {
        self.label = label
        self.content = content()
    }

    public var body: some View {
        VStack(spacing: 8) {
            label.font(.headline).frame(maxWidth: .infinity, alignment: .leading)
            content
        }
        .environment(\.isOnGroupBox, !isNested)
        .padding()
        .background(
            Color(isNested ? .tertiarySystemBackground : .secondarySystemBackground),
            in: RoundedRectangle(cornerRadius: 8))
    }
}

extension GroupBox {
    public init(@ViewBuilder content: () -> Content) where Label == EmptyView {
        self.init(label: EmptyView(), content: content)
    }

    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) where Label == Text {
        self.init(label: Text(titleKey), content: content)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Label == Text {
        self.init(label: Text(title), content: content)
    }
}

extension EnvironmentValues {
    private struct GroupBoxKey: EnvironmentKey {
        static let defaultValue: Bool = false
    }

    /// Nested boxes alternate between two colours.
    fileprivate var isOnGroupBox: Bool {
        get { self[GroupBoxKey.self] }
        set { self[GroupBoxKey.self] = newValue }
    }
}
