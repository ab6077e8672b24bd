extension Animation {
    public static let `default`: Animation = spring(response: 0.55, dampingFraction: 1)
    public static let spring: Animation = spring(Spring())
    public static let smooth: Animation = spring(.smooth)
    public static let snappy: Animation = spring(.snappy)
    public static let bouncy: Animation = spring(.bouncy)
    public static let interactiveSpring: Animation = interactiveSpring(response: 0.15)
    public static let interpolatingSpring: Animation = interpolatingSpring(Spring())

    /// A spring that takes over the value and velocity of whatever it interrupts.
    ///
    /// Its stiffness applies at once: `blendDuration`, over which SwiftUI eases from that of an interrupted spring,
    /// has no effect.
    public static func spring(_ spring: Spring, blendDuration: TimeInterval = 0) -> Animation {
        Animation(spring, initialVelocity: 0, isAdditive: false)
    }

    public static func spring(duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Animation
    {
        spring(Spring(duration: duration, bounce: bounce), blendDuration: blendDuration)
    }

    @_disfavoredOverload
    public static func spring(
        response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0
    ) -> Animation {
        spring(Spring(response: response, dampingRatio: dampingFraction), blendDuration: blendDuration)
    }

    public static func interactiveSpring(
        response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: TimeInterval = 0.25
    ) -> Animation {
        spring(response: response, dampingFraction: dampingFraction, blendDuration: blendDuration)
    }

    @_disfavoredOverload
    public static func interactiveSpring(
        duration: TimeInterval = 0.15, extraBounce: Double = 0, blendDuration: TimeInterval = 0.25
    ) -> Animation {
        spring(.snappy(duration: duration, extraBounce: extraBounce), blendDuration: blendDuration)
    }

    public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
        spring(.smooth(duration: duration, extraBounce: extraBounce))
    }

    public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
        spring(.snappy(duration: duration, extraBounce: extraBounce))
    }

    public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
        spring(.bouncy(duration: duration, extraBounce: extraBounce))
    }

    /// A spring that adds to whatever it interrupts. `initialVelocity` is in whole distances a second.
    public static func interpolatingSpring(_ spring: Spring, initialVelocity: Double = 0) -> Animation {
        Animation(spring, initialVelocity: initialVelocity, isAdditive: true)
    }

    public static func interpolatingSpring(
        mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
    ) -> Animation {
        interpolatingSpring(
            Spring(mass: mass, stiffness: stiffness, damping: damping), initialVelocity: initialVelocity)
    }

    public static func interpolatingSpring(
        duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity: Double = 0
    ) -> Animation {
        interpolatingSpring(Spring(duration: duration, bounce: bounce), initialVelocity: initialVelocity)
    }

    private init(_ spring: Spring, initialVelocity: Double, isAdditive: Bool) {
        self.init(
            .spring(spring, initialVelocity: initialVelocity, isAdditive: isAdditive),
            duration: spring.settlingDuration(target: 1.0, initialVelocity: initialVelocity, epsilon: 0.001),
            logicalDuration: spring.duration)
    }
}
