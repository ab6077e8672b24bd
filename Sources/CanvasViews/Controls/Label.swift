/// An icon and a title.
public struct Label<Title: View, Icon: View>: View {
    private let configuration: LabelStyleConfiguration

    public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
        configuration = LabelStyleConfiguration(title: AnyView(title()), icon: AnyView(icon()))
    }

    public init(_ configuration: LabelStyleConfiguration) where Title == AnyView, Icon == AnyView {
        self.configuration = configuration
    }

    public var body: some View { StyledControl(configuration, standard: TitleAndIconLabelStyle().makeBody) }
}

extension Label where Title == Text, Icon == Image {
    public init(_ titleKey: LocalizedStringKey, systemImage name: String) {
        self.init(title: { Text(titleKey) }, icon: { Image(systemName: name) })
    }

    public init(_ titleKey: LocalizedStringKey, image name: String) {
        self.init(title: { Text(titleKey) }, icon: { Image(name) })
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage name: String) {
        self.init(title: { Text(title) }, icon: { Image(systemName: name) })
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image name: String) {
        self.init(title: { Text(title) }, icon: { Image(name) })
    }
}
