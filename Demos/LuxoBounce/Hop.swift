import CairoCanvas

/// One jump of the lamp: it crouches, springs, flies on a parabola, and soaks up the landing.
struct Hop: Sendable {
    /// How the lamp holds itself.
    struct Pose: Sendable {
        /// Where the head joins the arm, from the middle of the base.
        var neck: CGPoint = CGPoint(x: 30, y: -430)

        /// The rocking of the base. Positive tips it forwards.
        var tilt: Angle = .zero
    }

    static let takeOffTime: Double = 0.42
    private static let recoveryDuration: Double = 0.26

    let distance: Double
    let flightDuration: Double
    private let poses: KeyframeTimeline<Pose>

    init(distance: Double, from pose: Pose) {
        self.distance = distance
        let flight: Double = 0.36 + distance / 1300
        flightDuration = flight
        poses = KeyframeTimeline(initialValue: pose) {
            KeyframeTrack(\.neck) {
                CubicKeyframe(CGPoint(x: -25, y: -255), duration: Self.takeOffTime - 0.11, endVelocity: .zero)
                CubicKeyframe(CGPoint(x: 135, y: -490), duration: 0.17)
                CubicKeyframe(CGPoint(x: 55, y: -345), duration: flight * 0.55 - 0.06)
                CubicKeyframe(CGPoint(x: -35, y: -440), duration: flight * 0.4)
                CubicKeyframe(CGPoint(x: 70, y: -295), duration: flight * 0.05 + 0.12, endVelocity: .zero)
                SpringKeyframe(Pose().neck, duration: 2, spring: Spring(duration: 0.5, bounce: 0.4))
            }
            KeyframeTrack(\.tilt) {
                LinearKeyframe(Angle.zero, duration: Self.takeOffTime - 0.04)
                CubicKeyframe(Angle.degrees(26), duration: 0.04 + flight * 0.25)
                CubicKeyframe(Angle.degrees(-17), duration: flight * 0.55)
                CubicKeyframe(Angle.zero, duration: flight * 0.2 + 0.04)
            }
        }
    }

    /// The time from which the lamp may hop again.
    var duration: Double { Self.takeOffTime + flightDuration + Self.recoveryDuration }

    func pose(at time: Double) -> Pose { poses.value(time: time) }

    /// How far the base has moved from where it stood.
    func offset(at time: Double) -> CGVector {
        let flown: Double = min(max(time - Self.takeOffTime, 0), flightDuration)
        return CGVector(
            dx: distance * flown / flightDuration, dy: -Stage.gravity * flown * (flightDuration - flown) / 2)
    }
}
