// A small scene for tests that need a real process. Environment variables vary it:
//   SHIFT  moves the dots, as an edit to the scene would
//   STALL  is a time from which drawing never ends, so that a test can signal a render that is surely unfinished

import CairoCanvas

/// Dots on a seeded random walk, so that each frame depends on every step before it.
struct Walk: Simulation {
    private static let shift: Double = setting("SHIFT") ?? 0
    private static let stall: Double = setting("STALL") ?? .infinity

    private var random: UInt64
    private var time: Double = 0
    private var dots: [CGPoint]

    init(size: CGSize, seed: UInt64) {
        random = seed
        dots = Array(repeating: CGPoint(x: size.width / 2 + Self.shift, y: size.height / 2), count: 12)
    }

    mutating func step(by seconds: Double) {
        time += seconds
        for index in dots.indices {
            dots[index].x += nextSpeed() * seconds
            dots[index].y += nextSpeed() * seconds
        }
    }

    func draw(in context: inout GraphicsContext, size: CGSize) {
        if time >= Self.stall { Thread.sleep(forTimeInterval: 600) }
        for (index, dot) in dots.enumerated() {
            let color: Color = Color(red: Double(index) / 12, green: 0.4, blue: 0.8, opacity: 0.7)
            context.fill(Path(ellipseIn: CGRect(x: dot.x - 4, y: dot.y - 4, width: 8, height: 8)), with: .color(color))
        }
    }

    private mutating func nextSpeed() -> Double {
        random = random &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return Double(random >> 56) * 2 - 255
    }

    private static func setting(_ name: String) -> Double? {
        ProcessInfo.processInfo.environment[name].flatMap(Double.init)
    }
}

Timeline(size: CGSize(width: 96, height: 64), framesPerSecond: 30, duration: 2, simulation: Walk.init).runCommandLine()
