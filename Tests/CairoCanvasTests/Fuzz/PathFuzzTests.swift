import CairoCanvas
import Testing

struct PathFuzzTests {
    @Test func svgDataGivesAPathOrThePlaceOfItsFault() throws {
        let samples: [String] = [
            "M10 80C40 10,65 10,95 80S150 150,180 80z", "m.5.5h1e1v-2-3l1-1q1 2 3 4t5 6T7 8Zm1 1",
            "M8 0a8 8 0 100 16A8 4 30 0 1 8 0a1e-9 2 0 011 1z",
        ]
        try Fuzzer.run("svg", cases: 400) { fuzzer in
            let data: String = fuzzer.mutated(fuzzer.pick(samples), tokens: "MmLlHhVvCcSsQqTtAaZz,+19".map(String.init))
            do {
                let path: Path = try Path(svg: data)
                #expect(try Path(svg: path.svgData) == path.splitAtNonFinitePoints(), fuzzer.label)
                #expect(path.length >= 0, fuzzer.label)
            } catch let error as SVGPathError {
                #expect(error.offset <= data.utf8.count, fuzzer.label)
                #expect((error.found == nil) == (error.offset == data.utf8.count), fuzzer.label)
            }
        }
    }

    @Test func descriptionThatIsReadCanBeWrittenAndReadAgain() throws {
        try Fuzzer.run("description", cases: 400) { fuzzer in
            let sample: String = "0 -1.5 m 1e+06 2 l 1 2 3 4 q h 10 20 30 40 50 60 c 5 5 m h"
            let text: String = fuzzer.mutated(sample, tokens: [" m ", " l ", " q ", " c ", " h ", " 7 ", "0x1p3"])
            guard let path: Path = Path(text) else { return }
            #expect(Path(path.description)?.description == path.description, fuzzer.label)
        }
    }
}
