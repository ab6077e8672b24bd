import CanvasViews
import Testing

struct FrameTests {
    @Test func fixedFramesAlignTheirContent() throws {
        try expectFrames([120, 30, 10, 10], [70, 30, 60, 40]) {
            box(10, 10).frame(width: 60, height: 40, alignment: .topTrailing).probed
        }
    }

    /// The limits, the child's width and the frame's, when 200 is proposed.
    @Test(
        arguments: [
            (50, 120, 10, 120), (50, 300, 250, 200), (nil, 120, 10, 120), (nil, 300, 250, 250), (nil, 220, 250, 220),
            (50, nil, 10, 50), (50, nil, 80, 80), (50, nil, 250, 200), (210, nil, 10, 210), (nil, .infinity, 10, 200),
        ] as [(Double?, Double?, Double, Double)])
    func flexibleFrames(minimum: Double?, maximum: Double?, child: Double, expected: Double) throws {
        try expectFrames([100 - expected / 2, 45, expected, 10]) {
            Color.black.frame(width: child, height: 10)
                .frame(minWidth: minimum.map { CGFloat($0) }, maxWidth: maximum.map { CGFloat($0) }).probed
        }
    }

    @Test func withNoProposalFramesTakeTheIdealOrClampTheChild() throws {
        try expectFrames([80, 35, 40, 30]) { filler.frame(idealWidth: 40, minHeight: 30).fixedSize() }
    }

    @Test func badLengthsNeverTrap() throws {
        try expectFrames([100, 0, 0, 100]) { Color.black.frame(width: -5, height: .nan).probed }
        try expectFrames([0, 45, 200, 10]) { Color.black.frame(width: .infinity, height: 10).probed }
        let numbers: [CGFloat] = [.nan, .infinity, -.infinity, -1, 0, 1e308]
        for number: CGFloat in numbers {
            let stage: Stage = try Stage(20, 20) {
                HStack(spacing: number) {
                    Circle().frame(minWidth: number, idealWidth: number, maxHeight: number).padding(number)
                    Color.black.aspectRatio(number, contentMode: .fill).position(x: number, y: number)
                    Spacer(minLength: number).layoutPriority(number).zIndex(number)
                    LazyVGrid(columns: [GridItem(.adaptive(minimum: number), spacing: number)]) { Color.black }
                    Grid(horizontalSpacing: number) { GridRow { Color.black.gridCellColumns(.max) } }
                    Color.black.scaleEffect(number).blur(radius: number).opacity(number).cornerRadius(number)
                }
                .hidden().overlay(Color.pureRed.frame(width: 0))
            }
            expectEqual(try stage.ink(), [])
        }
    }

    @Test func paddingIsSixteenByDefault() throws {
        try expectFrames([16, 16, 168, 68]) { filler.padding() }
        try expectFrames([5, 0, 195, 84]) { filler.padding(.leading, 5).padding(.bottom) }
    }

    @Test func aspectRatioFitsFillsAndReportsTheChild() throws {
        try expectFrames([50, 0, 100, 100]) { filler.scaledToFit() }
        try expectFrames([0, -50, 200, 200]) { filler.scaledToFill() }
        try expectFrames([0, 25, 200, 50]) {
            filler.aspectRatio(4, contentMode: .fit).fixedSize(horizontal: false, vertical: true)
        }
        try expectFrames([95, 40, 10, 20]) {
            Color.black.frame(width: 10, height: 20).aspectRatio(3, contentMode: .fit).probed
        }
    }

    @Test func shapesTakeTheProposalAndCirclesItsShorterSide() throws {
        try expectFrames([50, 0, 100, 100]) { Circle().probed }
        try expectFrames([95, 45, 10, 10]) { Capsule().probed.fixedSize() }
    }

    @Test func layersAreOfferedTheContentsSizeAndDoNotChangeIt() throws {
        try expectFrames([80, 40, 40, 20], [80, 40, 100, 5], [80, 40, 40, 20]) {
            Color.black.frame(width: 40, height: 20).background(filler).overlay(box(100, 5), alignment: .topLeading)
                .probed
        }
    }

    @Test func positionTakesTheProposalAndCentresOnThePoint() throws {
        try expectFrames([25, 15, 10, 10], [0, 0, 200, 100]) { box(10, 10).position(x: 30, y: 20).probed }
    }

    @Test func effectsMoveGlobalFramesButNotTheLayout() throws {
        try expectFrames([100, 43, 20, 20], [95, 45, 10, 10]) { box(10, 10).scaleEffect(2).offset(x: 10, y: 3).probed }
    }

    @Test func geometryReadersPutContentTopLeftAndKnowNamedSpaces() throws {
        let log: Log<CGRect> = Log()
        try expectFrames([15, 15, 85, 35]) {
            GeometryReader { (proxy: GeometryProxy) in
                box(proxy.size.width / 2, proxy.size.height / 2).onAppear {
                    log.entries = [proxy.frame(in: .local), proxy.frame(in: .named("card"))]
                }
            }
            .padding(5).coordinateSpace(name: "card").padding(10)
        }
        expectEqual(
            log.entries, [CGRect(x: 0, y: 0, width: 170, height: 70), CGRect(x: 5, y: 5, width: 170, height: 70)])
    }

    @Test func aReaderThatAsksWhereItIsFollowsAnOffset() throws {
        let log: Log<CGFloat> = Log()
        let reader = Color.clear.onGeometryChange(
            for: CGFloat.self, of: { $0.frame(in: .global).minX }, action: log.add)
        try Stage {
            Driven(0.0, script: { x in after(1) { x.wrappedValue = 7 } }) { x in Group { reader }.offset(x: x) }
        }
        .picture(at: 1)
        expectEqual(log.entries, [0, 7])
    }

    @Test func edgesRoundSeparatelyToPixels() throws {
        let view = Color.black.frame(width: 10.2, height: 3).position(x: 15.5, y: 10)
        expectEqual(try Stage { view }.ink(), [10, 9, 11, 3])
        expectEqual(try Stage(40, 20, scale: 2) { view }.ink(), [21, 17, 20, 6])
    }

    @Test func reportsTheIdealSize() throws {
        let stage: Stage = try Stage { Driven(10.0, script: { $0.wrappedValue = 30 }) { box($0, 20).padding(1) } }
        expectEqual(try stage.host.size(proposing: .unspecified), CGSize(width: 32, height: 22))
    }

    @Test func aContainerRelativeFrameFollowsThePictureOrTheScrollView() throws {
        try expectFrames([50, 25, 100, 50]) {
            filler.containerRelativeFrame([.horizontal, .vertical]) { length, _ in length / 2 }
        }
        try expectFrames([45, 0, 70, 100]) {
            ScrollView(.horizontal) { filler.containerRelativeFrame(.horizontal, count: 3, span: 2, spacing: 10) }
                .frame(width: 110)
        }
    }
}
