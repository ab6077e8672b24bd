import BenchmarkSupport
import CairoCanvas

/// Times one 60 fps frame of a particle system: two steps of a state that a frame in flight still shares, against
/// drawing it.
func benchmarkParticles() throws {
    let table: ResultTable = ResultTable(
        "Stepping and drawing particles", columns: ["Particles", "Copy and step (ms)", "Draw (ms)", "Draw ÷ step"])
    let setup: PageSetup = PageSetup(
        size: CGSize(width: 1920, height: 1080), scale: 1, colorScheme: .dark, isTransparent: false)
    let surface: BitmapSurface = try BitmapSurface(setup)

    for count: Double in [20_000, 100_000] {
        let emitter: ParticleSystem.Emitter = ParticleSystem.Emitter(
            source: .line(from: CGPoint(x: 400, y: 990), to: CGPoint(x: 1520, y: 990)), rate: count / 3,
            speed: 600...1300,
            angle: Angle.degrees(-102)...Angle.degrees(-78), size: 3...10, lifetime: 2...4,
            colorOverLife: [.white, .cyan, .indigo], sizeOverLife: [1, 0.6], opacityOverLife: [0.9, 0.1])
        var system: ParticleSystem = ParticleSystem(
            emitters: [emitter], gravity: CGVector(dx: 0, dy: 900), drag: 0.2, floor: .init(y: 1000, friction: 0.2))
        system.step(by: 4)

        let stepping: Double = milliseconds(runs: 21) {
            let inFlight: ParticleSystem = system
            system.step(by: 1 / 120)
            system.step(by: 1 / 120)
            withExtendedLifetime(inFlight) {}
        }
        let drawing: Double = try milliseconds { _ = try surface.render { system.draw(in: $0) } }
        table.add(["\(system.particleCount)", figure(stepping), figure(drawing), ratio(drawing / stepping, atLeast: 1)])
    }
}
