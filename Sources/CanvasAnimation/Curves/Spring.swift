/// A damped spring, solved in closed form.
///
/// A spring whose duration is zero, negative or NaN is at its target at once.
public struct Spring: Hashable, Sendable {
    /// The undamped angular frequency, in radians a second.
    let frequency: Double

    /// The damping as a fraction of critical damping: below 1 the spring overshoots.
    public let dampingRatio: Double

    /// The mass on the spring, which is 1 unless the spring was made from physical constants.
    public let mass: Double

    init(frequency: Double, dampingRatio: Double, mass: Double = 1) {
        self.frequency = frequency
        self.dampingRatio = max(dampingRatio, 0)
        self.mass = mass
    }

    /// Makes a spring from its period and its bounce, which runs from -1 (overdamped) to 1 (undamped).
    public init(duration: TimeInterval = 0.5, bounce: Double = 0) {
        self.init(response: duration, dampingRatio: bounce < 0 ? 1 / max(1 + bounce, 0) : 1 - bounce)
    }

    /// Makes a spring from its undamped period in seconds and its damping ratio.
    public init(response: Double, dampingRatio: Double) {
        self.init(frequency: 2 * .pi / response, dampingRatio: dampingRatio)
    }

    /// Makes a spring from physical constants. Damping past critical counts only with `allowOverDamping`.
    public init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false) {
        let frequency: Double = (stiffness / mass).squareRoot()
        let ratio: Double = damping / (2 * mass * frequency)
        self.init(frequency: frequency, dampingRatio: allowOverDamping ? ratio : min(ratio, 1), mass: mass)
    }

    public var duration: TimeInterval { 2 * .pi / frequency }
    public var response: Double { duration }
    public var bounce: Double { dampingRatio > 1 ? 1 / dampingRatio - 1 : 1 - dampingRatio }
    public var stiffness: Double { mass * frequency * frequency }
    public var damping: Double { 2 * mass * decayRate }

    public static var smooth: Spring { smooth() }
    public static var snappy: Spring { snappy() }
    public static var bouncy: Spring { bouncy() }

    public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
        Spring(duration: duration, bounce: extraBounce)
    }

    public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
        Spring(duration: duration, bounce: 0.15 + extraBounce)
    }

    public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
        Spring(duration: duration, bounce: 0.3 + extraBounce)
    }

    var decayRate: Double { dampingRatio * frequency }

    /// Whether the constants describe a motion at all.
    var moves: Bool { frequency > 0 && (frequency * frequency).isFinite && decayRate.isFinite }
}
