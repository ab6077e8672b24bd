import CanvasGraphics

/// Particles that leave emitters, fall, slow down, bounce and fade.
///
/// Use it as a timeline's simulation, or keep it inside a simulation of your own and call `step(by:)` and
/// `draw(in:)`. Without forces, colliders or collisions, births and motion are solved exactly, so the size of the
/// steps does not change the result.
public struct ParticleSystem: Simulation {
    /// The sources of particles, drawn in order. Each holds its own particles, so removing one removes them.
    public var emitters: [Emitter]

    /// The acceleration of every particle, in points a second squared. A positive `dy` pulls down.
    public var gravity: CGVector

    /// Air resistance: without gravity, speed falls by a factor of *e* in `1 / drag` seconds.
    public var drag: Double

    /// A level that falling particles bounce on.
    public var floor: Floor?

    /// Accelerations besides gravity.
    public var forces: [Force]

    /// Lines that particles bounce on.
    public var colliders: [Collider]

    /// Whether particles bounce on each other, across all emitters, as discs whose masses are as their areas.
    public var particlesCollide: Bool

    /// The fraction of their closing speed with which two particles part.
    public var particleRestitution: Double = 0.5

    /// The coefficient of friction between particles that rest on each other.
    public var particleFriction: Double = 0.2

    /// The seconds that the system has been stepped for.
    public private(set) var time: Double = 0

    private let seed: UInt64
    private var seeds: SeededGenerator
    private var identities: SeededGenerator
    private var contactForces: ContactForces = ContactForces()
    private let solver: DiscSolver.Spare = DiscSolver.Spare()

    /// Makes a system whose particles depend only on its settings and `seed`.
    public init(
        emitters: [Emitter] = [], gravity: CGVector = .zero, drag: Double = 0, floor: Floor? = nil,
        forces: [Force] = [],
        colliders: [Collider] = [], particlesCollide: Bool = false, seed: UInt64 = 0
    ) {
        self.emitters = emitters
        self.gravity = gravity
        self.drag = drag
        self.floor = floor
        self.forces = forces
        self.colliders = colliders
        self.particlesCollide = particlesCollide
        self.seed = seed
        seeds = SeededGenerator(seed: seed)
        identities = SeededGenerator(seed: ~seed)
        // Bursts at time 0 belong in the first frame.
        step(by: 0)
    }

    /// The number of particles alive.
    public var particleCount: Int { emitters.reduce(0) { $0 + $1.particleCount } }

    /// Ages, moves and emits particles. A negative, infinite or NaN step does nothing.
    ///
    /// A system that is not solved exactly cuts the step into parts of at most 1/120 s, and at most 100,000 of them.
    public mutating func step(by seconds: Double) {
        guard seconds >= 0, seconds.isFinite else { return }
        let isExact: Bool =
            forces.isEmpty && colliders.isEmpty && !particlesCollide && !emitters.contains(where: \.needsShortSteps)
        let count: Int = isExact ? 1 : Int(min(max((seconds * 120 - 1e-6).rounded(.up), 1), 100_000))
        for _ in 0..<count { advance(by: seconds / Double(count)) }
    }

    private mutating func advance(by seconds: Double) {
        var world: World = World(
            flight: Flight(lasting: seconds, drag: drag), gravity: Vector(gravity),
            obstacles: Obstacles(colliders: colliders, floor: floor),
            forces: ForceField(
                forces, time: time + seconds / 2, seed: seed, particleCount: forces.isEmpty ? 0 : particleCount),
            seeds: seeds, identities: identities)
        if particlesCollide, seconds > 1e-9 { world.collided = collide(in: &world)[...] }
        for index: Int in emitters.indices { emitters[index].step(in: &world) }
        (seeds, identities) = (world.seeds, world.identities)
        time += seconds
    }

    /// Where each particle gets to in the step, in the order that the emitters will ask.
    private mutating func collide(in world: inout World) -> [Motion] {
        var motions: [Motion] = []
        motions.reserveCapacity(particleCount)
        solver.lend { solver in
            for index: Int in emitters.indices {
                emitters[index].gatherDiscs(&solver.discs, motions: &motions, in: &world)
            }
            solver.solve(
                restitution: particleRestitution > 0 ? min(particleRestitution, 1) : 0,
                friction: particleFriction > 0 ? min(particleFriction, 1e6) : 0, among: world.obstacles,
                gravity: world.gravity, seconds: world.flight.duration, forces: &contactForces, into: &motions)
        }
        return motions
    }
}
