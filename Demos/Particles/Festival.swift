import CairoCanvas

/// The whole scene: a fountain on a lake, under fireworks.
struct Festival: Simulation {
    private static let launchInterval: Double = 0.6

    /// The shells in the order of their launch, placed so that neighbours in time lie apart.
    private static let programme: [(x: Double, y: Double, radius: Double, hue: Double, coreHue: Double)] = [
        (400, 310, 290, 40, 330), (1500, 290, 280, 335, 48), (800, 190, 175, 150, 55), (1690, 440, 180, 200, 310),
        (290, 400, 210, 285, 180), (1260, 240, 235, 42, 195), (560, 260, 250, 350, 45), (1580, 320, 265, 170, 40),
    ]

    private let lake: Lake
    private var fountain: Fountain
    private var fireworks: [Firework] = []
    private var launchCount: Int = 0
    private var time: Double = 0
    private var random: SeededGenerator

    init(seed: UInt64) {
        random = SeededGenerator(seed: seed)
        lake = Lake(using: &random)
        fountain = Fountain(seed: random.next())
        // The show is in full swing by the first frame.
        for _ in 0..<(7 * 120) { step(by: 1 / 120) }
    }

    mutating func step(by seconds: Double) {
        time += seconds
        if time >= Double(launchCount) * Self.launchInterval { launch() }
        fountain.step(by: seconds)
        for index: Int in fireworks.indices { fireworks[index].step(by: seconds) }
        fireworks.removeAll(where: \.isSpent)
    }

    func draw(in context: inout GraphicsContext, size: CGSize) {
        // The scene fills any canvas, and loses its edges if the shapes differ.
        let scale: CGFloat = max(size.width / Lake.size.width, size.height / Lake.size.height)
        var scene: GraphicsContext = context
        scene.translateBy(
            x: (size.width - Lake.size.width * scale) / 2, y: (size.height - Lake.size.height * scale) / 2)
        scene.scaleBy(x: scale, y: scale)

        lake.drawSky(in: scene)
        lake.drawLandAndWater(in: scene)
        for firework: Firework in fireworks {
            firework.drawGlow(in: scene)
            firework.embers.draw(in: scene)
            Lake.reflect(firework.embers, about: Lake.shore, time: time, in: scene)
        }
        fountain.draw(in: scene)

        let count: Int = fireworks.reduce(fountain.spray.particleCount) { $0 + $1.embers.particleCount }
        let caption: Text = Text("\(count) particles").font(.system(size: 26 * scale).monospacedDigit())
        let corner: CGPoint = CGPoint(x: 72 * scale, y: size.height - 52 * scale)
        context.draw(caption.foregroundStyle(.white.opacity(0.6)), at: corner, anchor: .bottomLeading)
    }

    private mutating func launch() {
        let shell = Self.programme[launchCount % Self.programme.count]
        let center: CGPoint = CGPoint(
            x: shell.x + .random(in: -40...40, using: &random), y: shell.y + .random(in: -20...20, using: &random))
        fireworks.append(
            Firework(center: center, radius: shell.radius, hue: shell.hue, coreHue: shell.coreHue, seed: random.next()))
        launchCount += 1
    }
}
