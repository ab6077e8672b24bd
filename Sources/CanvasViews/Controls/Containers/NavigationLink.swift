/// A link at rest: tinted text, or a row with a chevron in a list. Its destination is never shown.
public struct NavigationLink<Label: View, Destination: View>: View {
    @Environment(\.controls) private var settings: ControlSettings
    private let label: Label

    public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) { self.label = label() }
    public init(destination: Destination, @ViewBuilder label: () -> Label) { self.label = label() }

    public init(value: (some Hashable)?, @ViewBuilder label: () -> Label) where Destination == Never {
        self.label = label()
    }

    public var body: some View {
        if settings.isInList {
            LabelledControl(title: label) {
                Chevron(direction: .zero, length: 5.5).foregroundStyle(Color(.tertiaryLabel))
            }
            .environment(\.controls.hidesLabels, false)
        } else {
            Button(action: {}, label: { label })
        }
    }
}

extension NavigationLink where Label == Text {
    public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) { label = Text(title) }
    public init(_ title: some StringProtocol, destination: Destination) { label = Text(title) }
    public init(_ title: some StringProtocol, value: (some Hashable)?) where Destination == Never {
        label = Text(title)
    }
}
