import CairoCanvas

private struct Framed: ViewModifier {
    func body(content: Content) -> some View { content.padding(5).background(Color.yellow) }
}

private struct WidthKey: PreferenceKey {
    static let defaultValue: CGFloat = 0

    static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value = max(value, nextValue()) }
}

private struct Measured: View {
    @State private var width: CGFloat = 0

    var body: some View {
        VStack {
            Subject().background(GeometryReader { Color.clear.preference(key: WidthKey.self, value: $0.size.width) })
            Color.green.frame(width: width, height: 8)
        }
        .onPreferenceChange(WidthKey.self) { width = $0 }
    }
}

private struct SchemeBadge: View {
    @Environment(\.colorScheme) private var colorScheme

    var body: some View { badge }

    @ViewBuilder private var badge: some View {
        if colorScheme == .dark { Color.mint }
    }
}

@ViewBuilder private var pair: some View {
    Subject()
    Circle().frame(width: 50, height: 50)
}

var layoutSamples: [Sample] {
    [
        Sample("VStack") { VStack(alignment: .leading, spacing: 4) { pair } },
        Sample("HStack") { HStack { pair } },
        Sample("ZStack") { ZStack { pair } },
        Sample("zIndex") {
            ZStack {
                Subject().zIndex(1)
                Circle().frame(width: 50, height: 50)
            }
        },
        Sample("Spacer") {
            HStack {
                Spacer()
                pair
            }
        },
        Sample("Divider") { VStack { Divider() } },
        Sample("Group") { HStack { Group { pair }.opacity(0.5) } },
        Sample("ForEach over a range") { VStack { ForEach(0..<3) { _ in Subject() } } },
        Sample("ForEach(id:)") { VStack { ForEach(["a", "b"], id: \.self) { Text($0) } } },
        Sample("LazyVGrid") { LazyVGrid(columns: [GridItem(.flexible()), GridItem(.fixed(70))]) { pair } },
        Sample("GeometryReader, frame(in:)") { GeometryReader { Subject().offset(x: $0.frame(in: .global).midX) } },
        Sample("ViewModifier") { Subject().modifier(Framed()) },
        Sample("preference") { Measured() },
        Sample("@Environment, @ViewBuilder") { SchemeBadge().environment(\.colorScheme, .dark) },
        Sample("frame(maxWidth:maxHeight:)") {
            Subject().frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .bottom)
        },
        Sample("offset") { Subject().offset(CGSize(width: 3, height: 4)) },
        Sample("position") { Subject().position(x: 40, y: 30) },
        Sample("padding") { Subject().padding(.leading) },
        Sample("background { }") { Subject().padding().background { Color.green } },
        Sample("overlay { }") { Subject().overlay { Circle() } },
        Sample("overlay(view)") { Subject().overlay(Circle(), alignment: .leading).overlay(Triangle()) },
        Sample("aspectRatio") { Color.orange.aspectRatio(2, contentMode: .fit) },
        Sample("fixedSize") { Color.orange.fixedSize() },
        Sample("UIScreen") { Color.orange.frame(width: UIScreen.main.bounds.width / 10) },
    ]
}
