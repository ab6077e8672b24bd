import CanvasViews
import Testing

struct SafeAreaTests {
    private func underBar(_ content: some View) -> some View {
        NavigationStack { content.navigationBarTitle("Title", displayMode: .inline) }
    }

    @Test func aViewReachesUnderTheNavigationBar() throws {
        try expectFrames([0, 44, 200, 56]) { underBar(filler) }
        try expectFrames([0, 0, 200, 100]) { underBar(filler.ignoresSafeArea()) }
        try expectFrames([0, 0, 200, 100], [90, 67, 20, 10]) {
            underBar(
                ZStack {
                    filler.edgesIgnoringSafeArea(.top)
                    box(20, 10)
                })
        }
    }

    @Test func itMustTouchTheBarAndNameItsEdge() throws {
        try expectFrames([0, 44, 200, 56]) { underBar(filler.ignoresSafeArea(edges: .bottom)) }
        try expectFrames([0, 44, 200, 56]) { underBar(filler.ignoresSafeArea(.keyboard)) }
        try expectFrames([5, 49, 190, 46]) { underBar(filler.ignoresSafeArea().padding(5)) }
        try expectFrames([0, 44, 200, 30]) { underBar(ScrollView { filler.ignoresSafeArea().frame(height: 30) }) }
    }

    @Test func insetsAddUp() throws {
        try expectFrames([0, 0, 200, 100]) {
            underBar(
                filler.ignoresSafeArea()
                    .safeAreaInset(edge: .bottom) { Color.clear.frame(height: 10) }
                    .safeAreaInset(edge: .leading) { Color.clear.frame(width: 10) })
        }
    }

    @Test func safeAreaPaddingIsABar() throws {
        try expectFrames([30, 0, 170, 100]) { filler.safeAreaPadding(.leading, 30) }
        try expectFrames([0, 10, 200, 80]) { filler.ignoresSafeArea(edges: .horizontal).safeAreaPadding(10) }
    }

    @Test(arguments: [false, true])
    func aCarouselShowsItsNextCardInSafeAreaPaddingAlone(isSafeArea: Bool) throws {
        let cards: some View = ScrollView(.horizontal) {
            HStack(spacing: 0) {
                ForEach([Color.pureRed, .black], id: \.self) { $0.containerRelativeFrame(.horizontal) }
            }
        }
        let picture: Bitmap = try Stage {
            if isSafeArea { cards.safeAreaPadding(.horizontal, 20) } else { cards.padding(.horizontal, 20) }
        }
        .picture()
        let next: [Int] = isSafeArea ? [0, 0, 0] : [255, 255, 255]
        #expect(
            [19, 20, 79, 80, 99].map { picture.rgb($0, 50) } == [
                [255, 255, 255], [255, 0, 0], [255, 0, 0], next, next,
            ])
    }

    @Test func aBackgroundStyleReachesBehindTheTitle() throws {
        let reaching: Bitmap = try Stage { underBar(Color.clear.background(Color.pureRed)) }.picture()
        #expect(reaching.rgb(2, 2) == [255, 0, 0] && (0..<100).contains { reaching.rgb($0, 22)[0] < 50 })
        let kept: Bitmap = try Stage { underBar(Color.clear.background(Color.pureRed, ignoresSafeAreaEdges: [])) }
            .picture()
        #expect(kept.rgb(2, 2) == [255, 255, 255] && kept.rgb(2, 50) == [255, 0, 0])
    }
}
