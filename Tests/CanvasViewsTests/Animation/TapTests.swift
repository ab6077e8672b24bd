import CanvasViews
import Testing

struct TapTests {
    /// What the view logs when it is tapped at each point, a second apart.
    private func responses(to points: [CGPoint], gap: Double = 1, @ViewBuilder of content: (Log<String>) -> some View)
        throws
        -> [String]
    {
        let log: Log<String> = Log()
        let taps: [Tap] = points.enumerated().map { Tap(at: Double($0) * gap, location: $1) }
        try Stage(taps: taps) { content(log) }.picture(at: 10)
        return log.entries
    }

    private let middle: CGPoint = CGPoint(x: 50, y: 50)
    private let corner: CGPoint = CGPoint(x: 5, y: 5)

    @Test func aViewKeepsItsStateWhenItsGestureComesOrGoes() throws {
        let answers: [String] = try responses(to: [middle]) { log in
            flipping { isOn in
                Circle().onAppear { log.add("appeared") }.gesture(
                    isOn ? TapGesture().onEnded { log.add("tapped") } : nil)
            }
        }
        #expect(answers == ["appeared", "tapped"])
    }

    @Test(arguments: [false, true]) func aGestureAnswersOnlyIfEnabled(isEnabled: Bool) throws {
        let answers: [String] = try responses(to: [middle]) { log in
            Circle().gesture(TapGesture().onEnded { log.add("own") }, isEnabled: isEnabled).onTapGesture {
                log.add("outer")
            }
        }
        #expect(answers == [isEnabled ? "own" : "outer"])
    }

    @Test(arguments: [(GestureMask.all, ["inner"]), (.gesture, ["outer"]), (.subviews, ["inner"]), (.none, [])])
    func aMaskChoosesWhoAnswers(mask: GestureMask, expected: [String]) throws {
        let answers: [String] = try responses(to: [middle]) { log in
            Circle().onTapGesture { log.add("inner") }.gesture(
                TapGesture().onEnded { log.add("outer") }, including: mask)
        }
        #expect(answers == expected)
    }

    @Test func tapsHitShapesAndNotTheirFrames() throws {
        expectEqual(
            try responses(to: [corner, middle]) { log in Circle().onTapGesture { log.add("\(Int($0.x))") } }, ["50"])
        expectEqual(try responses(to: [middle]) { log in Circle().stroke().onTapGesture { log.add("hit") } }, [])
        expectEqual(
            try responses(to: [corner]) { log in Circle().contentShape(.rect).onTapGesture { log.add("hit") } }, ["hit"]
        )
        expectEqual(try responses(to: [corner]) { log in Canvas { _, _ in }.onTapGesture { log.add("hit") } }, ["hit"])
    }

    @Test func theInnermostFrontViewResponds() throws {
        let entries: [String] = try responses(to: [middle, corner]) { log in
            Color.red.overlay(Circle().onTapGesture { log.add("inner") }).onTapGesture { log.add("outer") }
        }
        expectEqual(entries, ["inner", "outer"])
    }

    @Test func outerGesturesMayShareATapOrTakeIt() throws {
        let shared: [String] = try responses(to: [middle]) { log in
            Circle().simultaneousGesture(TapGesture().onEnded { log.add("shared") }).onTapGesture { log.add("plain") }
        }
        expectEqual(shared, ["plain", "shared"])
        let taken: [String] = try responses(to: [middle]) { log in
            Circle().onTapGesture { log.add("inner") }.highPriorityGesture(TapGesture().onEnded { log.add("outer") })
        }
        expectEqual(taken, ["outer"])
    }

    @Test func aStepperStopsAtBoundsThatEndItsType() throws {
        let (minus, plus): (CGPoint, CGPoint) = (CGPoint(x: 25, y: 50), CGPoint(x: 75, y: 50))
        let entries: [String] = try responses(to: [minus, plus, plus, plus, minus]) { log in
            let value: Binding<UInt8> = Binding(
                get: { log.entries.last.flatMap { UInt8($0) } ?? 0 }, set: { log.add("\($0)") })
            Stepper("", value: value, in: 0...255, step: 100).labelsHidden()
        }
        expectEqual(entries, ["0", "100", "200", "255", "155"])
    }

    @Test(arguments: [0...3, nil] as [ClosedRange<UInt>?])
    func anUnsignedStepperTakesAStepWiderThanItsRoom(bounds: ClosedRange<UInt>?) throws {
        let entries: [String] = try responses(to: [CGPoint(x: 25, y: 50), CGPoint(x: 75, y: 50)]) { log in
            Stepper("", value: Binding(get: { 1 }, set: { log.add("\($0)") }), in: bounds, step: 5).labelsHidden()
        }
        expectEqual(entries, ["0", bounds == nil ? "6" : "3"])
    }

    @Test func viewsInFrontBlockTapsUnlessTheyOptOut() throws {
        func covered(by cover: some View) throws -> [String] {
            try responses(to: [middle]) { log in Color.red.onTapGesture { log.add("hit") }.overlay(cover) }
        }
        expectEqual(try covered(by: Circle()), [])
        expectEqual(try covered(by: Circle().allowsHitTesting(false)), ["hit"])
        expectEqual(try covered(by: Circle().opacity(0)), ["hit"])
    }

    @Test func tapsFollowMovingViews() throws {
        let entries: [String] = try responses(to: [middle, middle, CGPoint(x: 90, y: 50)], gap: 0.5) { log in
            flipping { Circle().frame(width: 10).onTapGesture { log.add("hit") }.offset(x: $0 ? 40 : 0) }
        }
        expectEqual(entries, ["hit", "hit"])
    }

    @Test(arguments: [(0.2, 1), (0.5, 0)])
    func doubleTapsMustBeQuick(gap: Double, count: Int) throws {
        expectEqual(
            try responses(to: [middle, middle], gap: gap) { log in Circle().onTapGesture(count: 2) { log.add("") } }
                .count, count)
    }
}
