import CanvasAnimation
import Testing

struct AnimationTests {
    static let linear: Animation = .linear(duration: 2)

    static let namedSprings: [(Animation, Double, Double)] = [
        (.default, 0.55, 1), (.spring, 0.5, 1), (.spring(), 0.5, 1), (.smooth, 0.5, 1), (.snappy, 0.5, 0.85),
        (.bouncy, 0.5, 0.7), (.spring(response: 0.8), 0.8, 0.825), (.spring(dampingFraction: 0.4), 0.5, 0.4),
        (.interactiveSpring(), 0.15, 0.86), (.bouncy(duration: 1, extraBounce: 0.2), 1, 0.5),
        (.interpolatingSpring(stiffness: 100, damping: 5), 2 * Double.pi / 10, 0.25),
    ]

    @Test(arguments: namedSprings)
    func namedSpringsHaveTheirConstants(animation: Animation, response: Double, ratio: Double) {
        let spring: Spring = Spring(response: response, dampingRatio: ratio)
        expectClose(
            (animation.progress(at: 0.1), spring.value(target: 1.0, time: 0.1)),
            (animation.totalDuration, spring.settlingDuration), (animation.logicalDuration, response))
    }

    static let samples: [(Animation, Double, Double)] = [
        (linear, -1, 0), (linear.delay(1), 0.5, 0), (linear.delay(1), 2, 0.5), (linear.delay(-1), 0, 0.5),
        (linear.speed(4), 0.25, 0.5), (linear.speed(0), 9, 0), (linear.delay(1).speed(2), 1, 0.5),
        (linear.speed(2).delay(1), 1.25, 0.25), (linear.repeatForever(), 2.5, 0.75),
        (linear.repeatForever(autoreverses: false), 2.5, 0.25), (linear.repeatForever(), 4000.5, 0.25),
        (linear.delay(1).repeatForever(), 3.5, 1), (linear.delay(1).repeatForever(), 4.5, 0.75),
        (linear.repeatForever().delay(1), 3.5, 0.75), (linear.repeatCount(2), 3.5, 0.25), (linear.repeatCount(2), 4, 1),
        (linear.repeatCount(3), 4.5, 0.25), (linear.repeatForever().repeatForever(), 2.5, 0.75),
        (.linear(duration: 0.1).repeatForever(autoreverses: false), 0.3, 0),
        (.timingCurve(.circularEaseIn, duration: 1).repeatForever(), 1.6, 0.8),
        (.linear(duration: 0).delay(1), 0.5, 0), (.linear(duration: 0).delay(1), 1, 1),
    ]

    @Test(arguments: samples)
    func delaysSpeedsAndRepeats(animation: Animation, time: Double, progress: Double) {
        expectClose((animation.progress(at: time), progress))
    }

    static let moving: [Animation] = [
        .easeInOut(duration: 2).delay(0.2).speed(1.5), .bouncy, .easeIn(duration: 0.4).repeatForever(),
        .interpolatingSpring(duration: 1, bounce: 0.5, initialVelocity: 4),
    ]

    @Test(arguments: moving)
    func velocityIsTheSlopeOfProgress(animation: Animation) {
        for time: Double in [0.05, 0.3, 0.7] {
            expectClose((animation.velocity(at: time), slope(of: animation.progress(at:), at: time)), within: 1e-4)
        }
    }

    @Test(arguments: [0, -1, Double.nan])
    func aBadDurationJumpsToTheEnd(duration: Double) {
        let animations: [Animation] = [
            .linear(duration: duration), .spring(duration: duration), .easeIn(duration: duration).repeatForever(),
            .spring(response: duration).repeatCount(3), .spring(Spring(settlingDuration: duration, dampingRatio: 0.5)),
        ]
        for animation: Animation in animations {
            expectClose((animation.progress(at: 0), 1), (animation.totalDuration, 0))
        }
    }

    @Test func interpolatesGeometry() {
        let end: CGRect = CGRect(x: 4, y: 8, width: 12, height: 16)
        #expect(Self.linear.value(from: .zero, to: end, at: 0.5) == CGRect(x: 1, y: 2, width: 3, height: 4))
        let insets: EdgeInsets = EdgeInsets(top: 2, leading: 4, bottom: 6, trailing: 8)
        #expect(
            Self.linear.value(from: EdgeInsets(), to: insets, at: 1)
                == EdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4))
        let dashed: StrokeStyle = StrokeStyle(lineWidth: 5, dash: [2], dashPhase: 8)
        #expect(
            Self.linear.value(from: StrokeStyle(), to: dashed, at: 1)
                == StrokeStyle(lineWidth: 3, dash: [2], dashPhase: 4))
        expectClose((Self.linear.value(from: Angle.zero, to: .degrees(720), at: 1.5).degrees, 540))
    }
}
