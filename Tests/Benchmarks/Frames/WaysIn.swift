import BenchmarkSupport
import CairoCanvas

/// One drawing, with discs, a curve and a label, that every way in can show.
private struct Dots: Simulation {
    let count: Int
    var time: Double = 0

    mutating func step(by seconds: Double) { time += seconds }

    func draw(in context: inout GraphicsContext, size: CGSize) {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        for _ in 0..<count {
            let x: Double = .random(in: 0...size.width.native, using: &random) + 20 * time
            let y: Double = .random(in: 0...size.height.native, using: &random)
            context.fill(Path(ellipseIn: CGRect(x: x, y: y, width: 7, height: 7)), with: .color(.blue.opacity(0.6)))
        }
        let frame: CGRect = CGRect(origin: .zero, size: size).insetBy(dx: 10, dy: 10)
        context.stroke(Path(roundedRect: frame, cornerRadius: 20), with: .color(.orange), lineWidth: 3)
        context.draw(Text(verbatim: "Dots"), at: CGPoint(x: frame.midX, y: frame.midY))
    }

    var view: some View { Canvas { context, size in draw(in: &context, size: size) } }
}

/// Times the same drawing through each interface and output, to show what each adds.
enum WaysIn {
    static let flag: String = "--dots"

    /// The arguments are a number of discs, then the flags of a timeline.
    static func runCommandLine(_ arguments: [String]) -> Never {
        Timeline(size: .zero, duration: 1, simulation: Dots(count: Int(arguments[0]) ?? 0)).runCommandLine(
            arguments: Array(arguments.dropFirst()))
    }

    static func benchmark(in folder: String) throws {
        let table: ResultTable = ResultTable(
            "Ways in, CPU ms a finished picture",
            columns: ["Picture", "Output", "Closure", "Simulation", "View", "ImageRenderer", "Batch", "Command line"])
        let options: RenderOptions = RenderOptions(jobs: 1)
        for (width, height, count, frames) in [(320, 180, 50, 60), (1920, 1080, 5000, 12)] {
            let size: CGSize = CGSize(width: width, height: height)
            let dots: Dots = Dots(count: count)
            let rate: Double = Double(frames)
            let timelines: [Timeline] = [
                Timeline(size: size, framesPerSecond: rate, duration: 1) { context, size, frame in
                    Dots(count: count, time: frame.time).draw(in: &context, size: size)
                },
                Timeline(size: size, framesPerSecond: rate, duration: 1, simulation: dots),
                Timeline(size: size, framesPerSecond: rate, duration: 1, content: { dots.view }),
            ]
            for (name, format) in [("png", ImageFormat.png), ("pdf", .pdf), ("svg", .svg)] {
                let file: String = "\(folder)/dots.\(name)"
                var costs: [Double] = try timelines.map { timeline in
                    try milliseconds(runs: 3) { _ = try timeline.write(to: file, options: options) }
                }
                let renderer: ImageRenderer = ImageRenderer(content: dots.view, size: size)
                renderer.isOpaque = true
                costs.append(try rate * milliseconds { _ = try renderer.write(to: file) })
                let batch: Batch = Batch(0..<frames, size: size) { _ in dots.view }
                costs.append(
                    try milliseconds(runs: 3) { _ = try batch.write(to: folder, format: format, options: options) })
                // A whole process, so its start-up is shared among the frames.
                let flags: [String] = ["-q", "-j1", "--size=\(width)x\(height)", "--fps=\(frames)", "--output=" + file]
                costs.append(
                    try milliseconds(runs: 3, clock: .children) {
                        try run([CommandLine.arguments[0], flag, "\(count)"] + flags)
                    })
                table.add(["\(width)×\(height), \(count) discs", name.uppercased()] + costs.map { figure($0 / rate) })
            }
        }
    }
}
