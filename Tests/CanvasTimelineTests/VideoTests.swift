import CanvasTimeline
import Foundation
import Testing

@Suite struct VideoTests {
    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    /// Stripes 16 wide: green, half-clear orange, nothing, and a grey that tells the frame. Both sides are odd.
    private func stripes(framesPerSecond: Double = 10) -> Timeline {
        Timeline(size: CGSize(width: 63, height: 33), framesPerSecond: framesPerSecond, duration: 1) {
            context, _, frame in
            context.fillColumn(x: 0, width: 16, Color(red: 0.2, green: 136.0 / 255, blue: 0.2))
            context.fillColumn(x: 16, width: 16, Color(red: 1, green: 0.4, blue: 0, opacity: 0.6))
            context.fillColumn(
                x: 48, width: 16, Color(red: frame.progress, green: frame.progress, blue: frame.progress))
        }
    }

    /// Each frame's delay in seconds.
    private func delays(_ name: String) throws -> [Double] {
        try scratch.output(of: [
            "ffprobe", "-v", "error", "-show_entries", "packet=duration_time", "-of", "default=nw=1:nk=1", name,
        ])
        .split(separator: "\n").compactMap { Double($0) }
    }

    @Test(arguments: ["mp4", "webm", "mov", "gif", "apng"], [false, true])
    func decodesToTheFramesThatWereDrawn(format: String, transparent: Bool) throws {
        let name: String = "a." + format
        let report: RenderReport = try stripes().write(
            to: scratch[name], options: RenderOptions(jobs: 3, transparent: transparent))
        #expect(scratch.entries() == [name])
        #expect(report.warnings.count == (transparent && format == "mp4" ? 1 : 0))
        #expect(try abs(delays(name).reduce(0, +) - 1) < 0.005)

        // ffmpeg's own VP9 decoder drops alpha.
        let decoder: [String] = format == "webm" ? ["-c:v", "libvpx-vp9"] : []
        let output: [String] = [
            "-vsync", "0", "-sws_flags", "accurate_rnd+full_chroma_int", "-pix_fmt", "rgba", "-f", "rawvideo", "-",
        ]
        let raw: Data = try scratch.run(["ffmpeg", "-v", "error"] + decoder + ["-i", name] + output).output
        let (width, height): (Int, Int) = format == "mp4" ? (64, 34) : (63, 33)
        try #require(raw.count == 10 * width * height * 4)
        func check(frame: Int, x: Int, y: Int = 16, _ expected: [Int?]) {
            let start: Int = ((frame * height + y) * width + x) * 4
            let found: [Int] = raw[start..<start + 4].map(Int.init)
            #expect(zip(found, expected).allSatisfy { abs($0 - ($1 ?? $0)) <= 3 }, "frame \(frame), x \(x): \(found)")
        }
        let hasAlpha: Bool = transparent && format != "mp4"
        for frame in 0..<10 {
            check(frame: frame, x: 8, [51, 136, 51, 255])
            check(frame: frame, x: 24, hasAlpha ? [255, 102, 0, format == "gif" ? 255 : 153] : [255, 163, 102, 255])
            check(frame: frame, x: 40, hasAlpha ? [nil, nil, nil, 0] : [255, 255, 255, 255])
            check(
                frame: frame, x: width - 1, y: height - 1, [frame * 255 / 10, frame * 255 / 10, frame * 255 / 10, 255])
        }
    }

    @Test(arguments: [(60, 50), (30, 30), (24, 24)])
    func gifKeepsItsTrueSpeed(rate: Double, frames: Int) throws {
        try stripes(framesPerSecond: rate).write(to: scratch["a.gif"])
        let delays: [Double] = try delays("a.gif")
        #expect(delays.count == frames && delays.allSatisfy { $0 >= 0.02 })
        #expect(abs(delays.reduce(0, +) - 1) < 0.011)
    }

    @Test func skippingFramesKeepsTheTrueSpeed() throws {
        try stripes().write(to: scratch["a.mp4"], options: RenderOptions(every: 2))
        #expect(try delays("a.mp4") == [0.2, 0.2, 0.2, 0.2, 0.2])
    }

    @Test(arguments: ["-a b%03d.mp4", "pipe:1.gif", "$(touch x);'.webm"])
    func oddPathsAreJustPaths(name: String) throws {
        #expect(try scratch.run([Command.fixture, "--frames", "0-2", "-o", name]).status == 0)
        #expect(scratch.entries() == [name])
    }

    @Test func missingFFmpegIsReportedBeforeTheFirstFrame() throws {
        let result = try scratch.render("-o a.mp4", prefix: ["PATH=\(scratch.root)", "STALL=0"])
        #expect(result.status == 1 && result.messages.contains("apt install ffmpeg"))
        #expect(scratch.entries().isEmpty)
    }

    @Test(arguments: [
        ("echo out of luck >&2; exit 3", "status 3:\nout of luck"), ("kill -9 $$", "signal 9"),
        ("exit 0", "before the last frame"), ("/bin/cat >/dev/null; echo late >&2; exit 1", "late"),
        ("/bin/cat >/dev/null", "wrote nothing"),
    ])
    func deathOfFFmpegIsReported(script: String, mention: String) throws {
        try scratch.write("#!/bin/sh\n\(script)\n", to: "script")
        // A copy made by another process, since a file that this one had open for writing may be too busy to run.
        try scratch.run(["install", "script", "ffmpeg"])
        let result = try scratch.render("-o a.mp4 --scale 3", prefix: ["PATH=\(scratch.root)"])
        #expect(result.status == 1 && result.messages.contains(mention), "\(result.messages)")
        #expect(scratch.entries() == ["ffmpeg", "script"])
    }
}
