import CanvasAnimation
import Testing

struct UnitCurveTests {
    static let curves: [UnitCurve] = [
        .linear, .easeIn, .easeOut, .easeInOut, .circularEaseIn, .circularEaseOut, .circularEaseInOut,
    ]

    static let beziers: [(Animation, [Double])] = [
        (.linear, [0, 0, 1, 1]), (.easeIn, [0.42, 0, 1, 1]), (.easeOut, [0, 0, 0.58, 1]),
        (.easeInOut, [0.42, 0, 0.58, 1]), (.timingCurve(0.9, -0.6, 0.1, 1.6), [0.9, -0.6, 0.1, 1.6]),
    ]

    @Test(arguments: beziers)
    func passesThroughItsBezierPoints(animation: Animation, controls: [Double]) {
        func bernstein(_ first: Double, _ second: Double, _ t: Double) -> Double {
            let blend: Double = (1 - t) * first + t * second
            return 3 * t * (1 - t) * blend + t * t * t
        }
        #expect(animation.totalDuration == 0.35)
        for t: Double in stride(from: 0, through: 1, by: 0.0625) {
            let time: Double = 0.35 * bernstein(controls[0], controls[2], t)
            expectClose((animation.progress(at: time), bernstein(controls[1], controls[3], t)))
        }
    }

    @Test func circularCurvesFollowQuarterCircles() {
        expectClose(
            (UnitCurve.circularEaseIn.value(at: 0.6), 0.2), (UnitCurve.circularEaseOut.value(at: 0.4), 0.8),
            (UnitCurve.circularEaseInOut.value(at: 0.3), 0.1), (UnitCurve.circularEaseInOut.value(at: 0.7), 0.9))
    }

    @Test(arguments: curves)
    func velocityIsTheSlopeAndInverseUndoes(curve: UnitCurve) {
        for progress: Double in [0.1, 0.35, 0.6, 0.9] {
            expectClose(
                (curve.velocity(at: progress), slope(of: curve.value(at:), at: progress)),
                (curve.inverse.value(at: curve.value(at: progress)), progress), within: 1e-5)
        }
        #expect([-1, 0, .nan, 1, 2].map(curve.value(at:)) == [0, 0, 0, 1, 1])
    }

    @Test func slopeAtAnEndPointIsItsLimit() {
        expectClose((UnitCurve.easeOut.velocity(at: 0), 1 / 0.58), (UnitCurve.easeIn.velocity(at: 0), 0), within: 1e-4)
    }
}
