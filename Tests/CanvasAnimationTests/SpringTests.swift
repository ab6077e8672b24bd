import CanvasAnimation
import Testing

struct SpringTests {
    static let springs: [Spring] = [
        .smooth, .bouncy, Spring(duration: 1.2, bounce: -0.5), Spring(response: 0.3, dampingRatio: 0.1),
        Spring(mass: 2, stiffness: 80, damping: 60, allowOverDamping: true),
    ]

    @Test func matchesRecordedValues() {
        expectClose(
            (Spring.smooth.value(target: 1.0, time: 0.25), 0.8210),
            (Spring.bouncy.value(target: 1.0, time: 0.25), 0.9841),
            (Spring.smooth.settlingDuration, 0.8), (Spring.bouncy.settlingDuration, 1.0447), within: 1e-4)
    }

    @Test func convertsBetweenItsForms() {
        let physical: Spring = Spring(mass: 4, stiffness: 100, damping: 10)
        expectClose(
            (physical.response, 2 * .pi / 5), (physical.dampingRatio, 0.25), (physical.bounce, 0.75),
            (physical.stiffness, 100), (physical.damping, 10), (Spring.snappy.dampingRatio, 0.85),
            (Spring(bounce: -0.5).dampingRatio, 2), (Spring(bounce: -0.5).bounce, -0.5),
            (Spring(stiffness: 100, damping: 60).dampingRatio, 1),
            (Spring(stiffness: 100, damping: 60, allowOverDamping: true).dampingRatio, 3))
    }

    @Test(arguments: springs, [0.0, -7, 30])
    func agreesWithNumericalIntegration(spring: Spring, initialVelocity: Double) {
        var (position, velocity): (Double, Double) = (0, initialVelocity)
        let step: Double = 1e-4
        for _ in 0..<4000 {
            let half: Double =
                velocity + spring.force(target: 3, position: position, velocity: velocity) / spring.mass * step / 2
            let middle: Double = position + velocity * step / 2
            position += half * step
            velocity += spring.force(target: 3, position: middle, velocity: half) / spring.mass * step
        }
        var (stepped, steppedVelocity): (Double, Double) = (0, initialVelocity)
        for _ in 0..<4 { spring.update(value: &stepped, velocity: &steppedVelocity, target: 3, deltaTime: 0.1) }
        expectClose(
            (spring.value(target: 3, initialVelocity: initialVelocity, time: 0.4), position), (stepped, position),
            (spring.velocity(target: 3, initialVelocity: initialVelocity, time: 0.4), velocity),
            (steppedVelocity, velocity), within: 1e-3)
    }

    @Test(arguments: [1.0, 1.5, 4], [0.0, -20, 9, 60])
    func settlesAtTheFirstTenthThatStaysClose(ratio: Double, velocity: Double) {
        let spring: Spring = Spring(response: 0.7, dampingRatio: ratio)
        let lastFar: Int? = (0..<400).last {
            abs(spring.value(target: 1, initialVelocity: velocity, time: Double($0) / 10) - 1) >= 0.001
        }
        expectClose(
            (spring.settlingDuration(target: 1, initialVelocity: velocity, epsilon: 0.001), Double(lastFar! + 1) / 10))
    }

    @Test(arguments: [0.2, 0.8, 1, 2], [0.5, 3])
    func isMadeFromItsSettlingDuration(ratio: Double, seconds: Double) {
        expectClose((Spring(settlingDuration: seconds, dampingRatio: ratio).settlingDuration, seconds))
    }

    @Test func movesEachFieldOfAnAnimatableValue() {
        let point: CGPoint = Spring.smooth.value(
            fromValue: CGPoint(x: 10, y: 0), toValue: CGPoint(x: 20, y: -100), initialVelocity: .zero, time: 0.25)
        expectClose((point.x.native, 18.21), (point.y.native, -82.10), within: 0.01)
    }

    @Test func extremeSpringsGiveFiniteValues() {
        #expect(Spring(bounce: 1).settlingDuration == .infinity)
        expectClose((Spring(bounce: -0.9).value(target: 1.0, time: 1000), 1))
        #expect(Spring(duration: 1e12).settlingDuration > 1e12)
    }
}
