import BenchmarkSupport
import CairoCanvas

func benchmarkLateShard(in folder: String) throws {
    let table: ResultTable = ResultTable(
        "The last shard of 60 s of 20,000 discs at 1920×1080, with one job",
        columns: ["Shard", "Frames", "Stepping to its first frame, ms", "In all", "Share"])
    for count in [32, 128] {
        let finishTimes: Guarded<[Double]> = Guarded([])
        let options: RenderOptions = RenderOptions(jobs: 1, shard: Shard(count, of: count)) {
            (progress: RenderProgress) in
            if progress.completed > 0 { finishTimes.withLock { $0.append(progress.elapsed * 1000) } }
        }
        let report: RenderReport = try Swarm.timeline(discs: 20_000, size: fullHD, frames: 3600)
            .write(to: folder + "/shards-\(count)", options: options)
        let times: [Double] = finishTimes.withLock { $0 }
        let frameTime: Double = (times[times.count - 1] - times[0]) / Double(times.count - 1)
        let stepping: Double = times[0] - frameTime
        let total: Double = report.elapsed * 1000
        table.add([
            "\(count)/\(count)", "\(report.count)", figure(stepping), figure(total),
            figure(100 * stepping / total) + "%",
        ])
    }
}
