/// The way that a change unfolds in time.
///
/// Besides driving views, an animation can be asked for its value at any time:
///
///     let x = Animation.bouncy.delay(0.5).value(from: 100.0, to: 700.0, at: frame.time)
///
/// One whose duration is zero, negative or NaN jumps to its end.
public struct Animation: Hashable, Sendable {
    enum Timing: Hashable, Sendable {
        case curve(UnitCurve)
        case spring(Spring, initialVelocity: Double, isAdditive: Bool)
        indirect case delayed(Animation, by: Double)
        indirect case scaled(Animation, speed: Double)
        indirect case repeated(Animation, autoreverses: Bool)
    }

    let timing: Timing

    /// The seconds until the value rests at its target, with delays and repeats. It is infinite under `repeatForever`.
    public let totalDuration: TimeInterval

    /// The seconds until a completion with the `logicallyComplete` criteria is due: a spring's period, not its tail.
    package private(set) var logicalDuration: TimeInterval

    init(_ timing: Timing, duration: Double, logicalDuration: Double? = nil) {
        self.timing = timing
        totalDuration = duration > 0 ? duration : 0
        self.logicalDuration = min(totalDuration, max(0, logicalDuration ?? totalDuration))
    }

    /// Waits before starting. A negative delay starts part of the way through.
    public func delay(_ delay: TimeInterval) -> Animation {
        Animation(.delayed(self, by: delay), duration: totalDuration + delay, logicalDuration: logicalDuration + delay)
    }

    /// Runs `speed` times as fast, which shortens earlier delays too.
    public func speed(_ speed: Double) -> Animation {
        Animation(
            .scaled(self, speed: speed), duration: totalDuration / speed, logicalDuration: logicalDuration / speed)
    }

    /// Runs `repeatCount` legs, and at least one. The value ends at the target even if the last leg runs backwards.
    public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Animation {
        Animation(.repeated(self, autoreverses: autoreverses), duration: totalDuration * Double(max(repeatCount, 1)))
    }

    /// Repeats without end.
    public func repeatForever(autoreverses: Bool = true) -> Animation {
        Animation(.repeated(self, autoreverses: autoreverses), duration: totalDuration * .infinity)
    }

    /// Makes completions due after `duration`, without changing the motion.
    public func logicallyComplete(after duration: TimeInterval) -> Animation {
        Animation(timing, duration: totalDuration, logicalDuration: duration)
    }
}
