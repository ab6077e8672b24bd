import CanvasGeometry

/// Prints shapes and upright text as SVG elements.
final class SVGShapePrinter: ShapePrinter {
    let text: PrintedText = PrintedText()
    /// Keeps the identifiers of one run apart from another's.
    let run: Int
    private var clipCount: Int = 0
    /// The numbers of the outlines defined so far.
    private var outlines: [Outline: Int] = [:]

    private struct Outline: Hashable {
        let typeface: Int
        let glyph: UInt32
        let size: SIMD2<Double>
    }

    init(run: Int) { self.run = run }

    static func length(of command: borrowing Command) -> Int? {
        guard case .drawable(let drawable) = command.content else { return FlatShape.length(of: command) }
        let transform: CGAffineTransform = command.transform
        guard let drawing: TextDrawing = drawable as? TextDrawing, transform.b == 0, transform.c == 0,
            drawing.text.ornaments.isEmpty, !drawing.text.runs.contains(where: \.isColor),
            drawing.paints.allSatisfy({ $0.glyphs.color != nil })
        else { return nil }
        return 4 * drawing.text.glyphs.count
    }

    func print(_ command: borrowing Command) {
        guard case .drawable(let drawing as TextDrawing) = command.content else { return print(FlatShape(command)) }
        for run in drawing.text.runs {
            guard let color: Color.Resolved = drawing.paints[run.span].glyphs.color else { continue }
            text.add("<g")
            add(color.levels(opacity: command.opacity), isStroke: false)
            text.add(">\n")
            let size: SIMD2<Double> = run.scale * SIMD2<Double>(command.transform.a.native, command.transform.d.native)
            for glyph in drawing.text.glyphs[run.glyphs] {
                let place: CGPoint = CGPoint(
                    inlineX: CGFloat(drawing.corner.x + glyph.x), y: CGFloat(drawing.corner.y + glyph.y))
                use(glyph.index, of: run.typeface, size: size, at: command.transform.map(place))
            }
            text.add("</g>\n")
        }
    }

    /// Places a glyph, whose outline is defined the first time.
    private func use(_ glyph: UInt32, of typeface: Typeface, size: SIMD2<Double>, at place: SIMD2<Double>) {
        let key: Outline = Outline(typeface: Int(typeface.id), glyph: glyph, size: size)
        let known: Int? = outlines[key]
        let name: SIMD2<Double> = SIMD2<Double>(Double(run), Double(known ?? outlines.count))
        if known == nil {
            outlines[key] = outlines.count
            var path: Path = Path()
            path.add(typeface.shape(of: glyph).outline, size: size, at: .zero)
            text.add("<defs>")
            open(path, transform: .identity, mayBeBasic: false)
            text.add(" id=\"outline")
            text.add(name, "\"/></defs>\n")
        }
        text.add("<use xlink:href=\"#outline")
        text.add(name, "\" x=\"")
        text.add(place.x, "\" y=\"")
        text.add(place.y, "\"/>\n")
    }

    private func print(_ shape: FlatShape) {
        // Where a circle or a rectangle starts matters to dashes, and an empty one is not stroked at all.
        open(shape.path, transform: shape.transform, mayBeBasic: shape.pen == nil)
        add(shape.color, isStroke: shape.pen != nil)
        if shape.isEvenOdd { text.add(" fill-rule=\"evenodd\"") }
        if let pen: PagePen = shape.pen { add(pen) }
        text.add("/>\n")
    }

    func beginClip(_ path: Path, transform: CGAffineTransform, isEvenOdd: Bool) {
        clipCount += 1
        text.add("<clipPath id=\"run")
        text.add(SIMD2<Double>(Double(run), Double(clipCount)), "\">")
        open(path, transform: transform, mayBeBasic: true)
        if isEvenOdd { text.add(" clip-rule=\"evenodd\"") }
        text.add("/></clipPath>\n<g clip-path=\"url(#run")
        text.add(SIMD2<Double>(Double(run), Double(clipCount)), ")\">\n")
    }

    func endClip() { text.add("</g>\n") }

    /// Starts an element, and gives its geometry.
    private func open(_ path: Path, transform: CGAffineTransform, mayBeBasic: Bool) {
        if mayBeBasic, let (center, radius) = path.circle(under: transform) {
            text.add("<circle cx=\"")
            text.add(center.x, "\" cy=\"")
            text.add(center.y, "\" r=\"")
            return text.add(radius, "\"")
        }
        if mayBeBasic, let box: Extent = path.uprightRectangle(under: transform) {
            text.add("<rect x=\"")
            text.add(box.minX, "\" y=\"")
            text.add(box.minY, "\" width=\"")
            text.add(box.maxX - box.minX, "\" height=\"")
            return text.add(box.maxY - box.minY, "\"")
        }
        text.add("<path d=\"")
        path.forEachSegment(under: transform) { segment in
            switch segment {
            case .move(let point):
                text.add("M")
                text.add(point, "")
            case .line(let point):
                text.add("L")
                text.add(point, "")
            case .curve(let first, let second, let end):
                text.add("C")
                text.add(first, " ")
                text.add(second, " ")
                text.add(end, "")
            case .close: text.add("Z")
            }
        }
        text.add("\"")
    }

    private func add(_ color: SIMD4<UInt8>, isStroke: Bool) {
        text.add(isStroke ? " fill=\"none\" stroke=\"#" : " fill=\"#")
        for channel in 0..<3 { text.addHexadecimal(color[channel]) }
        text.add("\"")
        guard color.w < 255 else { return }
        text.add(isStroke ? " stroke-opacity=\"" : " fill-opacity=\"")
        text.add(Double(color.w) / 255, "\"")
    }

    private func add(_ pen: PagePen) {
        text.add(" stroke-width=\"")
        text.add(pen.width, "\"")
        if pen.cap != .butt { text.add(pen.cap == .round ? " stroke-linecap=\"round\"" : " stroke-linecap=\"square\"") }
        if pen.join == .miter {
            text.add(" stroke-miterlimit=\"")
            text.add(pen.miterLimit, "\"")
        } else {
            text.add(pen.join == .round ? " stroke-linejoin=\"round\"" : " stroke-linejoin=\"bevel\"")
        }
        guard let last: Double = pen.dashes.last else { return }
        text.add(" stroke-dasharray=\"")
        for length in pen.dashes.dropLast() { text.add(length, " ") }
        text.add(last, "\" stroke-dashoffset=\"")
        text.add(pen.phase, "\"")
    }
}
