import CairoCanvas

extension ContainerValues {
    @Entry fileprivate var indent: CGFloat = 0
}

private struct Steps<Content: View>: View {
    @ViewBuilder var content: Content

    var body: some View {
        Group(subviews: content) { subviews in
            subviews.first
            ForEach(subviews: subviews.dropFirst()) { $0.offset(x: $0.containerValues.indent) }
        }
    }
}

private struct Snapping: ScrollTargetBehavior {
    func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
        if context.velocity.dy < 0 { target.rect.origin = .zero }
    }
}

private struct Positioned: View {
    @State private var position = ScrollPosition(idType: Int.self)
    @State private var phase: ScrollPhase = .idle
    @State private var offset: CGFloat = 0

    var body: some View {
        rows.scrollPosition($position)
            .scrollTargetBehavior(Snapping())
            .onScrollPhaseChange { _, new in phase = new }
            .onScrollGeometryChange(for: CGFloat.self) {
                $0.contentOffset.y + $0.contentInsets.top
            } action: {
                offset = $1
            }
            .onAppear { position.scrollTo(y: 50) }
            .overlay { Text("\(Int(offset))") }
    }
}

private var rows: some View { ScrollView { ForEach(0..<30) { Text("Row \($0)") } } }

var containerSamples: [Sample] {
    [
        Sample("ScrollView of rows") { rows.scrollTargetBehavior(.viewAligned) },
        Sample("ScrollViewReader") { ScrollViewReader { proxy in rows.onAppear { proxy.scrollTo(12, anchor: .top) } } },
        Sample("scrollPosition(id:)") { rows.scrollPosition(id: .constant(20)).scrollTargetBehavior(.paging) },
        Sample("ScrollPosition") { Positioned() },
        Sample("defaultScrollAnchor") { rows.defaultScrollAnchor(.bottom) },
        Sample("listRowBackground") { List(0..<3) { Text("Row \($0)").listRowBackground(Color.orange) } },
        Sample("listRowInsets") { List(0..<3) { Text("Row \($0)").listRowInsets(EdgeInsets(.zero)) } },
        Sample("listRowSeparator") { List(0..<3) { Text("Row \($0)").listRowSeparator(.hidden) } },
        Sample("Group(subviews:), ForEach(subviews:)") {
            Steps {
                Subject()
                Subject().containerValue(\.indent, 20)
            }
        },
    ]
}
