import CanvasGeometry

/// Prints shapes as SVG elements.
final class SVGShapePrinter: ShapePrinter {
    let text: PrintedText = PrintedText()
    /// Keeps the identifiers of one run apart from another's.
    let run: Int
    private var clipCount: Int = 0

    init(run: Int) { self.run = run }

    func print(_ shape: FlatShape) {
        // Where a circle or a rectangle starts matters to dashes, and an empty one is not stroked at all.
        open(shape.path, transform: shape.transform, mayBeBasic: shape.pen == nil)
        text.add(shape.pen == nil ? " fill=\"#" : " fill=\"none\" stroke=\"#")
        for channel in 0..<3 { text.addHexadecimal(shape.color[channel]) }
        text.add("\"")
        if shape.color.w < 255 {
            text.add(shape.pen == nil ? " fill-opacity=\"" : " stroke-opacity=\"")
            text.add(Double(shape.color.w) / 255, "\"")
        }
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
