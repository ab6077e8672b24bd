import CanvasGeometry
import CanvasRaster

/// Prints shapes as a PDF form.
final class PDFShapePrinter: ShapePrinter {
    /// What the text so far has left in force. Nil is unknown.
    private struct State {
        var fill: SIMD4<UInt8>?
        var stroke: SIMD4<UInt8>?
        var alpha: UInt8?
        var pen: PagePen?
        var blendMode: GraphicsContext.BlendMode?
    }

    private let text: PrintedText = PrintedText()
    private var state: State = State()
    private var blendModes: Set<GraphicsContext.BlendMode> = []
    private var usesAlpha: [Bool] = Array(repeating: false, count: 256)

    /// The form is placed as an image is, by its unit square. That stands for a square of this side at the page's top
    /// left, which is a power of two no smaller than the page.
    let side: Int

    init(page: PixelRect) {
        var side: Int = 1
        while side < max(page.width, page.height) {
            side *= 2
            // Viewers read 0.5 exactly. A longer decimal would leave whole numbers a hair off, and clips a pixel wide.
            text.add(".5 0 0 .5 0 0 cm\n")
        }
        self.side = side
    }

    static func length(of command: borrowing Command) -> Int? { FlatShape.length(of: command) }

    func print(_ command: borrowing Command) {
        let shape: FlatShape = FlatShape(command)
        if state.alpha != shape.color.w {
            (state.alpha, usesAlpha[Int(shape.color.w)]) = (shape.color.w, true)
            text.add("/a")
            text.add(Double(shape.color.w), " gs ")
        }
        if state.blendMode != command.blendMode {
            state.blendMode = command.blendMode
            blendModes.insert(command.blendMode)
            text.add("/b")
            text.add(Double(command.blendMode.rawValue), " gs ")
        }
        let opaque: SIMD4<UInt8> = shape.color | SIMD4<UInt8>(0, 0, 0, 255)
        if let pen: PagePen = shape.pen {
            if state.stroke != opaque { add(opaque, " RG ") }
            if state.pen != pen { add(pen) }
            (state.stroke, state.pen) = (opaque, pen)
        } else if state.fill != opaque {
            add(opaque, " rg ")
            state.fill = opaque
        }
        add(shape.path, transform: shape.transform, mayBeBasic: shape.pen == nil)
        text.add(shape.pen != nil ? "S\n" : shape.isEvenOdd ? "f*\n" : "f\n")
    }

    func beginClip(_ path: Path, transform: CGAffineTransform, isEvenOdd: Bool) {
        text.add("q ")
        add(path, transform: transform, mayBeBasic: true)
        text.add(isEvenOdd ? "W* n\n" : "W n\n")
    }

    func endClip() {
        text.add("Q\n")
        state = State()
    }

    /// The form's dictionary and stream, up to `endstream`.
    func form(deflater: FastDeflater) -> [UInt8] {
        let stream: [UInt8] = deflater.compressed(text.bytes)
        let states: PrintedText = PrintedText()
        for level in 0...255 where usesAlpha[level] {
            states.add("/a")
            states.add(Double(level), "<</ca ")
            states.add(Double(level) / 255, "/CA ")
            states.add(Double(level) / 255, ">>\n")
        }
        let modes: [String] = blendModes.map { "/b\($0.rawValue)<</BM/\($0.nameInPDF ?? "Normal")>>" }.sorted()
        let opening: String = """
            << /Type /XObject /Subtype /Form /BBox [0 0 1 1] /Matrix [1 0 0 -1 0 1]
            /Filter /FlateDecode /Length \(stream.count) /Resources << /ExtGState << \(modes.joined())

            """
        return Array(opening.utf8) + states.bytes + ">> >> >>\nstream\n".utf8 + stream
    }

    private func add(_ color: SIMD4<UInt8>, _ operation: StaticString) {
        text.add(SIMD2<Double>(Double(color.x), Double(color.y)) / 255, " ")
        text.add(Double(color.z) / 255, operation)
    }

    private func add(_ pen: PagePen) {
        // A width of 0 would ask for the thinnest line that can be seen.
        text.add(max(pen.width, 0.001), " w ")
        text.add(Double(pen.cap.rawValue), " J ")
        text.add(Double(pen.join.rawValue), " j ")
        text.add(pen.miterLimit, " M [")
        for length in pen.dashes { text.add(length, " ") }
        text.add("] ")
        text.add(pen.phase, " d ")
    }

    private func add(_ path: Path, transform: CGAffineTransform, mayBeBasic: Bool) {
        if mayBeBasic, let box: Extent = path.uprightRectangle(under: transform) {
            text.add(SIMD2<Double>(box.minX, box.minY), " ")
            return text.add(SIMD2<Double>(box.maxX - box.minX, box.maxY - box.minY), " re ")
        }
        path.forEachSegment(under: transform) { segment in
            switch segment {
            case .move(let point): text.add(point, " m ")
            case .line(let point): text.add(point, " l ")
            case .curve(let first, let second, let end):
                text.add(first, " ")
                text.add(second, " ")
                text.add(end, " c ")
            case .close: text.add("h ")
            }
        }
    }
}

extension GraphicsContext.BlendMode {
    /// Nil for a mode that PDF lacks. Its soft light is the W3C's, which differs from Apple's.
    var nameInPDF: String? { Self.namesInPDF[self] }

    private static let namesInPDF: [Self: String] = [
        .normal: "Normal", .multiply: "Multiply", .screen: "Screen", .overlay: "Overlay", .darken: "Darken",
        .lighten: "Lighten", .colorDodge: "ColorDodge", .colorBurn: "ColorBurn", .hardLight: "HardLight",
        .difference: "Difference", .exclusion: "Exclusion", .hue: "Hue", .saturation: "Saturation", .color: "Color",
        .luminosity: "Luminosity",
    ]
}
