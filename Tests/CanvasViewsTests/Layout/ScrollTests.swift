import CanvasViews
import Testing

/// Ten rows of 30 points in a window of 100. Only row 5, from 150 to 180, has ink.
struct ScrollTests {
    private var rows: some View {
        ScrollView {
            VStack(spacing: 0) { ForEach(0..<10) { Color.black.opacity($0 == 5 ? 1 : 0).frame(height: 30) } }
        }
    }

    @Test(arguments: [(UnitPoint?.some(.top), 0), (.center, 35), (.bottom, 70), (nil, 70)])
    func aProxyLinesTheViewUp(anchor: UnitPoint?, top: Int) throws {
        let stage: Stage = try Stage {
            ScrollViewReader { proxy in
                rows.onAppear {
                    proxy.scrollTo(5, anchor: anchor)
                    proxy.scrollTo("absent", anchor: .top)
                }
            }
        }
        #expect(try stage.ink() == [0, top, 100, 30])
    }

    @Test func withNoAnchorItGoesTheLeastWay() throws {
        let stage: Stage = try Stage {
            ScrollViewReader { proxy in
                rows.onAppear {
                    proxy.scrollTo(5)
                    after(1) { proxy.scrollTo(4) }
                    after(2) { proxy.scrollTo(9) }
                    after(3) { proxy.scrollTo(5) }
                }
            }
        }
        #expect(
            try [0, 1, 2, 3].map { try stage.ink(at: $0) } == [
                [0, 70, 100, 30], [0, 70, 100, 30], [], [0, 0, 100, 30],
            ])
    }

    @Test func scrollingAnimates() throws {
        let byProxy: Stage = try Stage {
            ScrollViewReader { proxy in
                rows.onAppear { withAnimation(.linear(duration: 1)) { proxy.scrollTo(5, anchor: .top) } }
            }
        }
        let byBinding: Stage = try Stage { flipping { rows.scrollPosition(id: .constant($0 ? 5 : 0), anchor: .top) } }
        for stage: Stage in [byProxy, byBinding] {
            #expect(try [0, 0.8, 1].map { try stage.ink(at: $0) } == [[], [0, 30, 100, 30], [0, 0, 100, 30]])
        }
    }

    private static let positions: [(ScrollPosition, Double)] = [
        (ScrollPosition(), 0), (ScrollPosition(y: 120), 120), (ScrollPosition(y: -5), 0),
        (ScrollPosition(y: .nan), 0),
        (ScrollPosition(x: 40), 0), (ScrollPosition(edge: .bottom), 220), (ScrollPosition(id: 2, anchor: .top), 60),
        (ScrollPosition(id: 9, anchor: .top), 220),
    ]

    @Test(arguments: positions)
    func aPositionIsKeptWithinTheContent(position: ScrollPosition, offset: Double) throws {
        let log: Log<ScrollGeometry> = Log()
        try Stage {
            rows.scrollPosition(.constant(position)).contentMargins(.vertical, 10)
                .onScrollGeometryChange(for: ScrollGeometry.self, of: \.self) { log.add($1) }
        }
        .picture()
        #expect(log.entries.map(\.visibleRect) == [CGRect(x: 0, y: offset - 10, width: 100, height: 100)])
        #expect(log.entries.last?.contentSize == CGSize(width: 100, height: 300))
    }

    @Test(arguments: [(LayoutDirection.leftToRight, 0), (.rightToLeft, 50)])
    func pagesThatTakeTheirSizeFromTheWindowAreFound(direction: LayoutDirection, left: Int) throws {
        let stage: Stage = try Stage {
            ScrollView(.horizontal) {
                HStack(spacing: 0) {
                    ForEach(0..<6) {
                        Color.black.opacity($0 == 3 ? 1 : 0).containerRelativeFrame(.horizontal, count: 2, spacing: 0)
                    }
                }
            }
            .scrollPosition(id: .constant(3), anchor: .leading)
            .environment(\.layoutDirection, direction)
        }
        #expect(try stage.ink() == [left, 0, 50, 100])
    }

    @Test(arguments: [0, 500]) func aDefaultAnchorHoldsShortAndLongContent(space: CGFloat) throws {
        let stage: Stage = try Stage {
            ScrollView { Color.black.frame(height: 20).padding(.top, space) }.defaultScrollAnchor(.bottom)
        }
        #expect(try stage.ink() == [0, 80, 100, 20])
    }
}
