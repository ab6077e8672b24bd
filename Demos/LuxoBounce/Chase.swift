import CairoCanvas

/// The whole scene: a lamp hops after a ball, and the camera follows them.
struct Chase: Simulation {
    private static let dolly: Spring = Spring(duration: 2.2)

    private(set) var ball: Ball = Ball()
    private(set) var lamp: Lamp = Lamp(watching: Ball())
    private(set) var time: Double = 0
    private var dust: ParticleSystem
    private var camera: (x: Double, velocity: Double) = (860, 60)

    init(seed: UInt64) {
        let air: ParticleSystem.Emitter = ParticleSystem.Emitter(
            source: .disc(center: CGPoint(x: 1500, y: -400), radius: 1100), rate: 260, speed: 4...22, size: 2...5,
            lifetime: 3...5, colorOverLife: [.lamplight], sizeOverLife: [0, 1, 1, 0])
        dust = ParticleSystem(emitters: [air], seed: seed)
        dust.step(by: 5)
    }

    mutating func step(by seconds: Double) {
        time += seconds
        ball.step(by: seconds)
        lamp.step(by: seconds, watching: ball)
        dust.step(by: seconds)
        let middle: Double = (ball.x + lamp.base.x) / 2
        Self.dolly.update(value: &camera.x, velocity: &camera.velocity, target: 400 + 0.75 * middle, deltaTime: seconds)
    }

    func draw(in context: inout GraphicsContext, size: CGSize) {
        // The whole stage fits any canvas, and the room fills what is left over.
        let scale: CGFloat = min(size.width / Stage.size.width, size.height / Stage.size.height)
        let extent: CGSize = CGSize(width: size.width / scale, height: size.height / scale)
        let top: CGFloat = (Stage.size.height - extent.height) / 2 - Stage.ground
        let room: Room = Room(view: CGRect(origin: CGPoint(x: camera.x - extent.width / 2, y: top), size: extent))
        context.scaleBy(x: scale, y: scale)
        context.translateBy(x: -room.view.minX, y: -room.view.minY)

        let beam: Beam = Beam(bulb: lamp.bulb, aim: lamp.aim)
        room.drawWall(in: context)
        room.drawDesk(in: context, reflecting: drawActors)
        beam.drawPool(in: context)
        room.drawSeams(in: context)
        beam.drawCone(in: context)
        drawShadows(in: context)
        drawDust(in: context, litBy: beam)
        drawActors(in: context)
        beam.drawBloom(in: context)
        drawCaption(in: context, view: room.view)
    }

    private func drawActors(in context: GraphicsContext) {
        lamp.draw(in: context)
        ball.draw(in: context, litFrom: lamp.bulb)
    }

    private func drawShadows(in context: GraphicsContext) {
        // The lamp throws the ball's shadow away from itself, and loses it as the ball rises to its own level.
        let drop: Double = ball.center.y - lamp.head.y
        if drop > 0 {
            let throwLength: Double = min((ball.x - lamp.head.x) * -ball.center.y / drop, 900)
            let darkness: Double = 0.7 * (1 - throwLength / 900)
            context.patch(.shade.opacity(darkness), atX: ball.x + throwLength * 0.85, radius: 170 + throwLength * 0.4)
        }
        drawContactShadow(atX: ball.x, radius: ball.radii.width * 0.85, height: max(ball.height, 0), in: context)
        drawContactShadow(atX: lamp.base.x, radius: Lamp.baseRadius * 1.3, height: -lamp.base.y, in: context)
    }

    /// A shadow that is small and dark under something on the desk, and spreads and fades as it rises.
    private func drawContactShadow(atX x: Double, radius: Double, height: Double, in context: GraphicsContext) {
        context.patch(.shade.opacity(0.6 / (1 + height / 220)), atX: x, radius: radius * 1.7 + height * 0.15)
        context.patch(.shade.opacity(0.9 / (1 + height / 25)), atX: x, radius: radius + height * 0.1)
    }

    private func drawDust(in context: GraphicsContext, litBy beam: Beam) {
        dust.draw(in: context) { context, mote, appearance in
            let brightness: Double = beam.brightness(at: mote.position)
            guard brightness > 0, mote.position.y < 0 else { return }
            context.fill(Path(ellipseIn: appearance.frame), with: .color(appearance.color.opacity(0.8 * brightness)))
        }
    }

    private func drawCaption(in context: GraphicsContext, view: CGRect) {
        let title: Text = Text("Luxo Bounce").font(.system(size: 46, weight: .semibold))
        let detail: Text = Text("Drawn in Swift with CairoCanvas").font(.system(size: 26))
        let clock: Text = Text(String(format: "%.2f s  ·  bounce %d", time, ball.bounceCount))
            .font(.system(size: 26).monospacedDigit())
        let (ink, line): (Color, CGFloat) = (Color(hex: 0xFFF3DC), view.maxY - 52)
        context.draw(title.foregroundStyle(ink), at: CGPoint(x: view.minX + 72, y: line - 34), anchor: .bottomLeading)
        context.draw(
            detail.foregroundStyle(ink.opacity(0.6)), at: CGPoint(x: view.minX + 72, y: line), anchor: .bottomLeading)
        context.draw(
            clock.foregroundStyle(ink.opacity(0.6)), at: CGPoint(x: view.maxX - 72, y: line), anchor: .bottomTrailing)
    }
}
