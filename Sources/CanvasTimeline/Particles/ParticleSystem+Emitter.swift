import CanvasGraphics

extension ParticleSystem {
    /// A source of particles, with their look and the ones that are alive. Every setting may change between steps.
    public struct Emitter: Sendable {
        /// The most particles that an emitter keeps alive. It drops further births, and the render warns.
        public static let capacity: Int = 2_000_000

        /// Where particles are born.
        public var source: Source

        /// Births a second, evenly spaced.
        public var rate: Double

        /// The times on the emitter's clock during which `rate` applies.
        public var activeTime: ClosedRange<Double>

        /// Groups of particles that are born at once.
        public var bursts: [Burst]

        /// The range of speeds at birth, in points a second.
        public var speed: ClosedRange<Double>

        /// The range of directions at birth. Zero is to the right, and -90° is up.
        public var angle: ClosedRange<Angle>

        /// The range of diameters, in points.
        public var size: ClosedRange<Double>

        /// The range of lifetimes, in seconds.
        public var lifetime: ClosedRange<Double>

        /// Colours spaced evenly from birth to death, and blended in Oklab.
        public var colorOverLife: [Color]

        /// Factors of the diameter, spaced evenly from birth to death.
        public var sizeOverLife: [Double]

        /// Opacities spaced evenly from birth to death.
        public var opacityOverLife: [Double]

        /// How particles combine with what lies behind them. Nil uses the context's mode.
        public var blendMode: GraphicsContext.BlendMode?

        /// The particles alive, oldest first. Change them to apply forces of your own, or append more.
        public var particles: [Particle] = []

        /// The emitter's clock: the seconds since it joined a system.
        public internal(set) var time: Double = 0

        var births: BirthRecord?

        /// Makes an emitter. With no rate and no bursts it holds only the particles that you append.
        public init(
            source: Source = .point(.zero), rate: Double = 0, activeTime: ClosedRange<Double> = 0...(.infinity),
            bursts: [Burst] = [], speed: ClosedRange<Double> = 50...100,
            angle: ClosedRange<Angle> = Angle.zero...Angle.degrees(360), size: ClosedRange<Double> = 4...4,
            lifetime: ClosedRange<Double> = 1...1, colorOverLife: [Color] = [.primary], sizeOverLife: [Double] = [1],
            opacityOverLife: [Double] = [1], blendMode: GraphicsContext.BlendMode? = nil
        ) {
            self.source = source
            self.rate = rate
            self.activeTime = activeTime
            self.bursts = bursts
            self.speed = speed
            self.angle = angle
            self.size = size
            self.lifetime = lifetime
            self.colorOverLife = colorOverLife
            self.sizeOverLife = sizeOverLife
            self.opacityOverLife = opacityOverLife
            self.blendMode = blendMode
        }

        /// Whether no particle is alive and none is still to be born.
        public var isFinished: Bool {
            particles.isEmpty && !(rate > 0 && time < activeTime.upperBound) && !bursts.contains(where: isPending)
        }
    }

    /// A region that particles are born in, spread evenly over it.
    public enum Source: Hashable, Sendable {
        /// One place.
        case point(CGPoint)
        /// A straight line between two points.
        case line(from: CGPoint, to: CGPoint)
        /// The inside of a circle.
        case disc(center: CGPoint, radius: Double)
    }

    /// A number of particles that are born together.
    public struct Burst: Hashable, Sendable {
        /// The number of particles.
        public var count: Int

        /// The moment on the emitter's clock.
        public var time: Double

        /// Makes a burst of `count` particles, `time` seconds after its emitter joins a system.
        public init(count: Int, at time: Double = 0) {
            self.count = count
            self.time = time
        }
    }
}
