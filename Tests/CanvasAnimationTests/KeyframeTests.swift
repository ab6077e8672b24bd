import CanvasAnimation
import Testing

struct KeyframeTests {
    struct Pose {
        var height: Double = 0
        var turn: Angle = .zero
        var scale: CGFloat = 7
    }

    struct Hop: Keyframes {
        var body: some Keyframes<Pose> {
            KeyframeTrack(\.height) { LinearKeyframe(10, duration: 1) }
            KeyframeTrack(\.turn) {
                for step: Double in [1, 2, 3] { LinearKeyframe(.degrees(30 * step), duration: 1) }
            }
        }
    }

    @Test func tracksHoldTheirEndsAndLeaveOtherFields() {
        let timeline: KeyframeTimeline<Pose> = KeyframeTimeline(initialValue: Pose()) { Hop() }
        expectClose(
            (timeline.duration, 3), (timeline.value(time: -1).height, 0), (timeline.value(time: 0.5).height, 5),
            (timeline.value(time: 2).height, 10), (timeline.value(progress: 0.5).turn.degrees, 45),
            (timeline.value(time: 9).turn.degrees, 90), (timeline.value(time: 1).scale.native, 7))
    }

    @Test func linearKeyframesFollowTheirCurveAndMovesJump() {
        let timeline: KeyframeTimeline<Double> = KeyframeTimeline(initialValue: 0.0) {
            LinearKeyframe(10, duration: 1, timingCurve: .circularEaseIn)
            MoveKeyframe(-4)
            LinearKeyframe(0, duration: 2)
            CubicKeyframe(3, duration: .nan)
        }
        expectClose(
            (timeline.duration, 3), (timeline.value(time: 0.6), 2), (timeline.value(time: 1), -4),
            (timeline.value(time: 2), -2), (timeline.value(time: 3), 3))
    }

    @Test func cubicsMatchRecordedValues() {
        let timeline: KeyframeTimeline<Double> = KeyframeTimeline(initialValue: 0.0) {
            CubicKeyframe(4, duration: 1)
            CubicKeyframe(6, duration: 1)
        }
        expectClose((timeline.value(time: 0.5), 1.625), (timeline.value(time: 1.5), 5.375))
    }

    @Test(arguments: [0.5, 2.0])
    func cubicsTakeTheirNeighboursVelocities(duration: Double) {
        let timeline: KeyframeTimeline<Double> = KeyframeTimeline(initialValue: 0.0) {
            LinearKeyframe(3, duration: 1)
            CubicKeyframe(5, duration: duration)
            CubicKeyframe(12, duration: 1)
            CubicKeyframe(0, duration: 1, startVelocity: -9)
            LinearKeyframe(4, duration: 2)
        }
        func velocity(at time: Double) -> Double { slope(of: timeline.value(time:), at: time) }
        expectClose(
            (velocity(at: 1), 3), (velocity(at: 1 + duration), 9 / (duration + 1)), (velocity(at: 2 + duration), -9),
            (velocity(at: 3 + duration), 2), within: 1e-3)
    }

    @Test(arguments: [Spring.smooth, .bouncy])
    func aSpringKeepsItsVelocityAndStopsShort(spring: Spring) {
        let timeline: KeyframeTimeline<Double> = KeyframeTimeline(initialValue: 0.0) {
            KeyframeTrack {
                LinearKeyframe(2.0, duration: 1)
                SpringKeyframe(10.0, duration: 0.1, spring: spring)
                LinearKeyframe(0.0, duration: 1)
            }
        }
        let reached: Double = 2 + spring.value(target: 8, initialVelocity: 2, time: 0.1)
        expectClose((timeline.value(time: 1.1), reached), (timeline.value(time: 1.6), reached / 2))
    }

    @Test(arguments: [1.0, 100])
    func aSpringWithNoDurationRunsUntilItSettles(distance: Double) {
        let timeline: KeyframeTimeline<Double> = KeyframeTimeline(initialValue: 0.0) {
            SpringKeyframe(distance, spring: .bouncy)
        }
        let decay: Double = 0.7 * 4 * .pi
        expectClose((timeline.duration, log(distance * (1 + decay) / 1e-4) / decay))
    }
}
