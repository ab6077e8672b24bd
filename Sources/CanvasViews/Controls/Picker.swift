/// A closed menu that shows the selected option, or a row of segments that a timeline's taps choose from.
public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
    @Environment(\.controls) private var settings: ControlSettings
    @Binding private var selection: SelectionValue
    private let content: Content
    private let label: Label

    public init(
        selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label
    ) {
        self.init(selection: selection, label: label(), content: content)
    }

    public init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content) {
        _selection = selection
        self.label = label
        self.content = content()
    }

    public var body: some View {
        if settings.isSegmented {
            SegmentedControl(selection: $selection, content: content).opacity(settings.isEnabled ? 1 : 0.5)
        } else if settings.isInList {
            LabelledControl(title: label) { menu.foregroundStyle(Color.secondary) }
        } else {
            menu.foregroundStyle(.tint).padding(.horizontal, 12).padding(.vertical, 7).opacity(
                settings.isEnabled ? 1 : 0.5)
        }
    }

    private var menu: some View {
        HStack(spacing: 5) {
            SelectedOnlyLayout(selection: selection).callAsFunction { content }
            VStack(spacing: 3) {
                Chevron(direction: .degrees(-90), length: 4)
                Chevron(direction: .degrees(90), length: 4)
            }
        }
    }
}

extension Picker where Label == Text {
    public init(_ titleKey: LocalizedStringKey, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content)
    {
        self.init(selection: selection, label: Text(titleKey), content: content)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
        self.init(selection: selection, label: Text(title), content: content)
    }
}

/// Shows the subview whose tag is the selection, and no other.
private struct SelectedOnlyLayout: BuiltInLayout {
    let selection: AnyHashable

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        subviews.first { $0.tag == selection }?.sizeThatFits(proposal) ?? .zero
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for subview: LayoutSubview in subviews where subview.tag != selection { subview.omit() }
    }
}

/// One of the system's looks for pickers.
public protocol PickerStyle {
    /// Only the library implements this.
    var _isSegmented: Bool { get }
}

public struct MenuPickerStyle: PickerStyle {
    public let _isSegmented: Bool = false

    public init() {}
}

public struct SegmentedPickerStyle: PickerStyle {
    public let _isSegmented: Bool = true

    public init() {}
}

extension PickerStyle where Self == MenuPickerStyle {
    public static var automatic: Self { Self() }
    public static var menu: Self { Self() }
}

extension PickerStyle where Self == SegmentedPickerStyle {
    public static var segmented: Self { Self() }
}

extension View {
    public func pickerStyle(_ style: some PickerStyle) -> some View {
        environment(\.controls.isSegmented, style._isSegmented)
    }
}
