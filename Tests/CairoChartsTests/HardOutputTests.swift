import TestSupport
import Testing

@testable import CairoCharts

/// Files, batches, threads and surroundings that must not change or break a chart.
struct HardOutputTests {
    /// A chart that uses every table that could leak hash order, the clock or the machine's settings.
    private struct Busy: View {
        var seed: Int = 0

        var body: some View {
            Chart(0..<24, id: \.self) { index in
                let day: PlottableValue<Date> = .value("x", date("2025-03-28") + Double(index / 4) * 86_400, unit: .day)
                let value: Double = Double((index * 37 + seed * 11) % 50) * 10.5
                AreaMark(x: day, y: .value("y", value * 3)).foregroundStyle(by: .value("s", "Area \(index % 4)"))
                BarMark(x: day, y: .value("y", value)).foregroundStyle(by: .value("s", "Bar \(index % 3 + seed)"))
            }
        }
    }

    private static let size: CGSize = CGSize(width: 240, height: 160)

    private static func files() throws -> Data {
        let renderer: ImageRenderer<Busy> = ImageRenderer(content: Busy(), size: size)
        return try [ImageFormat.png, .svg, .pdf].map(renderer.data).reduce(Data(), +)
    }

    @Test func aNewProcessWithOtherSettingsWritesTheSameBytes() async throws {
        let plain: ExitTest.Result? = await #expect(processExitsWith: .success, observing: [\.standardOutputContent]) {
            try FileHandle.standardOutput.write(contentsOf: HardOutputTests.files())
        }
        let abroad: ExitTest.Result? = await #expect(processExitsWith: .success, observing: [\.standardOutputContent]) {
            setenv("TZ", "Pacific/Kiritimati", 1)
            setenv("LC_ALL", "de_DE.UTF-8", 1)
            setlocale(LC_ALL, "")
            NSTimeZone.resetSystemTimeZone()
            try FileHandle.standardOutput.write(contentsOf: HardOutputTests.files())
        }
        let isSame: Bool = plain?.standardOutputContent == abroad?.standardOutputContent
        #expect(isSame && plain?.standardOutputContent.count ?? 0 > 5_000)
    }

    @Test func withNoFontsTheErrorSaysSo() async {
        await #expect(processExitsWith: .success) {
            try withScratchFolder { (folder: URL) in
                let configuration: URL = folder.appending(path: "fonts.conf")
                try Data("<fontconfig></fontconfig>".utf8).write(to: configuration)
                setenv("FONTCONFIG_FILE", configuration.path, 1)
                let error: (any Error)? = #expect(throws: (any Error).self) { try HardOutputTests.files() }
                #expect(error.map { "\($0)" }?.contains("no fonts") == true)
            }
        }
    }

    @Test func labelsFollowTheEnvironmentsLocaleAndZone() throws {
        func german(_ view: AnyView) -> some View {
            view.environment(\.locale, Locale(identifier: "de_DE")).environment(
                \.timeZone, calendar("Europe/Berlin").timeZone)
        }
        let content: some ChartContent = BarMark(
            x: .value("x", date("2025-02-28T23:30:00Z"), unit: .month), y: .value("y", 1_400.5))
        let standard: Rendered = try Rendered {
            content
        } modify: {
            german($0)
        }
        #expect(standard.texts(.vertical) == ["1.500", "1.000", "500", "0"] && standard.texts(.horizontal) == ["Mär"])
        let formatted: Rendered = try Rendered {
            content
        } modify: {
            german(AnyView($0.chartXAxis { AxisMarks(format: .dateTime.day().month(.wide)) }))
        }
        #expect(formatted.texts(.horizontal) == ["1. März"])

        let svg: Data = try ImageRenderer(content: german(AnyView(Busy())), size: Self.size).data(.svg)
        let paths: [Substring] = String(decoding: svg, as: UTF8.self).matches(of: #/ d="([^"]*)"/#).map(\.1)
        #expect(paths.contains { $0.contains(".") } && !paths.contains { $0.contains(",") })
    }

    @Test func awkwardTextGivesValidFiles() throws {
        let names: [String] = ["<&>", "a\0b", "two\nlines", "東京", "القاهرة", "🍎"]
        let content: some ChartContent = ForEach(names, id: \.self) { BarMark(x: .value("x", $0), y: .value("y", 1)) }
        let chart: Rendered = try Rendered(width: 420) { content }
        #expect(chart.warnings.isEmpty && chart.labels(.horizontal).count == names.count)
        #expect(chart.labels(.horizontal).allSatisfy { !$0.isTruncated && $0.frame.maxY <= 200 })

        let renderer: ImageRenderer<some View> = ImageRenderer(
            content: Chart { content }, size: CGSize(width: 420, height: 200))
        try withScratchFolder { (folder: URL) in
            for (name, tool) in [
                ("chart.svg", ["rsvg-convert", "-o", folder.path + "/chart.png"]), ("chart.pdf", ["pdfinfo"]),
            ] {
                try renderer.write(to: folder.appending(path: name))
                #expect(throws: Never.self) { try output(of: tool + [folder.appending(path: name).path]) }
            }
        }
    }

    @Test func aMillionPointsKeepTheirSpikeInASmallFile() throws {
        struct Sample {
            let x: Double
            let y: Double
        }
        var samples: [Sample] = []
        var index: Int = 0
        while index < 1_000_000 {
            samples.append(Sample(x: Double(index), y: index == 612_345 ? 100 : Double(index &* 7_919 % 101) / 5))
            index += 1
        }
        let content: LinePlot<Sample> = LinePlot(samples, x: .value("x", \.x), y: .value("y", \.y))
        let chart: Rendered = try Rendered { content }
        let spikes: [Range<Int>] = chart.runs(of: .blue, y: chart.plot.minY + 5)
        #expect(spikes.count == 1 && abs(Double(spikes[0].lowerBound) - chart.plot.width * 0.612345) <= 1.5)

        let page: PageSetup = PageSetup(
            size: CGSize(width: 300, height: 200), scale: 1, colorScheme: .light, isTransparent: true)
        #expect(try SVGDocument.encode(Drawing(page) { chart.layout.draw(in: $0) }).data.count < 100_000)
    }

    @Test(arguments: [0, -5, CGFloat.nan, 40_000])
    func aBadSizeIsRefused(width: CGFloat) {
        #expect(throws: (any Error).self) {
            try ImageRenderer(content: Busy(), size: CGSize(width: width, height: 100)).bitmap()
        }
    }

    /// ChartsBenchmark measures memory over 10,000 charts, which would take too long here.
    @Test func aLongBatchKeepsNeitherChartsNorFiles() async {
        // In a process of its own, no other test has files open.
        await #expect(processExitsWith: .success) { try HardOutputTests.runLongBatch() }
    }

    private static func runLongBatch() throws {
        final class Token: Sendable {
            static let living: Guarded<Int> = Guarded(0)
            init() { Self.living.withLock { $0 += 1 } }
            deinit { Self.living.withLock { $0 -= 1 } }
        }
        func openFiles() throws -> Int {
            let links: [String] = try FileManager.default.contentsOfDirectory(atPath: "/proc/self/fd")
            return links.count
        }
        let batch: Batch<Int> = Batch(0..<150, size: CGSize(width: 100, height: 60)) { number in
            let token: Token = Token()
            Chart([number], id: \.self) { [token] in
                let _ = token
                BarMark(x: .value("x", "Item \($0)"), y: .value("y", $0))
            }
        }
        try withScratchFolder { (folder: URL) in
            let before: Int = try openFiles()
            var most: Int = 0
            let report: RenderReport = try batch.write(
                to: folder, format: .png,
                name: {
                    most = max(most, Token.living.withLock { $0 })
                    return "\($0)"
                }, options: RenderOptions(jobs: 2))
            #expect(report.count == 150 && most < 20 && Token.living.withLock { $0 } == 0)
            // A worker holds a few descriptors until its thread has ended, just after the batch returns.
            for _ in 0..<500 where try openFiles() >= before + 10 { Thread.sleep(forTimeInterval: 0.01) }
            // The runtime keeps a few of its own. A leak would add one for each chart.
            #expect(try openFiles() < before + 10)
        }
    }

    @Test func oneBadItemCostsOneFile() throws {
        try withScratchFolder { (folder: URL) in
            // A file cannot replace a folder.
            try FileManager.default.createDirectory(
                at: folder.appending(path: "3.png/kept"), withIntermediateDirectories: true)
            let batch: Batch<Int> = Batch(0..<100, size: CGSize(width: 60, height: 40)) { number in
                Chart { bars([Double(number), .nan]) }.chartXAxis(.hidden).chartYAxis(.hidden)
            }
            let report: RenderReport = try batch.write(to: folder, format: .png, name: { "\($0)" })
            #expect(report.count == 99 && report.failures.map(\.name) == ["3"])
            #expect(report.warnings.contains { $0.message.contains("NaN") })
            #expect(
                try Set(FileManager.default.contentsOfDirectory(atPath: folder.path))
                    == Set((0..<100).map { "\($0).png" }))
        }
    }

    @Test func eightThreadsDrawWhatOneDoes() throws {
        let batch: Batch<Int> = Batch(0..<16, size: Self.size) { Busy(seed: $0) }
        let runs: [[Data]] = try [1, 8].map { (jobs: Int) -> [Data] in
            var files: [Data] = []
            try batch.forEach(options: RenderOptions(jobs: jobs)) { files.append($1) }
            return files
        }
        #expect(Set(runs[0]).count == 16 && runs[0] == runs[1])
    }
}
