import CairoCanvas

/// A jointed desk lamp that watches the ball, and hops after it whenever it gets away.
struct Lamp: Sendable {
    static let baseRadius: Double = 112
    static let lowerArm: Double = 245
    static let upperArm: Double = 235

    /// The gap that the lamp tries to keep from the ball.
    private static let followingDistance: Double = 490
    private static let gaze: Spring = Spring(duration: 0.3, bounce: 0.25)

    private var standingX: Double = 330
    private var hop: Hop = Hop(distance: 340, from: Hop.Pose())
    private var hopTime: Double = 0.05

    /// The direction of the light, in radians, clockwise from the right.
    private(set) var aim: Double = 0
    private var aimVelocity: Double = 0

    init(watching ball: Ball) {
        aim = bearing(of: ball)
    }

    var tilt: Angle { hop.pose(at: hopTime).tilt }

    /// The middle of the underside of the base. A tilted base stands on its rim, so it never sinks into the desk.
    var base: CGPoint {
        let offset: CGVector = hop.offset(at: hopTime)
        let rocking: CGFloat = Self.baseRadius * abs(sin(tilt.radians))
        return CGPoint(x: standingX + offset.dx, y: min(offset.dy, -rocking))
    }

    var hip: CGPoint { base.moved(by: 66, towards: tilt.radians - .pi / 2) }

    var neck: CGPoint {
        let reach: CGPoint = hop.pose(at: hopTime).neck
        // Once it has caught up, the lamp leans in for a closer look.
        let lean: CGFloat = Animation.bouncy(duration: 0.9).progress(at: hopTime - hop.duration - 0.1)
        let wanted: CGPoint = CGPoint(x: base.x + reach.x + 95 * lean, y: base.y + reach.y + 40 * lean)
        return hip.moved(
            by: min(hip.distance(to: wanted), Self.lowerArm + Self.upperArm - 8), towards: hip.bearing(of: wanted))
    }

    /// The joint between the arms, from the law of cosines. It bends away from the ball.
    var elbow: CGPoint {
        let span: Double = hip.distance(to: neck)
        let cosine: Double = (span * span + pow(Self.lowerArm, 2) - pow(Self.upperArm, 2)) / (2 * span * Self.lowerArm)
        return hip.moved(by: Self.lowerArm, towards: hip.bearing(of: neck) - acos(cosine))
    }

    /// The point on the shade's axis that the head turns about.
    var head: CGPoint { neck.moved(by: 46, towards: aim - .pi / 2) }

    mutating func step(by seconds: Double, watching ball: Ball) {
        hopTime += seconds
        if hopTime >= hop.duration {
            let gap: Double = ball.advanced(by: 1.3).x - base.x - Self.followingDistance
            if gap > 90 {
                standingX = base.x
                hop = Hop(distance: min(gap, 360), from: hop.pose(at: hopTime))
                hopTime = 0
            }
        }
        // Looking a little ahead makes up for the lag of the spring.
        let target: Double = bearing(of: ball.advanced(by: 0.05))
        Self.gaze.update(value: &aim, velocity: &aimVelocity, target: target, deltaTime: seconds)
    }

    private func bearing(of ball: Ball) -> Double {
        head.bearing(of: ball.center)
    }
}
