/// A switch, which a timeline's tap flips.
public struct Toggle<Label: View>: View {
    private let configuration: ToggleStyleConfiguration

    public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
        configuration = ToggleStyleConfiguration(label: AnyView(label()), isOn: isOn)
    }

    public init(_ configuration: ToggleStyleConfiguration) where Label == AnyView {
        self.configuration = configuration
    }

    public var body: some View { StyledControl(configuration) { Switch(toggle: $0, tint: nil) } }
}

extension Toggle where Label == Text {
    public init(_ titleKey: LocalizedStringKey, isOn: Binding<Bool>) { self.init(isOn: isOn) { Text(titleKey) } }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, isOn: Binding<Bool>) { self.init(isOn: isOn) { Text(title) } }
}

struct Switch: View {
    @Environment(\.tint) private var chosenTint: AnyShapeStyle?
    let toggle: ToggleStyleConfiguration
    let tint: Color?

    var body: some View {
        let isOn: Bool = toggle.isOn
        let onStyle: AnyShapeStyle = tint.map { AnyShapeStyle($0) } ?? chosenTint ?? AnyShapeStyle(Color.green)
        LabelledControl(title: toggle.label) {
            ZStack {
                Capsule().fill(Color(.secondarySystemFill))
                Capsule().fill(onStyle).opacity(isOn ? 1 : 0)
                Thumb().offset(x: isOn ? 10 : -10)
            }
            .frame(width: 51, height: 31)
            .animation(.snappy(duration: 0.3), value: isOn)
            .onTapGesture { toggle.isOn.toggle() }
        }
    }
}
