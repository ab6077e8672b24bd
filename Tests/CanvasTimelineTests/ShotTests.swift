import CanvasTimeline
import Foundation
import Testing

@Suite struct ShotTests {
    private struct Grow: View {
        @State private var isWide: Bool = false

        var body: some View {
            Color.blue.frame(width: isWide ? 40 : 4).onAppear { withAnimation(.linear(duration: 1)) { isWide = true } }
        }
    }

    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    private func film(_ shots: Shot...) -> Timeline { Timeline(size: smallSize, framesPerSecond: 10, shots: shots) }

    private func flat(_ name: String, _ red: Double, _ blue: Double, duration: Double = 2) -> Shot {
        Shot(name, duration: duration) { context, _, _ in
            context.fillColumn(x: 0, width: 48, Color(red: red / 255, green: 0, blue: blue / 255))
        }
    }

    /// The shots start at 0, 0.75, 1.45 and 2.45 s, and so on frames 0, 8, 15 and 25.
    private var everyKind: [Shot] {
        [
            Shot("Bar", timeline: slidingBar(frames: 10)),
            Shot("Fall", duration: 1, simulation: Fall()).transition(.opacity, duration: 0.25),
            Shot("Grow", duration: 1, content: { Grow() }).transition(.slide, duration: 0.3),
            Shot("Count", duration: 0.5) { frame in Color.red.frame(width: 1 + 10 * frame.time) },
        ]
    }

    @Test func aTransitionTakesTheBackEndOfItsOwnCall() throws {
        func discs() -> Timeline {
            let disc: Shot = Shot("Disc", duration: 1) { context, size, _ in
                context.fill(Path(ellipseIn: CGRect(origin: .zero, size: size)), with: .color(.black))
            }
            return film(flat("Red", 255, 0, duration: 1), disc.transition(.opacity, duration: 1))
        }
        let cairo: RenderOptions = RenderOptions(backend: .cairo)
        let (used, expected): (Timeline, Bitmap) = (discs(), try discs().bitmap(frame: 9, options: cairo))
        #expect(try discs().bitmap(frame: 9) != expected)
        _ = try used.bitmap(frame: 8)
        #expect(try used.bitmap(frame: 9, options: cairo) == expected)
    }

    @Test func shotHasTheSamePixelsAloneAndInItsFilm() throws {
        let whole: Timeline = Timeline(size: smallSize, framesPerSecond: 10, shots: everyKind)
        #expect(whole.frameCount == 30 && abs(whole.duration - 2.95) < 1e-9)
        let alone: [(timeline: Timeline, first: Int)] = [
            (slidingBar(frames: 10), 0),
            (Timeline(size: smallSize, framesPerSecond: 10, duration: 1, simulation: Fall()), 8),
            (Timeline(size: smallSize, framesPerSecond: 10, duration: 1, content: { Grow() }), 15),
            (
                Timeline(size: smallSize, framesPerSecond: 10, duration: 1) {
                    Color.red.frame(width: 1 + 10 * $0.time)
                }, 25
            ),
        ]
        for (shot, own) in zip(everyKind, alone) {
            let expected: Bitmap = try own.timeline.bitmap(frame: 4)
            #expect(try expected != own.timeline.bitmap(frame: 3))
            #expect(try whole.bitmap(frame: own.first + 4) == expected, "\(shot.name)")
            #expect(try whole.bitmap(frame: 4, options: RenderOptions(shot: shot.name)) == expected, "\(shot.name)")
        }
    }

    @Test func framesHaveTheSameBytesHoweverTheyAreRendered() throws {
        let whole: Timeline = film(Shot("Nested", timeline: Timeline(size: smallSize, shots: everyKind)))
        let flat: Timeline = Timeline(size: smallSize, framesPerSecond: 10, shots: everyKind)
        let date: Date = Date(timeIntervalSince1970: 0)
        try whole.write(to: scratch["one"], options: RenderOptions(jobs: 1))
        for number in 1...4 {
            try flat.write(
                to: scratch["shards"], options: RenderOptions(jobs: 3, startDate: date, shard: Shard(number, of: 4)))
        }
        for shot in everyKind {
            try flat.write(to: scratch["shots"], options: RenderOptions(shot: shot.name, startDate: date))
        }
        for folder in ["shards", "shots"] {
            #expect(try scratch.contents(folder, hidden: false) == scratch.contents("one", hidden: false))
        }
        #expect(
            try Timeline.join(scratch["shards"], to: scratch["a.gif"], options: RenderOptions(shot: "Fall")).count == 10
        )
    }

    @Test func latePartOfAFilmRunsNoEarlierShot() throws {
        let started: Log<Int> = Log()
        let shots: [Shot] = (0..<4).map { (number: Int) in
            Shot("\(number)", duration: 0.5) { _, _ -> Fall in
                started.append(number)
                return Fall()
            }
        }
        let timeline: Timeline = Timeline(size: smallSize, framesPerSecond: 10, shots: shots)
        try timeline.write(to: scratch["out"], options: RenderOptions(frames: 0...16))
        let before: Int = started.values.count
        try timeline.write(to: scratch["out"], options: RenderOptions(start: .frame(15), resume: true))
        try timeline.write(to: scratch["out"], options: RenderOptions(resume: true, shard: Shard(4, of: 4)))
        #expect(Set(started.values[before...]) == [3])
    }

    @Test(arguments: [false, true])
    func dissolveMixesTheTwoShotsAndNothingElse(transparent: Bool) throws {
        let timeline: Timeline = film(
            flat("A", 60, 0), flat("B", 0, 40).transition(.opacity.animation(.linear(duration: 1)), duration: 1))
        for frame in [10, 12, 15, 19, 20] {
            let share: Double = Double(frame - 10) / 10
            let found: [Int] = try timeline.bitmap(frame: frame, options: RenderOptions(transparent: transparent))
                .levels(9, 9)
            let expected: [Double] = [60 * (1 - share), 0, 40 * share, 255]
            #expect(zip(found, expected).allSatisfy { abs(Double($0) - $1) <= 1.5 }, "frame \(frame): \(found)")
        }
    }

    @Test func noTransitionLetsTheWhitePageThrough() throws {
        for transition in [
            AnyTransition.opacity, .slide, .push(from: .top), .scale, .blurReplace, .move(edge: .leading),
        ] {
            let timeline: Timeline = film(flat("A", 60, 0), flat("B", 0, 40).transition(transition, duration: 1))
            let middle: Bitmap = try timeline.bitmap(frame: 14)
            #expect((0..<48 * 32).allSatisfy { middle[$0 % 48, $0 / 48].green <= 2 })
            #expect(try middle != timeline.bitmap(frame: 9) && middle != timeline.bitmap(frame: 20))
        }
    }

    @Test func slideIsHalfWayAtHalfTime() throws {
        let middle: Bitmap = try film(flat("A", 60, 0), flat("B", 0, 40).transition(.slide, duration: 1)).bitmap(
            frame: 15)
        #expect(middle.levels(22) == [0, 0, 40, 255] && middle.levels(25) == [60, 0, 0, 255])
    }

    @Test func firstShotComesInFromTheBackground() throws {
        let timeline: Timeline = film(flat("A", 0, 0).transition(.opacity, duration: 1))
        let greys: [Int] = try [0, 5, 10].map { try timeline.bitmap(frame: $0).levels(9)[1] }
        #expect(timeline.frameCount == 20 && greys[0] == 255 && abs(greys[1] - 128) <= 2 && greys[2] == 0)
    }

    @Test func badFilmsAreRefusedByName() {
        let cases: [(Timeline, String)] = [
            (film(), "at least one shot"), (film(flat("A", 0, 0), flat("A", 0, 0)), "two shots are named \"A\""),
            (film(flat("A", 0, 0, duration: .nan)), "\"A\" lasts nan"),
            (
                film(flat("A", 0, 0, duration: 1), flat("B", 0, 0).transition(.opacity, duration: 1.5)),
                "\"A\" lasts 1 s"
            ),
            (film(flat("A", 0, 0, duration: 9), flat("B", 0, 0).transition(.opacity, duration: 3)), "\"B\" lasts 2 s"),
            (film(flat("A", 0, 0), flat("B", 0, 0).transition(.opacity, duration: -1)), "into \"B\""),
        ]
        for (timeline, mention) in cases {
            #expect(failure { try timeline.write(to: scratch["out"]) }.contains(mention))
        }
        let message: String = failure {
            try film(flat("A", 0, 0), flat("B", 0, 0)).write(to: scratch["out"], options: RenderOptions(shot: "C"))
        }
        #expect(message.contains("\"A\", \"B\"") && scratch.entries().isEmpty)
    }

    @Test func failureNamesTheFilmsFrame() {
        let timeline: Timeline = film(flat("A", 0, 0), Shot("B", duration: 1, content: { Image("absent") }))
        #expect(failure { try timeline.write(to: scratch["out"]) }.hasPrefix("frame 20: "))
    }

    @Test func contactSheetNamesTheShots() throws {
        try film(flat("Dawn", 0, 0), flat("Dusk", 0, 0))
            .write(to: scratch["a.pdf"], options: RenderOptions(every: 20, contactSheet: true))
        let text: String = try scratch.output(of: ["pdftotext", "a.pdf", "-"])
        #expect(text.contains("0.00 s · Dawn") && text.contains("2.00 s · Dusk"), "\(text)")
    }

    @Test(arguments: [
        ("--time 1.5", 45...45), ("--time 0.71s", 21...21), ("--frames 0.1s-0.2s", 3...5), ("--frames 57-", 57...59),
        ("--frames -2", 0...2), ("--frames 1.9s-2s", 57...59), ("--frames 1-0.1s", 1...2),
    ])
    func framesAreChosenByTimeAndOpenRange(flags: String, frames: ClosedRange<Int>) throws {
        try scratch.render(flags)
        #expect(scratch.visibleEntries("frames") == frames.map(frameName))
    }
}
