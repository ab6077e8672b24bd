import BenchmarkSupport
import CairoCanvas

/// Times scenes as a page of PDF and as an SVG file, beside the peers that write them.
func compareDocuments(_ scenes: [Scene], in folder: URL) throws {
    let table: ResultTable = ResultTable(
        "Documents, CPU ms a file",
        columns: ["Scene", "Format", "CairoCanvas", "Plain Cairo", "Skia", "vs Cairo", "vs fastest", "File vs Cairo's"])
    for format in ["pdf", "svg"] {
        for scene in scenes where isSelected("Documents: \(format) of \(scene.name)") {
            let (ourFile, cairoFile): (String, String) = (
                "\(folder.path)/ours.\(format)", "\(folder.path)/cairo.\(format)"
            )
            let timeline: Timeline = Timeline(
                size: CGSize(width: scene.width, height: scene.height), framesPerSecond: 1, duration: 1
            ) { context, _, _ in scene.draw(in: &context) }
            let ours: Double = try milliseconds { _ = try timeline.write(to: ourFile, options: RenderOptions(jobs: 1)) }
            let create = format == "pdf" ? cairo_pdf_surface_create : cairo_svg_surface_create
            let cairo: Double = milliseconds(runs: 3) {
                PlainCairo(scene, document: create(cairoFile, Double(scene.width), Double(scene.height))).draw(
                    scene.items)
            }
            let skia: Double? = try peerCosts(of: scene, in: folder, format: format)["Skia"]?.total
            table.add([
                scene.name, format.uppercased(), figure(ours), figure(cairo), skia.map(figure) ?? "–",
                ratio(cairo / ours, atLeast: 1), ratio(min(cairo, skia ?? cairo) / ours, atLeast: 2),
                ratio(try fileSize(ourFile) / fileSize(cairoFile)),
            ])
        }
    }
}

func fileSize(_ path: String) throws -> Double { Double(try Data(contentsOf: URL(fileURLWithPath: path)).count) }
