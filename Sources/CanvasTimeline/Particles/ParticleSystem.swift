import CanvasGraphics

/// Particles that leave emitters, fall, slow down, bounce and fade.
///
/// Use it as a timeline's simulation, or keep it inside a simulation of your own and call `step(by:)` and
/// `draw(in:)`. Births and motion are solved exactly, so the size of the steps does not change the result.
public struct ParticleSystem: Simulation {
    /// The sources of particles, drawn in order. Each holds its own particles, so removing one removes them.
    public var emitters: [Emitter]

    /// The acceleration of every particle, in points a second squared. A positive `dy` pulls down.
    public var gravity: CGVector

    /// Air resistance: without gravity, speed falls by a factor of *e* in `1 / drag` seconds.
    public var drag: Double

    /// A level that falling particles bounce on.
    public var floor: Floor?

    private var generator: SeededGenerator

    /// Makes a system whose particles depend only on its settings and `seed`.
    public init(
        emitters: [Emitter] = [], gravity: CGVector = .zero, drag: Double = 0, floor: Floor? = nil, seed: UInt64 = 0
    ) {
        self.emitters = emitters
        self.gravity = gravity
        self.drag = drag
        self.floor = floor
        generator = SeededGenerator(seed: seed)
        // Bursts at time 0 belong in the first frame.
        step(by: 0)
    }

    /// The number of particles alive.
    public var particleCount: Int { emitters.reduce(0) { $0 + $1.particles.count } }

    /// Ages, moves and emits particles. A negative, infinite or NaN step does nothing.
    public mutating func step(by seconds: Double) {
        guard seconds >= 0, seconds.isFinite else { return }
        let physics: Physics = Physics(gravity: gravity, drag: drag, floor: floor)
        for index: Int in emitters.indices {
            emitters[index].step(by: seconds, under: physics, seeds: &generator)
        }
    }
}

extension ParticleSystem {
    /// A horizontal surface. Particles that are already below it pass freely.
    public struct Floor: Hashable, Sendable {
        /// The surface's level, which particles' centres touch.
        public var y: Double

        /// The fraction of its vertical speed that a particle keeps in a bounce.
        public var restitution: Double

        /// The fraction of its horizontal speed that a particle loses in a bounce.
        public var friction: Double

        /// Makes a floor at the level `y`.
        public init(y: Double, restitution: Double = 0.5, friction: Double = 0) {
            self.y = y
            self.restitution = restitution
            self.friction = friction
        }
    }
}
