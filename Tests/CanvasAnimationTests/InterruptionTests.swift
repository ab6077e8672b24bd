import CanvasAnimation
import Testing

struct InterruptionTests {
    private func sentBack(with animation: Animation?) -> AnimatedValue<Double> {
        var value: AnimatedValue<Double> = AnimatedValue(0)
        value.move(to: 8, with: .linear(duration: 2), at: 0)
        value.move(to: 0, with: animation, at: 1)
        return value
    }

    @Test func curvesAdd() {
        let value: AnimatedValue<Double> = sentBack(with: .linear(duration: 2))
        expectClose(
            (value.value(at: 1), 4), (value.value(at: 1.5), 4), (value.value(at: 2.5), 2), (value.value(at: 3), 0))
    }

    @Test func interpolatingSpringsAdd() {
        expectClose((sentBack(with: .interpolatingSpring(.smooth)).value(at: 1.25), 5 - 8 * 0.8210), within: 1e-3)
    }

    @Test(arguments: [Spring.smooth, .bouncy], [1.0, 2])
    func otherSpringsTakeOverValueAndVelocity(spring: Spring, speed: Double) {
        let value: AnimatedValue<Double> = sentBack(with: .spring(spring).speed(speed))
        let expected: Double = 4 + spring.value(target: -4, initialVelocity: 4 / speed, time: 0.2 * speed)
        expectClose((value.value(at: 1), 4), (value.velocity(at: 1), 4), (value.value(at: 1.2), expected))
    }

    @Test func aPlainChangeJumps() {
        #expect(sentBack(with: nil).value(at: 1) == 0)
        #expect(!sentBack(with: .linear(duration: 0)).isAnimating)
    }

    @Test func finishedAnimationsAreDropped() {
        var value: AnimatedValue<Double> = sentBack(with: .linear(duration: 2))
        value.dropFinished(at: 2.9)
        #expect(value.isAnimating)
        value.dropFinished(at: 3)
        #expect(!value.isAnimating)
    }

    @Test func recoversFromAnInfiniteValue() {
        var value: AnimatedValue<Double> = AnimatedValue(.infinity)
        value.move(to: 5, with: .default, at: 0)
        #expect(value.value(at: 0.1) == 5)
    }
}
