import CanvasTimeline
import Foundation
import Testing

@Suite struct PreviewTests {
    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    @discardableResult
    private func run(_ flags: String, width: Int = 30) throws -> (status: Int32, output: Data, messages: String) {
        try scratch.run(["WIDTH=\(width)", Command.previews] + flags.split(separator: " ").map(String.init))
    }

    @Test func eachIsWrittenUnderItsNameAndInItsLayout() throws {
        let result = try run("")
        #expect(
            result.status == 1 && result.messages.contains("Broken: no image") && result.messages.contains("6 of 7"))
        let sizes: [String: [Int]] = try scratch.contents("previews").mapValues {
            [try Bitmap(data: $0).width, try Bitmap(data: $0).height]
        }
        #expect(
            sizes == [
                "Swatch-1.png": [393, 852], "Snug.png": [40, 30], "Growing_Wide.png": [40, 8],
                "Swatch-Snug.png": [852, 393], "Bare.png": [30, 20], "Swatch_Previews-2.png": [7, 9],
            ])
        let snug: Bitmap = try Bitmap(contentsOf: scratch["previews/Snug.png"])
        #expect(snug.levels(20, 15) == [0, 64, 128, 255] && snug.levels(2, 2) == [255, 255, 255, 255])
    }

    @Test(arguments: [0, -1]) func theRestCarryOnPastACrash(width: Int) throws {
        let result = try run("--jobs 2", width: width)
        let failures: [Substring] = result.messages.split(separator: "\n").filter { $0.hasSuffix(": it crashed") }
        #expect(failures.map { $0.dropLast(12) } == ["Swatch-1", "Snug", "Swatch_Previews-1"])
        #expect(result.status == 1 && result.messages.contains("Wrote 2 of 6"))
        #expect(scratch.entries("previews") == ["Growing_Wide.png", "Swatch-Snug.png"])
    }

    @Test(arguments: ["--jobs 2", "--duration 0.1"]) func theRestCarryOnPastAHang(flag: String) throws {
        let result = try run("--filter snug --timeout 3 \(flag)", width: 999)
        #expect(result.status == 1 && result.messages.contains("Snug: it did not finish within 3 s"))
        #expect(result.messages.contains("Wrote 1 of 2"))
        #expect(scratch.entries("previews").map { $0.dropLast(4) } == ["Swatch-Snug"])
    }

    @Test func flagsChooseAndRestyle() throws {
        #expect(try run("--filter growing --dark --scale 2 -o out").status == 0)
        let bitmap: Bitmap = try Bitmap(contentsOf: scratch["out/Growing_Wide.png"])
        #expect((0..<bitmap.width).count { bitmap.levels($0) == [255, 128, 0, 255] } == 24)
        #expect(try run("--filter growing --duration 0.4 --fps 10 -o out").status == 0)
        #expect(scratch.entries("out") == ["Growing_Wide.gif", "Growing_Wide.png"])
        #expect(try run("--filter nothing").status == 1 && run("--shard 1/2").status == 2)
    }

    @Test func datesAreShownInTheLocalTimeZone() throws {
        func picture(zone: String, date: String) throws -> Data {
            try scratch.run(["TZ=\(zone)", Command.previews, "--filter", "swatch-snug", "--start-date", date])
            return try scratch.data("previews/Swatch-Snug.png")
        }
        let tokyo: Data = try picture(zone: "Asia/Tokyo", date: "2025-02-28T20:00:00Z")
        #expect(try tokyo == picture(zone: "UTC", date: "2025-03-01T05:00:00Z"))
        #expect(try tokyo != picture(zone: "UTC", date: "2025-02-28T20:00:00Z"))
    }

    @Test func checkShowsWhatChanged() throws {
        try run("--filter snug -o stored")
        let stored: [String: Data] = try scratch.contents("stored")
        #expect(try run("--filter snug --check stored").status == 0 && scratch.entries() == ["stored"])
        let changed = try run("--filter snug --check stored", width: 32)
        #expect(changed.status == 1 && changed.messages.contains("1 of 2 previews matched"))
        #expect(scratch.entries("changed-previews") == ["Snug.diff.png", "Snug.png"])
        #expect(try run("--filter bare --check stored").messages.contains("there is no stored/Bare.png"))
        #expect(try run("--check stored -o ./stored", width: 32).status == 2 && scratch.contents("stored") == stored)
    }
}
