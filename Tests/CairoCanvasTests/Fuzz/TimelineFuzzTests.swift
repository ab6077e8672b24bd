import CairoCanvas
import Testing

@testable import CanvasTimeline

struct TimelineFuzzTests {
    private static let numbers: [String] = [
        "0", "-1", "1", "2", "3", "0.5", "1e7", "1e308", "1e-320", "9223372036854775807", "-9223372036854775808",
        "18446744073709551616",
    ]

    private let timeline: Timeline = Timeline(size: CGSize(width: 8, height: 8), framesPerSecond: 2, duration: 2) {
        context, _, frame in
        context.fill(Path(CGRect(x: frame.index, y: 0, width: 2, height: 2)), with: .color(.red))
    }

    @Test func flagsGiveAPlanWithinTheLimitsOrAUsageError() throws {
        let flags: [(name: String, values: [String])] = [
            ("--size", ["16x9", "#x#"]), ("--scale", ["#", "#/#"]), ("--fps", ["#", "#/#"]), ("--duration", ["#"]),
            ("--frames", ["0-3", "#-#"]), ("--frame", ["#"]), ("--every", ["#"]), ("-j", ["#"]), ("--seed", ["#"]),
            ("--shard", ["2/3", "#/#"]), ("--motion-blur", ["#"]), ("--compression", ["small"]), ("-o", ["out"]),
            ("--start-date", ["2025-01-31", "2024-02-29T23:59:59.5+05:30"]), ("--dark", ["-q"]),
        ]
        try Fuzzer.run("flags", cases: 400) { fuzzer in
            var arguments: [String] = []
            for _ in 0..<fuzzer.integer(1...3) {
                let flag: (name: String, values: [String]) = fuzzer.pick(flags)
                let value: String = fuzzer.pick(flag.values).map { $0 == "#" ? fuzzer.pick(Self.numbers) : "\($0)" }
                    .joined()
                for word in fuzzer.oneIn(3) ? ["\(flag.name)=\(value)"] : [flag.name, value] {
                    arguments.append(
                        fuzzer.oneIn(5) ? fuzzer.mutated(word, tokens: ["=", "/", "x", "--", "99"]) : word)
                }
            }
            do {
                let options: RenderOptions = try Invocation(arguments, defaults: RenderOptions()).options
                let plan: RenderPlan = try RenderPlan(timeline, options: options)
                let size: (width: Int, height: Int) = try plan.page.pixelSize()
                #expect((1...1 << 28).contains(size.width * size.height), fuzzer.label)
                #expect((0..<plan.frameCount).contains(plan.selection.last ?? -1), fuzzer.label)
                #expect(plan.frameCount <= 10_000_000 && plan.jobs > 0, fuzzer.label)
            } catch let error as OptionError {
                #expect(!"\(error)".isEmpty, fuzzer.label)
            }
        }
    }

    @Test func damagedManifestResumesToTheSameFramesOrChangesNothing() throws {
        let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent("fuzz-\(UUID().uuidString)")
        defer { try? FileManager.default.removeItem(at: folder) }
        func contents() throws -> [String: Data] {
            let names: [String] = try FileManager.default.contentsOfDirectory(atPath: folder.path)
            return Dictionary(
                uniqueKeysWithValues: try names.map { ($0, try Data(contentsOf: folder.appending(path: $0))) })
        }
        func frames(_ files: [String: Data]) -> [String: Data] { files.filter { !$0.key.hasPrefix(".") } }
        try timeline.write(to: folder, options: RenderOptions(jobs: 1))
        let whole: [String: Data] = try contents()
        let manifest: (key: String, value: Data) = try #require(whole.first { $0.key.hasSuffix("manifest.json") })
        let earlier: String = #"{"earlierFrames" : {"frameCount" : 9, "lastModified" : 5},"#
        let text: String = String(decoding: manifest.value, as: UTF8.self)

        try Fuzzer.run("manifest", cases: 60) { fuzzer in
            var damaged: String = fuzzer.oneIn(2) ? text : earlier + text.dropFirst()
            if fuzzer.oneIn(2) {
                damaged = fuzzer.mutated(damaged, tokens: ["null", "\"", "{", "}", "[", ",", "\\u0000"])
            } else {
                let place: Range<String.Index> = fuzzer.pick(damaged.ranges(of: /: [0-9]+/))
                damaged.replaceSubrange(place, with: ": " + fuzzer.pick(Self.numbers))
            }
            try Data(damaged.utf8).write(to: folder.appending(path: manifest.key))
            try? FileManager.default.removeItem(at: folder.appending(path: "frame-000002.png"))
            let before: [String: Data] = try contents()
            if (try? timeline.write(to: folder, options: RenderOptions(jobs: 1, resume: true))) == nil {
                #expect(try contents() == before, fuzzer.label)
            } else {
                #expect(frames(try contents()) == frames(whole), fuzzer.label)
            }
        }
    }
}
