import BenchmarkSupport
import CairoCanvas

struct PulsingDots: View {
    let dots: [Dot]

    var body: some View { ZStack { ForEach(dots) { PulsingDot(dot: $0) } } }
}

private struct PulsingDot: View {
    let dot: Dot
    @State private var isOn: Bool = false

    var body: some View {
        dot.view.scaleEffect(isOn ? 3 : 1).opacity(isOn ? 0.5 : 1).offset(y: isOn ? 40 : 0).position(dot.center)
            .onAppear { withAnimation(dot.animation) { isOn = true } }
    }
}

extension Dot {
    fileprivate var animation: Animation { .easeInOut(duration: period).repeatForever() }
}

func benchmarkAnimatingViews() throws {
    let table: ResultTable = ResultTable(
        "500 discs, each with its own repeating animation, to 1920×1080 PNGs",
        columns: ["Drawn by a closure, ms a frame", "As views", "Cost"])
    let dots: [Dot] = Dot.scattered(500)
    let animations: [Animation] = dots.map(\.animation)
    let drawn: Timeline = Timeline(size: fullHD, duration: 1) { context, _, frame in
        for (dot, animation) in zip(dots, animations) {
            let amount: Double = animation.progress(at: frame.time)
            dot.draw(in: context, scale: 1 + 2 * amount, drop: 40 * amount, opacity: 1 - amount / 2)
        }
    }
    let views: Timeline = Timeline(size: fullHD, duration: 1) { PulsingDots(dots: dots) }
    try requireAlike(drawn.bitmap(frame: 40), views.bitmap(frame: 40))
    try withBenchmarkFolder { (folder: String) in
        let times: [Double] = try [drawn, views].map { (timeline: Timeline) in
            try milliseconds { try timeline.write(to: folder, options: RenderOptions(jobs: 1)) }
                / Double(timeline.frameCount)
        }
        table.add([figure(times[0]), figure(times[1]), ratio(times[1] / times[0], atMost: 2)])
    }
}
