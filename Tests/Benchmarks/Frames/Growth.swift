import BenchmarkSupport
import CairoCanvas

/// Times drawings that could grow faster than their input, at one size and at ten times that.
func benchmarkGrowth() throws {
    let table: ResultTable = ResultTable(
        "Growth, CPU ms to draw 1920×1080", columns: ["Drawing", "Input", "Time", "Ten times the input", "Growth"])
    let surface: BitmapSurface = try BitmapSurface(PageSetup(size: CGSize(width: 1920, height: 1080)))
    let ink: GraphicsContext.Shading = .color(.blue.opacity(0.5))

    func line(_ count: Int, isSorted: Bool) -> Path {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        return Path { path in
            for index in 0..<count {
                let x: Double = isSorted ? 1920 * Double(index) / Double(count) : .random(in: 0...1920, using: &random)
                path.addLine(to: CGPoint(x: x, y: .random(in: 300...780, using: &random)))
            }
        }
    }

    func square(_ index: Int) -> Path {
        Path(CGRect(x: index * 37 % 1900, y: index * 101 % 1060, width: 20, height: 20))
    }

    let drawings: [(name: String, count: Int, draw: (inout GraphicsContext, Int) -> Void)] = [
        (
            "Noisy line, points", 50_000,
            { $0.stroke(line($1, isSorted: true), with: ink, style: StrokeStyle(lineJoin: .round)) }
        ),
        ("Scribble across the frame, points", 500, { $0.stroke(line($1, isSorted: false), with: ink) }),
        ("Tangled fill, points", 500, { $0.fill(line($1, isSorted: false), with: ink) }),
        (
            "Squares in one path", 10_000,
            { context, count in
                context.fill(Path { path in for index in 0..<count { path.addPath(square(index)) } }, with: ink)
            }
        ),
        (
            "Stacked shadows", 2,
            { context, count in
                for _ in 0..<count { context.addFilter(.shadow(radius: 1, y: 1)) }
                for index in 0..<50 { context.fill(square(index), with: ink) }
            }
        ),
        (
            "Nested clips", 100,
            { context, count in
                for index in 0..<count {
                    context.clip(to: Path(ellipseIn: CGRect(x: Double(index) / 100, y: 0, width: 200, height: 200)))
                    context.fill(Path(CGRect(x: 0, y: 0, width: 200, height: 200)), with: ink)
                }
            }
        ),
    ]
    for (name, count, draw) in drawings {
        let costs: [Double] = try [count, 10 * count].map { size in
            try milliseconds(runs: 1) { _ = try surface.render { draw(&$0, size) } }
        }
        table.add([name, "\(count)", figure(costs[0]), figure(costs[1]), ratio(costs[1] / costs[0], atMost: 15)])
    }
}
