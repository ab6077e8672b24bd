/// Rows with a header and a footer. A list gives them a plate of their own; elsewhere they are plain siblings.
public struct Section<Parent: View, Content: View, Footer: View>: View {
    @Environment(\.controls) private var settings: ControlSettings
    @Namespace private var identity: Namespace.ID
    private let header: Parent
    private let content: Content
    private let footer: Footer

    public init(header: Parent, footer: Footer, @ViewBuilder content: () -> Content) {
        self.header = header
        self.footer = footer
        self.content = content()
    }

    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent, @ViewBuilder footer: () -> Footer
    ) {
        self.init(header: header(), footer: footer(), content: content)
    }

    public var body: some View {
        if settings.isInDocument {
            header.heading(level: 2)
        } else if settings.isInList && !settings.hasPlainLists {
            note(header.textCase(.uppercase))
        } else {
            note(header)
        }
        content.layoutValue(key: ListItem.self, value: ListItem(section: identity, isRow: true))
        note(footer)
    }

    @ViewBuilder
    private func note(_ view: some View) -> some View {
        if settings.isInList {
            view.font(.footnote).foregroundStyle(Color.secondary)
                .layoutValue(key: ListItem.self, value: ListItem(section: identity, isRow: false))
        } else {
            view
        }
    }
}

extension Section: SubviewSource {
    func listedSubviews(depth: Int) -> [Subview] { TupleView((header, content, footer)).subviews(depth: depth) }
}

extension Section where Footer == EmptyView {
    public init(header: Parent, @ViewBuilder content: () -> Content) {
        self.init(header: header, footer: EmptyView(), content: content)
    }

    public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) {
        self.init(header: header(), content: content)
    }

    public init(@ViewBuilder content: () -> Content) where Parent == EmptyView {
        self.init(header: EmptyView(), content: content)
    }

    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) where Parent == Text {
        self.init(header: Text(titleKey), content: content)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Parent == Text {
        self.init(header: Text(title), content: content)
    }
}

extension Section where Parent == EmptyView {
    public init(footer: Footer, @ViewBuilder content: () -> Content) {
        self.init(header: EmptyView(), footer: footer, content: content)
    }

    public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) {
        self.init(footer: footer(), content: content)
    }
}
