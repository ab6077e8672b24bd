import CanvasGeometry
import CanvasRaster

/// Prints shapes in flat colours and simple gradients as a PDF form. Cairo takes microseconds to print each number.
final class PDFShapePrinter {
    /// What the text so far has left in force. Nil is unknown.
    private struct State {
        var fill: SIMD4<UInt8>?
        var stroke: SIMD4<UInt8>?
        var alpha: UInt8?
        var pen: PagePen?
        var blendMode: GraphicsContext.BlendMode?
    }

    private let text: PrintedText = PrintedText()
    @exclusivity(unchecked) private var state: State = State()
    private var shadings: PDFShadings = PDFShadings()
    private var blendModes: Set<GraphicsContext.BlendMode> = []
    @exclusivity(unchecked) private var usesAlpha: [Bool] = Array(repeating: false, count: 256)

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

    /// About how many segments a command has to print, or nil if it is left to Cairo, as is all that leaves `area`.
    static func length(of command: Command, within area: Extent) -> Int? {
        let path: Path
        var extra: Int = 2
        switch command.content {
        case .fill(let filled, .solid, _): path = filled
        case .fill(let filled, .gradient(let gradient), _)
        where command.blendMode == .normal && PDFShadings.canHold(gradient, transform: command.transform):
            (path, extra) = (filled, 8 + 6 * gradient.ramp.stops.count)
        case .stroke(let stroked, .solid, _) where command.transform.keepsCircles: path = stroked
        case .fill, .stroke, .text, .image, .layer, .raw: return nil
        }
        guard area.contains(command.inkExtent) else { return nil }
        if let clip: Clip = command.clip {
            // Each clip is a level of nesting, which viewers limit.
            guard clip.length <= 8, clip.depth == 0,
                sequence(first: clip, next: \.outer).allSatisfy({ area.contains($0.shapeExtent) })
            else { return nil }
        }
        return if case .elements(let elements) = path.storage { elements.count + extra } else { 4 + extra }
    }

    /// Prints commands that all have a length.
    func print(_ commands: [Command], in range: Range<Int>) {
        var open: OpenClips = OpenClips()
        for index in range {
            open.change(to: commands[index].clip, end: endClip, begin: begin)
            print(commands[index])
        }
        open.change(to: nil, end: endClip, begin: begin)
    }

    private func print(_ command: Command) {
        guard let color: SIMD4<UInt8> = command.paint?.color?.levels(opacity: command.opacity) else {
            return printGradient(command)
        }
        use(alpha: color.w, blendMode: command.blendMode)
        let opaque: SIMD4<UInt8> = color | SIMD4<UInt8>(0, 0, 0, 255)
        if case .stroke(let path, _, let style) = command.content {
            let pen: PagePen = PagePen(style, scale: command.transform.largestScale)
            if state.stroke != opaque { text.add(SIMD4<Double>(opaque) / 255, " RG ") }
            if state.pen != pen { add(pen) }
            (state.stroke, state.pen) = (opaque, pen)
            add(path, transform: command.transform, mayBeBasic: false)
            text.add("S\n")
        } else if case .fill(let path, _, let style) = command.content {
            if state.fill != opaque { text.add(SIMD4<Double>(opaque) / 255, " rg ") }
            state.fill = opaque
            if let (center, radius) = path.circle(under: command.transform) { return fillDisc(center, radius: radius) }
            add(path, transform: command.transform, mayBeBasic: true)
            text.add(style.isEOFilled ? "f*\n" : "f\n")
        }
    }

    private func printGradient(_ command: Command) {
        guard case .fill(let path, .gradient(let gradient), let style) = command.content else { return }
        use(alpha: UInt8(Double(gradient.ramp.stops[0].color.w) * command.opacity * 255 + 0.5), blendMode: .normal)
        beginClip(to: path, transform: command.transform, style: style)
        let placement: CGAffineTransform = gradient.placement.concatenating(command.transform)
        text.add(SIMD2<Double>(placement.a.native, placement.b.native), " ")
        text.add(SIMD2<Double>(placement.c.native, placement.d.native), " ")
        text.add(SIMD2<Double>(placement.tx.native, placement.ty.native), " cm /s")
        text.add(Double(shadings.number(of: gradient)), " sh Q\n")
    }

    @inline(__always)
    private func use(alpha: UInt8, blendMode: GraphicsContext.BlendMode) {
        if state.alpha != alpha {
            (state.alpha, usesAlpha[Int(alpha)]) = (alpha, true)
            text.add("/a")
            text.add(Double(alpha), " gs ")
        }
        if state.blendMode != blendMode {
            state.blendMode = blendMode
            blendModes.insert(blendMode)
            text.add("/b")
            text.add(Double(blendMode.rawValue), " gs ")
        }
    }

    /// A unit circle under a matrix takes four numbers in place of twenty-six, and the rest compresses to nothing.
    private func fillDisc(_ center: SIMD2<Double>, radius: Double) {
        // A matrix that rounds to zero is an error to some viewers.
        guard radius >= 0.001 else { return }
        text.add("q ")
        text.add(radius, " 0 0 ")
        text.add(radius, " ")
        text.add(center, " cm 1 0 m 1 .55228 .55228 1 0 1 c -.55228 1 -1 .55228 -1 0 c ")
        text.add("-1 -.55228 -.55228 -1 0 -1 c .55228 -1 1 -.55228 1 0 c f Q\n")
    }

    private func begin(_ clip: Clip) {
        guard case .path(let path, let transform, let style) = clip.shape else { return text.add("q ") }
        beginClip(to: path, transform: transform, style: style)
    }

    private func beginClip(to path: Path, transform: CGAffineTransform, style: FillStyle) {
        text.add("q ")
        add(path, transform: transform, mayBeBasic: true)
        text.add(style.isEOFilled ? "W* n\n" : "W n\n")
    }

    private func endClip() {
        text.add("Q\n")
        state = State()
    }

    /// The form's dictionary and stream, up to `endstream`.
    func form(deflater: @autoclosure () -> FastDeflater) -> [UInt8] {
        // Deflating so few bytes would save next to none.
        let isDeflated: Bool = text.bytes.count > 400
        let stream: [UInt8] = isDeflated ? deflater().compressed(text.bytes) : Array(text.bytes)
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
            \(isDeflated ? "/Filter /FlateDecode " : "")/Length \(stream.count) /Resources << /ExtGState << \(modes.joined())

            """
        states.add(">> /Shading <<\n")
        return Array(opening.utf8) + states.bytes + shadings.entries.bytes + ">> >> >>\nstream\n".utf8 + stream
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
        path.trace(
            under: transform, move: { text.add($0, " m ") }, line: { text.add($0, " l ") },
            curve: { first, second, end in
                text.add(first, " ")
                text.add(second, " ")
                text.add(end, " c ")
            }, close: { text.add("h ") })
    }
}
