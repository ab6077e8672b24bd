/// A control as the innermost style for its configuration draws it, or else as `standard` does.
struct StyledControl<Configuration, Standard: View>: View {
    @Environment(\.[StyleSlot<Configuration>()]) private var styles: [(Configuration) -> AnyView]
    private let configuration: Configuration
    private let standard: (Configuration) -> Standard

    init(_ configuration: Configuration, standard: @escaping (Configuration) -> Standard) {
        self.configuration = configuration
        self.standard = standard
    }

    var body: some View {
        // The stack makes one view of whatever the style returns.
        HStack {
            if let style: (Configuration) -> AnyView = styles.last {
                // A style may wrap the same kind of control, which then takes the next style out.
                style(configuration).environment(\.[StyleSlot<Configuration>()], Array(styles.dropLast()))
            } else {
                standard(configuration)
            }
        }
    }
}

extension View {
    /// Makes `style` the innermost one for the controls that have this kind of configuration.
    func pushingStyle<Style, Configuration>(_ style: Style, body: @escaping (Style, Configuration) -> some View)
        -> some View
    {
        transformEnvironment(\.[StyleSlot<Configuration>()]) { styles in
            styles.append { configuration in AnyView(StyleBody(style: style) { body($0, configuration) }) }
        }
    }
}

/// Evaluates a style as if it were a view, so that its own `@State` and `@Environment` work.
private struct StyleBody<Style, Content: View>: View {
    let style: Style
    let content: (Style) -> Content

    var body: Never { noBody() }

    func _makeNode(parent: ViewNode) -> ViewNode {
        CompositeNode<Style, Content>(style, parent: parent) { content($0) }
    }

    func _assign(to node: ViewNode) {
        unsafeDowncast(node, to: CompositeNode<Style, Content>.self).assign(style) { content($0) }
    }
}

private struct StyleSlot<Configuration>: EnvironmentKey, Hashable {
    static var defaultValue: Transferred<[(Configuration) -> AnyView]> { Transferred(value: []) }
}

extension EnvironmentValues {
    fileprivate subscript<Configuration>(_: StyleSlot<Configuration>) -> [(Configuration) -> AnyView] {
        get { self[StyleSlot<Configuration>.self].value }
        set { self[StyleSlot<Configuration>.self] = Transferred(value: newValue) }
    }
}
