import BenchmarkSupport
import CanvasGraphics
import CanvasOutput
import CanvasRaster

var maker: SceneMaker = SceneMaker()
for scene in maker.headline() + maker.others() where isSelected(scene.name) {
    let surface = try BitmapSurface(
        PageSetup(size: CGSize(width: scene.width, height: scene.height), isTransparent: scene.background.isEmpty))
    let runs = Int(ProcessInfo.processInfo.environment["RUNS"] ?? "") ?? 7
    let draw = try milliseconds(runs: runs) { _ = try surface.render(scene.draw) }
    if runs > 20 {
        print(scene.name, figure(draw))
        continue
    }
    let encoder = PNGEncoder()
    let png = milliseconds { _ = encoder.encode(surface.pixels) }
    var line = "\(scene.name): \(figure(draw)) + \(figure(png))"
    if scene.cairoCanDraw {
        let cairo = PlainCairo(scene)
        let d = milliseconds(runs: 1) { cairo.draw() }
        let p = scene.target > 1 ? milliseconds(runs: 1) { cairo.save(to: "/tmp/cairo.png") } : 0
        let diff = surface.pixels.difference(from: cairo.pixels)
        line +=
            "   cairo \(figure(d)) + \(figure(p))  draw \(figure(d / draw))x total \(figure((d + p) / (draw + png)))x/\(scene.target) diff \(figure(diff.mean)) \(diff.largest)"
    }
    print(line)
}
