import BenchmarkSupport
import CairoCanvas

/// Times whole processes that each write one small picture, from loading their libraries to their exit.
enum StartUp {
    static let flag: String = "--small-picture"

    /// The arguments are a way in, a file and perhaps a label.
    static func writePicture(_ arguments: [String]) throws {
        let size: CGSize = CGSize(width: 320, height: 180)
        let label: String? = arguments.dropFirst(2).first
        @Sendable func draw(in context: inout GraphicsContext) {
            for index in 0..<50 {
                let box: CGRect = CGRect(x: index * 37 % 300 + 2, y: index * 53 % 160 + 2, width: 16, height: 16)
                context.fill(Path(ellipseIn: box), with: .color(Color(red: 0, green: 0.5, blue: 1, opacity: 0.6)))
            }
            if let label { context.draw(Text(verbatim: label), at: CGPoint(x: 20, y: 94), anchor: .bottomLeading) }
        }
        switch arguments[0] {
        case "closure":
            Timeline(size: size, framesPerSecond: 1, duration: 1) { context, _, _ in draw(in: &context) }
                .runCommandLine(arguments: ["--quiet", "--output", arguments[1]])
        case "view":
            let renderer: ImageRenderer = ImageRenderer(
                content: Canvas { context, _ in draw(in: &context) }, size: size)
            renderer.isOpaque = true
            try renderer.write(to: arguments[1])
        default: break
        }
    }

    static func benchmark(in folder: String) throws {
        let table: ResultTable = ResultTable(
            "A process that writes one 320×180 PNG, CPU ms", columns: ["Process", "50 discs", "And a label"])
        let this: String = CommandLine.arguments[0]
        let script: String = "\(FilePath(#filePath).parent)/../Peers/small_picture.py"
        let font: String = try run(["fc-match", "--format=%{file}", "Inter"])
        let programs: KeyValuePairs<String, [String]> = [
            "CairoCanvas, command line": [this, flag, "closure"], "CairoCanvas, ImageRenderer": [this, flag, "view"],
            "CairoCanvas, loaded but drawing nothing": [this, flag, "nothing"],
            "Plain Cairo in Swift, without Foundation or Pango": ["\(FilePath(this).parent)/PlainCairoProcess"],
            "Skia in Python": ["python3", script, "skia"], "Blend2D in Python": ["python3", script, "blend2d"],
            "matplotlib": ["python3", script, "matplotlib"],
        ]
        for (name, words) in programs {
            let isPeer: Bool = words[0] == "python3"
            if isPeer, (try? run(["python3", "-c", "import \(words[2])"])) == nil { continue }
            let costs: [Double] = try [[], ["Total 1,234", font]].map { (label: [String]) -> Double in
                try milliseconds(runs: isPeer ? 5 : 21, clock: .children) {
                    try run(words + [folder + "/small.png"] + label)
                }
            }
            table.add([name] + costs.map(figure))
        }
    }
}
