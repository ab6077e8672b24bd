import BenchmarkSupport
import CairoCanvas

func benchmarkJobs(in folder: String) throws {
    let table: ResultTable = ResultTable(
        "Two jobs against one: 20,000 discs at 1920×1080, to PNG",
        columns: ["Timeline", "One job, ms a frame", "Two jobs", "Gain"])
    let frames: Int = 60
    let swarm: Swarm = Swarm(count: 20_000, size: fullHD)
    let timelines: KeyValuePairs<String, Timeline> = [
        "Simulation": Swarm.timeline(discs: 20_000, size: fullHD, frames: frames),
        "Canvas in a view": Timeline(size: fullHD, duration: Double(frames) / 60) {
            TimelineView(.animation) { _ in Canvas { context, size in swarm.draw(in: &context, size: size) } }
        },
    ]
    for (name, timeline) in timelines {
        let times: [Double] = try [1, 2].map { (jobs: Int) -> Double in
            try milliseconds(runs: 3, clock: .wall) {
                try? FileManager.default.removeItem(atPath: folder + "/jobs")
                try timeline.write(to: folder + "/jobs", options: RenderOptions(jobs: jobs))
            } / Double(frames)
        }
        table.add([name, figure(times[0]), figure(times[1]), ratio(times[0] / times[1], atLeast: 1.7)])
    }
}
