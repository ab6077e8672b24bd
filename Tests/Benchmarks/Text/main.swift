import BenchmarkSupport
import CPango
import CanvasGraphics

// Draws text and images into a 1920×1080 frame, beside plain Pango and Cairo. Each time includes clearing the frame.

if CommandLine.arguments.dropFirst().first == StartUp.flag { try StartUp.drawOneLabel(CommandLine.arguments[2]) }

let table: ResultTable = ResultTable(
    "Text and images: CPU milliseconds a frame",
    columns: ["Scene", "Plain Cairo", "CairoCanvas", "Speed-up", "Mean difference"])
let surface: BitmapSurface = try BitmapSurface(PageSetup(size: CGSize(width: 1920, height: 1080)))
let peer: PlainCairo = PlainCairo(width: 1920, height: 1080)

for scene in try Scene.text() + Scene.images() where isSelected(scene.name) {
    // Every timed frame is a new one, so only what a real animation can reuse is reused.
    func time(_ draw: (Int) throws -> Void) rethrows -> Double {
        var frame: Int = 0
        return try milliseconds(runs: scene.frames) {
            frame += 1
            try draw(frame)
        }
    }
    let theirs: Double = time { frame in
        peer.clear()
        scene.plain(peer, frame)
    }
    let ours: Double = try time { frame in try surface.render { scene.draw($0, frame) } }
    peer.fillsOutlines = true
    peer.clear()
    scene.plain(peer, 3)
    peer.fillsOutlines = false
    try surface.render { scene.draw($0, 3) }
    let difference: Double = surface.pixels.difference(from: peer.pixels).mean
    table.add([
        scene.name, figure(theirs), figure(ours), ratio(theirs / ours, atLeast: scene.target),
        figure(difference) + (difference < 1 ? "" : " (missed)"),
    ])
}

if isSelected(StartUp.name) {
    let (theirs, ours): (Double, Double) = try (StartUp.time("plain"), StartUp.time("ours"))
    table.add([StartUp.name, figure(theirs), figure(ours), ratio(theirs / ours), ""])
}
