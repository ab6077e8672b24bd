import CanvasTimeline
import Foundation
import Testing

@Suite struct BatchTests {
    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    /// Item 3 throws, and item 5 names an image that does not exist.
    private let labels: Batch<Int> = Batch(0..<7, size: CGSize(width: 120, height: 40)) { (number: Int) in
        let _ = try number == 3 ? { throw SceneFault() }() : ()
        if number == 5 { Image("absent") } else { Text("Item \(number)") }
    }

    @Test(arguments: ImageFormat.allCases)
    func failuresAreListedAndTheRestAreWritten(format: ImageFormat) throws {
        let report: RenderReport = try labels.write(
            to: scratch["many"], format: format, name: { "n\($0)" }, options: RenderOptions(jobs: 3))
        #expect(scratch.entries("many") == [0, 1, 2, 4, 6].map { "n\($0).\(format.rawValue)" })
        #expect(report.count == 5 && report.failures.map(\.name) == ["n3", "n5"])
        #expect(
            report.failures.first?.cause is SceneFault && report.failures.last?.description.contains("absent") == true)
        try labels.write(to: scratch["one"], format: format, name: { "n\($0)" }, options: RenderOptions(jobs: 1))
        #expect(try scratch.contents("one") == scratch.contents("many"))
    }

    @Test func anOptionThatDoesNothingIsReported() throws {
        let counts: [Int] = try [ImageFormat.png, .jpeg].map { format in
            try labels.write(to: scratch["out"], format: format, options: RenderOptions(quality: 50)).warnings
                .count { $0.message.contains("lossless") }
        }
        #expect(counts == [1, 0])
        let skipping: RenderOptions = RenderOptions(skipsFailedItems: true)
        let film: Timeline = Timeline(size: smallSize, duration: 1) { _, _, _ in }
        #expect(failure { try film.write(to: scratch["film"], options: skipping) }.contains("is for batches"))
    }

    @Test func onePDFHasThePagesInOrder() throws {
        let report: RenderReport = try labels.write(
            to: scratch["a.pdf"], options: RenderOptions(jobs: 3, skipsFailedItems: true))
        let text: String = try scratch.output(of: ["pdftotext", "a.pdf", "-"])
        #expect(text.split(whereSeparator: \.isNewline) == ["Item 0", "Item 1", "Item 2", "Item 4", "Item 6"])
        #expect(report.failures.map(\.index) == [3, 5])
    }

    @Test func pdfThatWouldLackAPageSparesTheOlderFile() throws {
        try scratch.write("older", to: "a.pdf")
        let error: RenderReport.Failure? = #expect(throws: RenderReport.Failure.self) {
            try labels.write(to: scratch["a.pdf"], options: RenderOptions(jobs: 3))
        }
        #expect(error?.index == 3 && error?.cause is SceneFault)
        let absent: Batch<Int> = Batch([1], size: smallSize) { _ in Image("absent") }
        #expect(
            try absent.write(to: scratch["a.pdf"], options: RenderOptions(skipsFailedItems: true)).failures.count == 1)
        #expect(
            failure { try Batch([Int](), size: smallSize) { _ in Color.red }.write(to: scratch["a.pdf"]) }.contains(
                "no items"))
        #expect(try scratch.entries() == ["a.pdf"] && scratch.text("a.pdf") == "older")
    }

    @Test func namesStayInTheFolderAndAreNeverReused() throws {
        try scratch.write("outside", to: "secret")
        mkdir(scratch["out"], 0o777)
        symlink("../secret", scratch["out/link.png"])
        let long: String = String(repeating: "é", count: 300)
        let names: [String] = [
            "../up", "/etc/x", "", "..", "a\0b\n", "-rf", "Zürich 1", "x.png", "x", "a/b", "a:b", "link", long,
        ]
        let report: RenderReport = try Batch(names, size: smallSize) { _ in Color.red }.write(
            to: scratch["out"], name: { $0 })
        let stems: [String] = [
            "_._up", "_etc_x", "_", "_.", "a_b_", "_rf", "Zürich 1", "x", "a_b", "link", String(long.prefix(110)),
        ]
        #expect(scratch.entries("out") == stems.map { $0 + ".png" }.sorted())
        #expect(report.failures.map(\.name) == ["x", "a:b"])
        #expect(try scratch.entries() == ["out", "secret"] && scratch.text("secret") == "outside")
    }

    @Test func endlessSequenceIsReadLazilyAndHandedOverInOrder() {
        var read: Int = 0
        let numbers: AnyIterator<Int> = AnyIterator {
            read += 1
            return read
        }
        var widths: [Int] = []
        #expect(throws: SceneFault.self) {
            try Batch(numbers) { Color.red.frame(width: CGFloat($0), height: 1) }.forEach(
                options: RenderOptions(scale: 2, jobs: 2)
            ) { item, png in
                widths.append(Int(png[19]))
                if item == 6 { throw SceneFault() }
            }
        }
        #expect(widths == [2, 4, 6, 8, 10, 12] && read <= 10)
    }

    @Test func optionsAndWarningsPassThrough() throws {
        let progress: Log<Int?> = Log()
        let batch: Batch<Int> = Batch([0, 1], size: smallSize) { _ in
            Canvas { context, _ in context.fillColumn(x: .nan, width: 1) }
        }
        let report: RenderReport = try batch.write(
            to: scratch["out"], options: RenderOptions(dark: true, progress: { progress.append($0.total) }))
        #expect(report.warnings.map(\.count) == [2] && progress.values == [2, 2, 2])
        #expect(try Bitmap(contentsOf: scratch["out/item-000001.png"]).levels(0) == [0, 0, 0, 255])
        #expect(
            failure { try batch.write(to: scratch["out"], options: RenderOptions(resume: true)) }.contains("resume"))
    }
}
