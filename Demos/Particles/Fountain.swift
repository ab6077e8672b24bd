import CairoCanvas

/// A tall jet in a fan of smaller ones, which sway together and splash on the lake.
struct Fountain: Sendable {
    static let waterLevel: CGFloat = 900

    private static let gravity: Double = 760

    /// Each jet's place in the row. The tall one, at 0, is three plumes, each lower and wider than the last.
    private static let places: [Double] = [0, 0, 0, -5, 5, -4, 4, -3, 3, -2, 2, -1, 1]

    private(set) var spray: ParticleSystem
    private var time: Double = 0

    init(seed: UInt64) {
        let jets: [ParticleSystem.Emitter] = Self.places.map { (place: Double) -> ParticleSystem.Emitter in
            let flight: Double = 2 * Self.speed(at: place) / Self.gravity
            let hue: Double = Self.hue(at: place)
            return ParticleSystem.Emitter(
                source: .disc(center: CGPoint(x: Self.x(at: place), y: Self.waterLevel - 5), radius: 4),
                rate: place == 0 ? 520 : 400, size: 1.2...3.4, lifetime: (0.85 * flight)...(flight + 0.3),
                colorOverLife: [
                    .white, Color(hue: hue, 0.4, 1), Color(hue: hue + 8, 0.62, 1), Color(hue: hue + 24, 0.7, 1),
                ],
                opacityOverLife: [0.55, 0.8, 0.8, 0.75, 0.65, 0])
        }
        spray = ParticleSystem(
            emitters: jets, gravity: CGVector(dx: 0, dy: Self.gravity), drag: 0.12,
            floor: ParticleSystem.Floor(y: Self.waterLevel, restitution: 0.24, friction: 0.3), seed: seed)
    }

    mutating func step(by seconds: Double) {
        time += seconds
        for (index, place) in Self.places.enumerated() {
            let lean: Double = -90 + place * (2.6 + 1.7 * sin(time * 1.05))
            let plume: Double = place == 0 ? Double(index) : 0
            let spread: Double = 1 + 1.7 * plume
            let speed: Double = Self.speed(at: place) * (1 - 0.065 * plume + 0.04 * sin(time * 2.1 - abs(place)))
            spray.emitters[index].angle = Angle.degrees(lean - spread)...Angle.degrees(lean + spread)
            spray.emitters[index].speed = (speed * (place == 0 ? 0.9 : 0.95))...speed
        }
        spray.step(by: seconds)
    }

    func draw(in context: GraphicsContext) {
        let mist: Color = Color(hue: 205, 0.75, 1)
        context.shine(mist.opacity(0.3), at: CGPoint(x: 960, y: Self.waterLevel - 110), width: 1250, height: 760)
        context.shine(mist.opacity(0.45), at: CGPoint(x: 960, y: Self.waterLevel + 6), width: 1500, height: 130)
        Lake.reflect(spray, about: Self.waterLevel, time: time, in: context)
        spray.draw(in: context)
        for place: Double in Self.places.dropFirst(2) {
            let nozzle: CGPoint = CGPoint(x: Self.x(at: place), y: Self.waterLevel - 2)
            context.shine(Color(hue: Self.hue(at: place), 0.3, 1), at: nozzle, width: 110, height: 44)
        }
    }

    private static func x(at place: Double) -> Double { 960 + 70 * place }
    private static func speed(at place: Double) -> Double { place == 0 ? 950 : 780 - 62 * abs(place) }
    private static func hue(at place: Double) -> Double { 178 + 15 * abs(place) }
}
