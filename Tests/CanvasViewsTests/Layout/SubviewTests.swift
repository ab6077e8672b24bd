import CanvasViews
import Testing

private enum WeightKey: ContainerValueKey { static let defaultValue: Int = 0 }

extension ContainerValues {
    fileprivate var weight: Int {
        get { self[WeightKey.self] }
        set { self[WeightKey.self] = newValue }
    }
}

struct SubviewTests {
    private struct Pair: View {
        var body: some View {
            box(5, 1)
            box(6, 1)
        }
    }

    private struct Heavy: View {
        var body: some View { Color.black.containerValue(\.weight, 7) }
    }

    private struct Endless: View {
        var body: some View { AnyView(Endless()) }
    }

    @Test(arguments: [false, true]) func contentIsListedInOrder(flag: Bool) throws {
        let content: some View = Group {
            box(1, 1)
            if flag { box(2, 1) }
            ForEach(3..<5) { box(CGFloat($0), 1) }.opacity(0.5)
            EmptyView()
            AnyView(Pair())
            Section(header: box(7, 1)) { if flag { box(8, 1) } else { box(9, 1) } }
        }
        let widths: [CGFloat] = try frames { Group(subviews: content) { ForEach($0.reversed()) { $0 } } }.map(\.width)
        #expect(widths == (flag ? [8, 7, 6, 5, 4, 3, 2, 1] : [9, 7, 6, 5, 4, 3, 1]))
    }

    @Test func aSubviewMayBeShownTwiceOrNotAtAll() throws {
        let widths: [CGFloat] = try frames {
            Group(subviews: Pair()) { subviews in
                subviews.last
                subviews[1...]
            }
        }
        .map(\.width)
        #expect(widths == [6, 6])
    }

    @Test func aSubviewTakesTheEnvironmentOfItsPlace() throws {
        let stage: Stage = try Stage { ForEach(subviews: Rectangle()) { $0.foregroundStyle(Color.pureRed) } }
        #expect(try stage.picture().rgb(50, 50) == [255, 0, 0])
    }

    @Test func stateFollowsTheRowsID() throws {
        let log: Log<Int> = Log()
        try Stage {
            flipping { flag in
                let rows: some View = ForEach(flag ? [3, 2, 1] : [1, 2], id: \.self) { row in
                    Color.black.onAppear { log.add(row) }
                }
                ForEach(subviews: rows) { $0 }
            }
        }
        .picture(at: 2)
        #expect(log.entries == [1, 2, 3])
    }

    @Test func valuesAndTagsReachTheContainer() {
        let content: some View = Group {
            Heavy().padding().tag("a")
            Pair().containerValue(\.weight, 2)
            Color.red
        }
        let values: [ContainerValues] = ForEach(subviews: content) { $0 }.data.map(\.containerValues)
        #expect(values.map(\.weight) == [7, 2, 2, 0])
        #expect(values.map { $0.tag(for: String.self) } == ["a", nil, nil, nil])
    }

    @Test func anEndlessViewIsListedOnce() { #expect(ForEach(subviews: Endless()) { $0 }.data.count == 1) }
}
