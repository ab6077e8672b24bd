import BenchmarkSupport
import CairoCanvas

/// A peak is for the life of a process, so each render runs in a fresh one.
enum MemoryProbe {
    static let flag: String = "--memory-probe"

    /// Renders, then prints the peak memory of this process and of ffmpeg, in megabytes.
    static func render(_ arguments: [String]) throws {
        let numbers: [Int] = arguments.dropFirst().compactMap { Int($0) }
        let size: CGSize = CGSize(width: numbers[1], height: numbers[1] * 9 / 16)
        try Swarm.timeline(discs: numbers[0], size: size, frames: numbers[2])
            .write(to: arguments[0], options: RenderOptions(jobs: 2))
        // `getrusage` would also count the parent, from before the exec.
        let status: String = try String(contentsOfFile: "/proc/self/status", encoding: .utf8)
        let own: Double = status.firstMatch(of: /VmHWM:\s*(\d+)/).flatMap { Double($0.1) } ?? .nan
        var children: rusage = rusage()
        getrusage(RUSAGE_CHILDREN.rawValue, &children)
        print(own / 1024, Double(children.ru_maxrss) / 1024, terminator: "")
    }

    static func peaks(output: String, discs: Int, width: Int, frames: Int) throws -> [Double] {
        defer { try? FileManager.default.removeItem(atPath: output) }
        return try run([CommandLine.arguments[0], flag, output, "\(discs)", "\(width)", "\(frames)"])
            .split(separator: " ").compactMap { Double($0) }
    }
}

func benchmarkMemory(in folder: String) throws {
    let table: ResultTable = ResultTable(
        "Peak memory with two jobs", columns: ["Output", "Frames", "MB", "MB for ten times as many", "Growth"])
    let cases: [(name: String, output: String, discs: Int, width: Int, frames: Int)] = [
        ("PNG, 20,000 discs at 1920×1080", "frames", 20_000, 1920, 30), ("PNG at 160×90", "frames", 20, 160, 1000),
        ("MP4 at 160×90", "a.mp4", 20, 160, 1000), ("GIF at 160×90", "a.gif", 20, 160, 1000),
    ]
    for (name, output, discs, width, frames) in cases {
        let peaks: [[Double]] = try [frames, 10 * frames].map {
            try MemoryProbe.peaks(output: folder + "/" + output, discs: discs, width: width, frames: $0)
        }
        for (column, label) in [name, "ffmpeg, for that"].enumerated() where peaks[0][column] > 0 {
            let (few, many): (Double, Double) = (peaks[0][column], peaks[1][column])
            table.add([label, "\(frames)", figure(few), figure(many), ratio(many / few, atMost: 1.1)])
        }
    }
}
