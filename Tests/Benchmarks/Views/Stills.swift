import BenchmarkSupport
import CairoCanvas

private func renderer<Content: View>(_ content: Content, size: CGSize = fullHD) -> ImageRenderer<Content> {
    let renderer: ImageRenderer<Content> = ImageRenderer(content: content, size: size)
    renderer.isOpaque = true
    return renderer
}

private func pile(_ dots: [Dot]) -> some View { ZStack { ForEach(dots) { $0.view.position($0.center) } } }

func benchmarkShapeViews() throws {
    let table: ResultTable = ResultTable(
        "2,000 discs to a 1920×1080 PNG",
        columns: ["In one Canvas, ms", "As views in a ZStack", "Cost", "20,000 views", "Growth"])
    let dots: [Dot] = Dot.scattered(2_000)
    let canvas: some View = Canvas { context, _ in for dot: Dot in dots { dot.draw(in: context) } }
    try requireAlike(renderer(canvas).bitmap(), renderer(pile(dots)).bitmap())
    let drawn: Double = try milliseconds(runs: 31) { _ = try renderer(canvas).data(.png) }
    let laidOut: Double = try milliseconds(runs: 31) { _ = try renderer(pile(dots)).data(.png) }
    let many: [Dot] = Dot.scattered(20_000)
    let tenfold: Double = try milliseconds(runs: 9) { _ = try renderer(pile(many)).data(.png) }
    table.add([
        figure(drawn), figure(laidOut), ratio(laidOut / drawn, atMost: 3), figure(tenfold),
        ratio(tenfold / laidOut, atMost: 10),
    ])
}

/// Rows and columns in turn, each with a fixed view, a flexible one and the next stack.
private struct Nest: View {
    let depth: Int

    var body: some View {
        let layout: AnyLayout =
            depth.isMultiple(of: 2) ? AnyLayout(HStackLayout(spacing: 1)) : AnyLayout(VStackLayout(spacing: 1))
        layout {
            Color.red.frame(width: 2, height: 2)
            Color.blue.frame(maxWidth: 3, maxHeight: 3)
            if depth > 1 { Nest(depth: depth - 1) } else { Color.green }
        }
    }
}

/// The pictures are small, so that pixels do not hide the cost of the views.
func benchmarkGrowth() throws {
    let table: ResultTable = ResultTable(
        "Ten times the work", columns: ["Views", "Count", "ms", "ms for ten times as many", "Growth"])
    func compare(_ name: String, count: Int, runs: Int, _ make: (Int) -> some View) throws {
        let times: [Double] = try [count, 10 * count].map { (count: Int) in
            let view: some View = make(count)
            return try milliseconds(runs: runs) {
                _ = try renderer(view, size: CGSize(width: 160, height: 160)).bitmap()
            }
        }
        // The larger run leaves the processor's caches, so proportion is allowed a margin.
        table.add([name, "\(count)", figure(times[0]), figure(times[1]), ratio(times[1] / times[0], atMost: 12)])
    }
    try compare("In a ZStack", count: 2_000, runs: 9) { pile(Dot.scattered($0)) }
    try compare("In a ZStack, both too large for the caches", count: 20_000, runs: 3) { pile(Dot.scattered($0)) }
    try compare("In an HStack", count: 2_000, runs: 9) { [dots = Dot.scattered(20_000)] (count: Int) in
        HStack { ForEach(dots.prefix(count)) { $0.view } }
    }
    try compare("Each starting an animation", count: 500, runs: 9) { PulsingDots(dots: Dot.scattered($0)) }
    try compare("Stacks, nested", count: 3, runs: 101) { Nest(depth: $0) }
}
