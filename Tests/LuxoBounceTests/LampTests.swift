import CairoCanvas
import Testing

@testable import LuxoBounce

struct LampTests {
    @Test(arguments: [100.0, 360])
    func crouchesBeforeItFlies(distance: Double) {
        let hop: Hop = Hop(distance: distance, from: Hop.Pose())
        let crouch: Double = Hop.takeOffTime - 0.1
        #expect(hop.offset(at: crouch) == .zero && hop.pose(at: crouch).neck.y > Hop.Pose().neck.y + 100)
        let apex: Double = hop.offset(at: Hop.takeOffTime + hop.flightDuration / 2).dy
        #expect(abs(apex + Stage.gravity * pow(hop.flightDuration, 2) / 8) < 1e-9)
        #expect(abs(hop.offset(at: hop.duration).dx - distance) < 1e-9)
    }

    @Test func keepsItsLimbsWholeAndNeverJerksOrHitsTheBall() {
        var chase: Chase = Chase(seed: 0)
        for _ in 0..<(10 * 120) {
            let before: CGPoint = chase.lamp.head
            chase.step(by: 1 / 120)
            let lamp: Lamp = chase.lamp
            #expect(abs(lamp.elbow.distance(to: lamp.neck) - Lamp.upperArm) < 1e-6)
            #expect(lamp.head.distance(to: before) < 30, "at \(chase.time) s")
            #expect(lamp.bulb.distance(to: chase.ball.center) > Ball.radius + 30, "at \(chase.time) s")
        }
        #expect(chase.ball.x - chase.lamp.base.x < 600)
    }
}
