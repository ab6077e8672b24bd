import BenchmarkSupport
import CanvasGraphics

/// Times the first label of a process, which pays for loading fonts.
enum FirstLabel {
    static let name: String = "First label of a new process"
    static let flag: String = "--first-label"

    /// Prints the milliseconds that it took, and exits.
    static func drawOneLabel(_ renderer: String) throws -> Never {
        let label: Scene.Item = Scene.Item(shape: .text, numbers: [0, 0, 17, 0], string: "Total 1,234")
        let scene: Scene = Scene(name: name, width: 200, height: 50, background: [1, 1, 1, 1], items: [label])
        let start: Double = BenchmarkClock.processor.now
        if renderer == "plain" {
            PlainCairo(scene).draw(scene.items)
        } else {
            try BitmapSurface(PageSetup(size: CGSize(width: scene.width, height: scene.height))).render(scene.draw)
        }
        print(BenchmarkClock.processor.now - start)
        exit(0)
    }

    static func compare() throws {
        let (ours, theirs): (Double, Double) = try (time("ours"), time("plain"))
        ResultTable("\(name), CPU ms", columns: ["CairoCanvas", "Plain Cairo", "vs Cairo"])
            .add([figure(ours), figure(theirs), ratio(theirs / ours, atLeast: 1)])
    }

    private static func time(_ renderer: String) throws -> Double {
        let times: [Double] = try (0..<9).map { _ in
            guard let time: Double = Double(try run([CommandLine.arguments[0], flag, renderer]).dropLast()) else {
                throw RenderError("the child process printed no time")
            }
            return time
        }
        return times.sorted()[times.count / 2]
    }
}
