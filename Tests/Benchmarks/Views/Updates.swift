import BenchmarkSupport
import CairoCanvas

private struct Bob: View {
    let dot: Dot
    let time: Double

    var body: some View {
        Circle().foregroundStyle(dot.color).frame(width: 2 * dot.radius)
            .offset(y: 20 * sin(time / dot.period)).position(dot.center)
    }
}

func benchmarkUpdates() throws {
    let table: ResultTable = ResultTable(
        "Every body runs on every frame, in a tiny picture", columns: ["Views", "ms a frame", "µs a view"])
    for count: Int in [200, 2_000, 20_000] {
        let dots: [Dot] = Dot.scattered(count)
        let frameCount: Int = 400_000 / count
        let timeline: Timeline = Timeline(
            size: CGSize(width: 16, height: 16), framesPerSecond: 1, duration: Double(frameCount)
        ) {
            TimelineView(.animation) { context in
                let time: Double = context.date.timeIntervalSinceReferenceDate.remainder(dividingBy: 100)
                ZStack { ForEach(dots) { Bob(dot: $0, time: time) } }
            }
        }
        let time: Double =
            try milliseconds(runs: 1) { try timeline.forEachBitmap(options: RenderOptions(jobs: 1)) { _, _ in } }
            / Double(frameCount)
        table.add(["\(count)", figure(time), figure(1_000 * time / Double(count))])
    }
}
