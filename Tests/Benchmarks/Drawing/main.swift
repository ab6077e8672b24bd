import BenchmarkSupport
import CairoCanvas
import CanvasRaster

if CommandLine.arguments.dropFirst().first == FirstLabel.flag { try FirstLabel.drawOneLabel(CommandLine.arguments[2]) }

BitmapSurface.takesAllAsChanged.store(true, ordering: .relaxed)

func surface(for scene: Scene) throws -> BitmapSurface {
    try BitmapSurface(
        PageSetup(size: CGSize(width: scene.width, height: scene.height), isTransparent: scene.background.isEmpty))
}

func cell(_ cost: FrameCost?) -> String {
    cost.map { "\(figure($0.drawing)) + \(figure($0.total - $0.drawing))" } ?? "–"
}

struct Comparison {
    let scene: String
    let isCairosPicture: Bool
    /// Blend2D's time over ours, for drawing alone.
    let drawingLead: Double?
}

/// Times a scene and prints its row.
func compare(_ scene: Scene, in table: ResultTable, folder: URL) throws -> Comparison {
    let frames: Int = 12
    let reel: Reel = Reel(scene, length: 72)
    let timeline: Timeline = Timeline(
        size: CGSize(width: scene.width, height: scene.height), framesPerSecond: Double(frames), duration: 1
    ) { context, _, _ in reel.next().draw(in: &context) }
    let options: RenderOptions = RenderOptions(jobs: 1, transparent: scene.background.isEmpty)
    let total: Double = try milliseconds(runs: 3) {
        _ = try timeline.write(to: folder.appendingPathComponent("ours"), options: options)
    }
    let canvas: BitmapSurface = try surface(for: scene)
    let ours: FrameCost = FrameCost(
        drawing: try milliseconds(runs: 15) { _ = try canvas.render(reel.next().draw) }, total: total / Double(frames))

    var costs: [String: FrameCost] = try peerCosts(of: scene, in: folder)
    var checks: [String] = ["–", "–", "–"]
    var gap: Double = 0
    if scene.cairoCanDraw {
        let cairo: PlainCairo = PlainCairo(scene)
        let drawing: Double = milliseconds(runs: 3) { cairo.draw(reel.next().items) }
        let encoding: Double = milliseconds(runs: 3) { cairo.save(to: folder.path + "/cairo.png") }
        costs["Cairo"] = FrameCost(drawing: drawing, total: drawing + encoding)
        if scene.items[0].shape == .text { cairo.pango.fillsOutlines = true }
        cairo.draw(scene.items)
        try canvas.render(scene.draw)
        gap = canvas.pixels.difference(from: cairo.pixels).mean
        checks = [
            ratio((drawing + encoding) / ours.total, atLeast: scene.target), figure(gap),
            ratio(
                try fileSize(folder.path + "/ours/frame-000000.png") / fileSize(folder.path + "/cairo.png"), atMost: 2),
        ]
    }
    let lead: String = costs.values.map(\.total).min().map { ratio($0 / ours.total, atLeast: 2) } ?? "–"
    var skia: String = cell(costs["Skia"])
    if scene.skiaTarget > 0, let cost: FrameCost = costs["Skia"] {
        skia += ", drawing " + ratio(cost.drawing / ours.drawing, atLeast: scene.skiaTarget)
    }
    let drawingLead: Double? = costs["Blend2D"].map { $0.drawing / ours.drawing }
    table.add([
        scene.name, cell(ours), cell(costs["Cairo"]), skia, cell(costs["Blend2D"]),
        drawingLead.map { ratio($0, atLeast: 1) } ?? "–", checks[0], lead, checks[1], checks[2],
    ])
    return Comparison(scene: scene.name, isCairosPicture: gap < 1, drawingLead: drawingLead)
}

var maker: SceneMaker = SceneMaker()
let scenes: [Scene] = try maker.headline() + maker.others() + maker.artwork() + SceneMaker.text() + SceneMaker.images()
let documentScenes: [String] = [
    "20,000 discs", "2,000 discs", "Gradients", "2,000 stars", "Noisy line, 10,000 points", "5,000 rectangles",
    "1,000 curves", "1,000 clips", "2,000 gradient bars", "1,000 short moving labels",
]
let sceneFiles: [Scene] = try CommandLine.arguments.filter { $0.hasSuffix(".json") }.map {
    try Scene(contentsOf: URL(fileURLWithPath: $0))
}
var comparisons: [Comparison] = []
try withBenchmarkFolder { (path: String) in
    let folder: URL = URL(fileURLWithPath: path)
    let table: ResultTable = ResultTable(
        "Drawing + PNG, CPU ms a frame",
        columns: [
            "Scene", "CairoCanvas", "Plain Cairo", "Skia", "Blend2D", "Drawing vs Blend2D", "vs Cairo", "vs fastest",
            "Levels from Cairo",
            "File vs Cairo's",
        ])
    comparisons = try (scenes.filter { isSelected($0.name) } + sceneFiles).map {
        try compare($0, in: table, folder: folder)
    }
    let logarithms: [Double] = comparisons.compactMap(\.drawingLead).map(log)
    if !logarithms.isEmpty {
        let mean: Double = exp(logarithms.reduce(0, +) / Double(logarithms.count))
        print(
            "\nDrawing alone is \(ratio(mean, atLeast: 1.5)) Blend2D in the geometric mean of \(logarithms.count) scenes."
        )
    }
    try compareDocuments(scenes.filter { documentScenes.contains($0.name) }, in: folder)
}

if isSelected("Copies of the context") {
    let canvas: BitmapSurface = try surface(for: scenes[0])
    let reel: Reel = Reel(scenes[0], length: 2)
    let direct: Double = try milliseconds(runs: 15) { _ = try canvas.render(reel.next().draw) }
    let copied: Double = try milliseconds(runs: 15) { _ = try canvas.render(reel.next().drawThroughCopies) }
    ResultTable("Copies of the context, CPU ms", columns: ["Scene", "Direct", "A copy for each", "Cost"])
        .add([scenes[0].name, figure(direct), figure(copied), ratio(copied / direct, atMost: 1.5)])
}

if isSelected(FirstLabel.name) { try FirstLabel.compare() }

let mismatches: [String] = comparisons.filter { !$0.isCairosPicture }.map(\.scene)
if !mismatches.isEmpty {
    print("These pictures differ from Cairo's: \(mismatches.joined(separator: "; "))")
    exit(1)
}
