import CairoCanvas

/// Translucent discs that fall and bounce.
struct Swarm: Simulation {
    private struct Disc {
        var position: SIMD2<Double>
        var velocity: SIMD2<Double>
        let radius: Double
        let color: Color
    }

    private let bounds: SIMD2<Double>
    private var discs: [Disc]

    init(count: Int, size: CGSize) {
        var state: [UInt16] = [1, 2, 3]
        func random() -> Double { erand48(&state) }
        let bounds: SIMD2<Double> = SIMD2(size.width, size.height)
        self.bounds = bounds
        discs = (0..<count).map { _ in
            Disc(
                position: SIMD2(random(), random()) * bounds, velocity: SIMD2(random(), random()) * 200 - 100,
                radius: 1.5 + 3.5 * random(), color: Color(red: random(), green: random(), blue: random(), opacity: 0.7)
            )
        }
    }

    mutating func step(by seconds: Double) {
        for index in discs.indices {
            discs[index].velocity.y += 20 * seconds
            discs[index].position += discs[index].velocity * seconds
            for axis in 0..<2 where !(0...bounds[axis]).contains(discs[index].position[axis]) {
                discs[index].velocity[axis] *= -1
            }
        }
    }

    func draw(in context: inout GraphicsContext, size: CGSize) {
        for disc in discs {
            let corner: SIMD2<Double> = disc.position - disc.radius
            let box: CGRect = CGRect(x: corner.x, y: corner.y, width: 2 * disc.radius, height: 2 * disc.radius)
            context.fill(Path(ellipseIn: box), with: .color(disc.color))
        }
    }

    static func timeline(discs: Int, size: CGSize, frames: Int) -> Timeline {
        Timeline(size: size, duration: Double(frames) / 60, simulation: Swarm(count: discs, size: size))
    }
}

let fullHD: CGSize = CGSize(width: 1920, height: 1080)
