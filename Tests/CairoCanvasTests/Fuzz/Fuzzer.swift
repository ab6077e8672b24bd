import CairoCanvas
import Testing

/// The seeded choices of one fuzz case.
///
/// Each test runs a few fixed seeds. With `FUZZ_SECONDS=60` it runs fresh ones for a minute, and keeps the current seed
/// in `fuzz-NAME.seed` in the temporary folder, where a crash or a hang leaves it. `FUZZ_SEED=N` runs one case alone
/// and prints its choices.
struct Fuzzer {
    private static let environment: [String: String] = ProcessInfo.processInfo.environment
    private static let onlySeed: UInt64? = environment["FUZZ_SEED"].flatMap { UInt64($0) }
    private static let hostileNumbers: [Double] = [
        0, -0.0, -1, .nan, .infinity, -.infinity, 1e-3, 1e-9, 1e-200, .leastNonzeroMagnitude, 255.5, 32_768, 1e5,
        8_388_608, 2_147_483_648, -2_147_483_649, 1e12, 9.3e18, -1e19, 3.5e38, 1e154, 1.7e308, -1.7e308,
    ]

    let seed: UInt64
    private var generator: SeededGenerator

    /// Calls `body` once for each seed, and reports what it throws.
    static func run(_ name: String, cases: UInt64, _ body: (inout Fuzzer) throws -> Void) throws {
        func run(seed: UInt64) {
            var fuzzer: Fuzzer = Fuzzer(seed: seed, generator: SeededGenerator(seed: seed))
            #expect(throws: Never.self, "\(fuzzer.label)") { try body(&fuzzer) }
        }
        if let onlySeed { return run(seed: onlySeed) }
        guard let seconds: Double = environment["FUZZ_SECONDS"].flatMap({ Double($0) }) else {
            for seed in 0..<cases { run(seed: seed) }
            return
        }
        let note: URL = FileManager.default.temporaryDirectory.appendingPathComponent("fuzz-\(name).seed")
        try Data().write(to: note)
        let file: FileHandle = try FileHandle(forWritingTo: note)
        let deadline: Date = Date(timeIntervalSinceNow: seconds)
        let first: UInt64 = UInt64.random(in: 1..<1_000_000) * 1_000_000
        var seed: UInt64 = first
        while Date() < deadline {
            try file.seek(toOffset: 0)
            try file.write(contentsOf: Data("\(seed)\n".utf8))
            let start: Date = Date()
            run(seed: seed)
            if start.timeIntervalSinceNow < -3 {
                print("\(name): FUZZ_SEED=\(seed) took \(-start.timeIntervalSinceNow) s")
            }
            seed += 1
        }
        try FileManager.default.removeItem(at: note)
        print("\(name): ran \(seed - first) cases from seed \(first)")
    }

    /// How to run this case again.
    var label: Comment { "FUZZ_SEED=\(seed)" }

    mutating func integer(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &generator) }

    mutating func oneIn(_ count: Int) -> Bool { integer(1...count) == 1 }

    mutating func pick<Value>(_ values: [Value]) -> Value { traced(values[integer(0...values.count - 1)]) }

    /// Mostly a number in `usual`, so that the odd hostile one is not lost among others.
    mutating func number(_ usual: ClosedRange<Double>) -> Double {
        oneIn(7) ? pick(Self.hostileNumbers) : traced(Double.random(in: usual, using: &generator))
    }

    /// `bytes` after a few edits, some of which insert one of `tokens`.
    mutating func mutated(_ bytes: some Sequence<UInt8>, tokens: [[UInt8]]) -> [UInt8] {
        var result: [UInt8] = Array(bytes)
        for _ in 0..<integer(1...3) {
            let start: Int = integer(0...result.count)
            let span: Range<Int> = start..<min(start + integer(0...6), result.count)
            let token: [UInt8] = tokens[integer(0...tokens.count - 1)]
            switch integer(1...10) {
            case 1: result.removeSubrange(start...)
            case 2: result.removeSubrange(span)
            case 3: result.insert(contentsOf: Array(result[span]), at: start)
            case 4, 5: result.replaceSubrange(span.prefix(1), with: [UInt8(integer(0...255))])
            case 6, 7: result.insert(contentsOf: token, at: start)
            default: result.replaceSubrange(start..<min(start + token.count, result.count), with: token)
            }
        }
        return result
    }

    mutating func mutated(_ text: String, tokens: [String]) -> String {
        let extras: [String] = ["", " ", "-", "0", ".", "e", "\0", "\r\n", "é", "٣", "nan", "inf", "1e308", "1e-320"]
        let bytes: [UInt8] = mutated(text.utf8, tokens: (tokens + extras).map { Array($0.utf8) })
        return traced(String(decoding: bytes, as: UTF8.self))
    }

    func traced<Value>(_ value: Value) -> Value {
        if Self.onlySeed != nil { FileHandle.standardError.write(Data("\(value)\n".utf8)) }
        return value
    }
}
