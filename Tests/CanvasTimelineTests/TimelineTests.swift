import CanvasTimeline
import Foundation
import Testing

@Suite struct TimelineTests {
    @Test(
        arguments: [(60, 6, 360), (10, 0.1 * 3, 3), (24, 1.01, 25), (30000.0 / 1001, 1, 30), (1, 1e-9, 1), (0, 1, 0)]
            as [(Double, Double, Int)])
    func hasEveryFrameWhoseTimeIsUnderItsDuration(rate: Double, duration: Double, count: Int) {
        #expect(Timeline(size: smallSize, framesPerSecond: rate, duration: duration) { _, _, _ in }.frameCount == count)
    }

    @Test func framesCarryTheirTimeAndSeed() throws {
        let log: Log<Frame> = Log()
        let timeline: Timeline = Timeline(size: smallSize, framesPerSecond: 8, duration: 2) { _, _, frame in
            log.append(frame)
        }
        _ = try timeline.bitmap(frame: 4, options: RenderOptions(seed: 7))
        let frame: Frame = try #require(log.values.first)
        #expect([frame.time, frame.progress, frame.date.timeIntervalSinceReferenceDate] == [0.5, 0.25, 0.5])
        #expect(frame.index == 4 && frame.seed == 7)
    }

    @Test(arguments: [
        (RenderOptions(), [255, 255, 255, 255]), (RenderOptions(dark: true), [0, 0, 0, 255]),
        (RenderOptions(transparent: true), [0, 0, 0, 0]),
    ])
    func backgroundFollowsTheOptions(options: RenderOptions, expected: [Int]) throws {
        #expect(try slidingBar().bitmap(frame: 0, options: options).levels(20) == expected)
    }

    @Test func scaleMultipliesPixels() throws {
        let bitmap: Bitmap = try slidingBar().bitmap(frame: 5, options: RenderOptions(scale: 2))
        #expect(bitmap.width == 96 && bitmap.height == 64)
        #expect([9, 10, 13, 14].map { bitmap.levels($0)[0] } == [255, 0, 0, 255])
    }

    @Test func motionIsTheSameAtEveryFrameRate() throws {
        // After n steps of 1/120 s, the fall is 60 n (n + 1) / 2 / 120² points.
        for rate in [24, 30, 50, 60] {
            let log: Log<[Double]> = Log()
            _ = try Timeline(size: smallSize, framesPerSecond: Double(rate), duration: 1, simulation: Fall(drawn: log))
                .bitmap(frame: rate / 2)
            #expect(abs(log.values[0][1] - 7.625) < 1e-9, "\(rate) frames a second")
        }
    }

    @Test func frameBetweenStepsIsAdvancedByTheRemainder() throws {
        let log: Log<[Double]> = Log()
        try Timeline(size: smallSize, framesPerSecond: 50, duration: 0.2, simulation: Fall(drawn: log))
            .forEachBitmap(options: RenderOptions(jobs: 1)) { _, _ in }
        #expect(log.values.map { ($0[0] * 1e9).rounded() } == (0..<10).map { Double($0) * 2e7 })
    }

    @Test func bytesDoNotDependOnJobsOrSelection() throws {
        let scratch: Scratch = try Scratch()
        let timeline: Timeline = Timeline(size: smallSize, framesPerSecond: 50, duration: 0.6, simulation: Fall())
        try timeline.write(to: scratch["one"], options: RenderOptions(jobs: 1))
        try timeline.write(to: scratch["many"], options: RenderOptions(jobs: 5))
        try timeline.write(to: scratch["some"], options: RenderOptions(frames: 11...22, every: 4))
        let all: [String: Data] = try scratch.contents("one", hidden: false)
        #expect(all.keys.sorted() == (0..<30).map(frameName))
        #expect(try scratch.contents("many") == scratch.contents("one"))
        #expect(
            try scratch.contents("some", hidden: false) == all.filter { [11, 15, 19].map(frameName).contains($0.key) })
        for frame in [20, 21, 29, 3] { #expect(try timeline.bitmap(frame: frame).pngData() == all[frameName(frame)]) }
    }

    @Test(arguments: [
        ("a.png", 3...3, ["a.png"]), ("a.PNG", 3...4, ["a-000003.PNG", "a-000004.PNG"]), ("a.svg", 0...0, ["a.svg"]),
        ("100% a.b.svg", 0...1, ["100% a.b-000000.svg", "100% a.b-000001.svg"]), ("a.pdf", 0...4, ["a.pdf"]),
    ])
    func extensionPicksTheFormat(name: String, frames: ClosedRange<Int>, expected: [String]) throws {
        let scratch: Scratch = try Scratch()
        let report: RenderReport = try slidingBar().write(
            to: URL(fileURLWithPath: scratch["new/" + name]), options: RenderOptions(frames: frames))
        #expect(scratch.visibleEntries("new") == expected)
        #expect(report.count == frames.count)
        let written: String = scratch[expected.count == 1 ? "new/" + name : "new"]
        #expect(report.output?.path == URL(fileURLWithPath: written).standardized.path)
        #expect(try report.byteCount == scratch.contents("new", hidden: false).values.map(\.count).reduce(0, +))
    }

    @Test func pdfHasAPageOfSearchableTextForEachFrame() throws {
        let scratch: Scratch = try Scratch()
        let timeline: Timeline = Timeline(size: CGSize(width: 200, height: 50), framesPerSecond: 4, duration: 1) {
            context, _, frame in
            context.draw(Text("Page \(frame.index)"), at: CGPoint(x: 100, y: 25))
        }
        try timeline.write(
            to: scratch["a.pdf"], options: RenderOptions(jobs: 1, metadata: DocumentMetadata(title: "Four")))
        try timeline.write(
            to: scratch["b.pdf"], options: RenderOptions(jobs: 3, metadata: DocumentMetadata(title: "Four")))
        let text: String = try scratch.output(of: ["pdftotext", "a.pdf", "-"])
        #expect(text.split(whereSeparator: \.isNewline) == ["Page 0", "Page 1", "Page 2", "Page 3"])
        #expect(try scratch.output(of: ["pdfinfo", "a.pdf"]).contains("Four"))
        #expect(try scratch.data("a.pdf") == scratch.data("b.pdf"))
    }

    @Test(arguments: [1, 4])
    func firstFailureIsNamedAndSparesAnOlderFile(jobs: Int) throws {
        let scratch: Scratch = try Scratch()
        try scratch.write("older", to: "a.pdf")
        let timeline: Timeline = Timeline(size: smallSize, duration: 1) { _, _, frame in
            if frame.index >= 7 { throw SceneFault() }
        }
        let error: FrameError? = #expect(throws: FrameError.self) {
            try timeline.write(to: scratch["a.pdf"], options: RenderOptions(jobs: jobs))
        }
        #expect(error?.frame == 7 && error?.cause is SceneFault)
        #expect(try scratch.entries() == ["a.pdf"] && scratch.text("a.pdf") == "older")
    }

    @Test func badNumbersAreCountedAndSpareTheRest() throws {
        let timeline: Timeline = Timeline(size: smallSize, framesPerSecond: 5, duration: 1) { context, _, _ in
            context.fillColumn(x: .nan, width: 2)
            context.fillColumn(x: 4, width: 2)
        }
        let report: RenderReport = try timeline.forEachBitmap { _, bitmap in
            #expect(bitmap.levels(4) == [0, 0, 0, 255])
        }
        #expect(report.warnings.map(\.count) == [5])
    }

    @Test func replacingFollowsALinkAndKeepsPermissions() throws {
        let scratch: Scratch = try Scratch()
        try scratch.write("older", to: "real.png")
        chmod(scratch["real.png"], 0o600)
        symlink("real.png", scratch["link.png"])
        try slidingBar(frames: 1).write(to: scratch["link.png"])
        #expect(try scratch.data("real.png") == slidingBar().bitmap(frame: 0).pngData())
        #expect(
            try FileManager.default.attributesOfItem(atPath: scratch["real.png"])[.posixPermissions] as? Int == 0o600)
    }

    @Test func simulationMayNotBeAClass() {
        final class Shared: Simulation {
            func step(by seconds: Double) {}
            func draw(in context: inout GraphicsContext, size: CGSize) {}
        }
        #expect(
            failure { try Timeline(size: smallSize, duration: 1, simulation: Shared()).bitmap(frame: 0) }.contains(
                "struct"))
    }

    /// A bar that crosses 4 points while the shutter is open covers each of them in one sample out of 4.
    @Test func motionBlurAveragesHalfAFrameInLinearLight() throws {
        struct Glide: Simulation {
            var x: Double = 0
            mutating func step(by seconds: Double) { x += 80 * seconds }
            func draw(in context: inout GraphicsContext, size: CGSize) { context.fillColumn(x: x, width: 1) }
        }
        let timelines: [Timeline] = [
            Timeline(size: smallSize, framesPerSecond: 10, duration: 1) { $0.fillColumn(x: 80 * $2.time, width: 1) },
            Timeline(size: smallSize, framesPerSecond: 10, duration: 1, simulation: Glide()),
        ]
        for timeline in timelines {
            let bitmap: Bitmap = try timeline.bitmap(frame: 1, options: RenderOptions(motionBlur: 4))
            // Three quarters of full light is 225 in sRGB.
            #expect((7...12).map { bitmap.levels($0)[0] } == [255, 225, 225, 225, 225, 255])
        }
    }

    @Test func contactSheetShowsEvenlySpacedFrames() throws {
        let scratch: Scratch = try Scratch()
        let drawn: Log<Int> = Log()
        let timeline: Timeline = slidingBar(frames: 34, drawn: drawn)
        try timeline.write(to: scratch["sheet.png"], options: RenderOptions(contactSheet: true))
        #expect(drawn.values.sorted() == (0..<12).map { $0 * 3 })
        // Frames are 480 by 320, 12 apart, above labels 26 high. Frame 15 is the second of the second row.
        let sheet: Bitmap = try Bitmap(contentsOf: scratch["sheet.png"])
        #expect(sheet.width == 1980 && sheet.height == 1086)
        #expect([145, 160, 175].map { sheet.levels(504 + $0, 400)[0] } == [255, 0, 255])
        #expect((336..<356).contains { y in (12..<120).contains { sheet[$0, y].red > 200 } }, "the first label")
        try timeline.write(to: scratch["sheet.pdf"], options: RenderOptions(contactSheet: true))
        #expect(try scratch.output(of: ["pdftotext", "sheet.pdf", "-"]).contains("Frame 15 · 1.50 s"))
    }
}
