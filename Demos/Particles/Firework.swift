import CairoCanvas

/// One shell: a rocket climbs and bursts into a sphere of stars, and each of them sheds a trail of sparks.
struct Firework: Sendable {
    private static let climbDuration: Double = 0.9
    private static let drag: Double = 2.1

    /// The points between one spark and the next along a trail.
    private static let sparkSpacing: Double = 4

    private let center: CGPoint
    private let radius: Double
    private let color: Color
    private var random: SeededGenerator

    /// The seconds since the burst, which are negative while the rocket climbs.
    private var time: Double = -climbDuration

    /// Its emitters hold the sparks, the outer stars, and the inner stars, which leave no trail.
    private(set) var embers: ParticleSystem

    init(center: CGPoint, radius: Double, hue: Double, coreHue: Double, seed: UInt64) {
        self.center = center
        self.radius = radius
        color = Color(hue: hue, 0.72, 1)
        random = SeededGenerator(seed: seed)
        let pale: Color = Color(hue: hue, 0.25, 1)
        let core: Color = Color(hue: coreHue, 0.55, 1)
        embers = ParticleSystem(
            emitters: [
                ParticleSystem.Emitter(
                    colorOverLife: [pale, color, color, Color(hue: hue - 14, 0.9, 0.85)], sizeOverLife: [1, 0.55],
                    opacityOverLife: [1, 0.9, 0.6, 0]),
                ParticleSystem.Emitter(colorOverLife: [.white, pale, color], sizeOverLife: [1, 1, 0.8, 0]),
                ParticleSystem.Emitter(colorOverLife: [.white, core, core, core], sizeOverLife: [1, 1, 0.8, 0]),
            ], gravity: CGVector(dx: 0, dy: 78), drag: Self.drag)
    }

    var isSpent: Bool { time > 0 && embers.particleCount == 0 }

    mutating func step(by seconds: Double) {
        let wasClimbing: Bool = time < 0
        time += seconds
        if time < 0 {
            shedSparks(at: rocket(at: time), moving: rocketVelocity, for: seconds)
        } else if wasClimbing {
            embers.emitters[1].particles = sphere(count: Int(radius * 0.42), radius: radius, size: 5)
            embers.emitters[2].particles = sphere(count: Int(radius * 0.8), radius: radius * 0.48, size: 4)
        }
        for star: ParticleSystem.Particle in embers.emitters[1].particles where star.progress < 0.85 {
            shedSparks(at: star.position, moving: star.velocity, for: seconds)
        }
        embers.step(by: seconds)
    }

    /// The flash of the burst, on the sky and on the water.
    func drawGlow(in context: GraphicsContext) {
        guard time >= 0 else { return context.shine(color, at: rocket(at: time), width: 44, height: 44) }
        let strength: Double = min(time / 0.06, 1) * exp(-1.1 * time)
        context.shine(color.opacity(0.5 * strength), at: center, width: 4 * radius, height: 4 * radius)
        context.shine(.white.opacity(exp(-7 * time)), at: center, width: radius, height: radius)
        context.shine(
            color.opacity(0.4 * strength), at: CGPoint(x: center.x, y: Lake.shore + 150), width: 3 * radius, height: 290
        )
    }

    private func rocket(at time: Double) -> CGPoint {
        let remaining: CGFloat = -time / Self.climbDuration
        let drift: CGFloat = (960 - center.x) * 0.14
        return CGPoint(x: center.x + drift * remaining, y: center.y + (Lake.shore - center.y) * pow(remaining, 1.7))
    }

    private var rocketVelocity: CGVector {
        let (now, earlier): (CGPoint, CGPoint) = (rocket(at: time), rocket(at: time - 0.01))
        return CGVector(dx: (now.x - earlier.x) * 100, dy: (now.y - earlier.y) * 100)
    }

    /// Stars spread evenly over a sphere by the golden angle, seen from the side. Drag stops them at `radius`.
    private mutating func sphere(count: Int, radius: Double, size: Double) -> [ParticleSystem.Particle] {
        (0..<count).map { (index: Int) -> ParticleSystem.Particle in
            let depth: Double = (Double(index) + 0.5) / Double(count)
            let speed: Double =
                radius * Self.drag * (1 - depth * depth).squareRoot() * .random(in: 0.92...1.05, using: &random)
            let heading: Double = Double(index) * 2.399963 + .random(in: -0.04...0.04, using: &random)
            return ParticleSystem.Particle(
                position: center, velocity: CGVector(dx: speed * cos(heading), dy: speed * sin(heading)), size: size,
                lifetime: .random(in: 1.5...2.2, using: &random), variation: .random(in: 0..<1, using: &random))
        }
    }

    private mutating func shedSparks(at position: CGPoint, moving velocity: CGVector, for seconds: Double) {
        let expected: Double = hypot(velocity.dx, velocity.dy) * seconds / Self.sparkSpacing
        for _ in 0..<Int(expected + .random(in: 0..<1, using: &random)) {
            let ahead: CGFloat = .random(in: 0...1, using: &random) * seconds
            let scatter: CGVector = CGVector(
                dx: Double.random(in: -5...5, using: &random), dy: .random(in: -5...5, using: &random))
            embers.emitters[0].particles.append(
                ParticleSystem.Particle(
                    position: CGPoint(x: position.x + velocity.dx * ahead, y: position.y + velocity.dy * ahead),
                    velocity: scatter, size: .random(in: 2...4, using: &random),
                    lifetime: .random(in: 0.6...1.6, using: &random), variation: .random(in: 0..<1, using: &random)))
        }
    }
}
