import BenchmarkSupport
import CairoCanvas

func benchmarkResuming(in folder: String) throws {
    let table: ResultTable = ResultTable(
        "Checking 240 kept 1920×1080 frames on a resume, CPU ms a frame",
        columns: ["Scene", "Rendering", "Checking", "Saving", "Checking with no fingerprints"])
    let frames: Int = 240
    for (name, discs, samples) in [("20,000 discs", 20_000, 1), ("2,000 discs, 4 samples of blur", 2000, 4)] {
        let timeline: Timeline = Swarm.timeline(discs: discs, size: fullHD, frames: frames)
        let output: String = "\(folder)/resumed-\(discs)"
        defer { try? FileManager.default.removeItem(atPath: output) }
        func cost() throws -> Double {
            let start: Double = BenchmarkClock.processor.now
            try timeline.write(to: output, options: RenderOptions(jobs: 1, resume: true, motionBlur: samples))
            return (BenchmarkClock.processor.now - start) / Double(frames)
        }
        let (rendering, checking): (Double, Double) = (try cost(), try cost())
        try FileManager.default.removeItem(atPath: output + "/.frame.png.fingerprints")
        table.add([name, figure(rendering), figure(checking), ratio(rendering / checking), figure(try cost())])
    }
}
