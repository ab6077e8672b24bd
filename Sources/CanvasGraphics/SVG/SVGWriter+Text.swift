import CanvasGeometry
import CanvasRaster

extension SVGWriter {
    /// A glyph at one size and angle.
    struct GlyphKey: Hashable {
        let typeface: Int
        let index: UInt32
        let matrix: SIMD4<Double>
    }

    /// Text is always outlines, so that it looks the same without its fonts. Those in one colour are shared.
    func write(_ drawing: TextDrawing, as command: Command) {
        let transform: CGAffineTransform = command.transform
        let (placement, style) = (transform.translatedBy(x: drawing.corner.x, y: drawing.corner.y), copy command)
        drawing.forEachPiece(transform: transform, opacity: command.opacity, visible: area.extent) { run, paint in
            guard paint.color != nil, drawing.extent(of: run, under: transform).magnitude < VisibleArea.safeCoordinate
            else { return false }
            text.add("<g")
            add(paint, isStroke: false, as: style)
            text.add(">\n")
            let shape: CGAffineTransform = transform.scaledBy(x: run.scale.x, y: run.scale.y)
            for glyph in drawing.text.glyphs[run.glyphs] {
                guard let name: SVGName = outline(of: glyph.index, in: run.typeface, shape: shape) else { continue }
                let place: SIMD2<Double> = placement.map(CGPoint(inlineX: CGFloat(glyph.x), y: CGFloat(glyph.y)))
                text.add("<use xlink:href=\"#", name, "\" x=\"")
                text.add(place.x, "\" y=\"")
                text.add(place.y, "\"/>\n")
            }
            text.add("</g>\n")
            return true
        } draw: {
            writeContent(of: $0)
        }
        guard hasSelectableText, maskLevel == nil else { return }
        for run in drawing.text.runs where !drawing.extent(of: run, under: transform).intersection(area.extent).isEmpty
        {
            var rest: ArraySlice<PlacedGlyph> = drawing.text.glyphs[run.glyphs]
            while let first: PlacedGlyph = rest.first {
                let line: ArraySlice<PlacedGlyph> = rest.prefix {
                    $0.bytes.isEmpty || abs($0.y - first.y) <= run.scale.y / 2
                }
                writeCharacters(of: line, in: run, of: drawing.text, placement: placement)
                rest = rest.dropFirst(line.count)
            }
        }
    }

    /// Defines an outline the first time. Nil for a glyph that has none.
    private func outline(of glyph: UInt32, in typeface: Typeface, shape: CGAffineTransform) -> SVGName? {
        let key: GlyphKey = GlyphKey(
            typeface: typeface.id, index: glyph,
            matrix: SIMD4(shape.a.native, shape.b.native, shape.c.native, shape.d.native))
        if let known: SVGName? = glyphs[key] { return known }
        let path: Path = typeface.shape(of: glyph).outline
        let name: SVGName? = path.isEmpty ? nil : makeName()
        glyphs[key] = .some(name)
        guard let name else { return nil }
        definitions.open(
            path, transform: CGAffineTransform(shape.a, shape.b, shape.c, shape.d, 0, 0), mayBeBasic: false)
        definitions.add(" id=\"", name, "\"/>\n")
        return name
    }

    /// Lays unseen characters over a line of outlines, stretched to its length, to be selected and searched.
    private func writeCharacters(
        of glyphs: ArraySlice<PlacedGlyph>, in run: TypesetText.Run, of typeset: TypesetText,
        placement: CGAffineTransform
    ) {
        guard let first: PlacedGlyph = glyphs.first, let last: PlacedGlyph = glyphs.last else { return }
        var characters: String = String(decoding: glyphs.flatMap { typeset.bytes[$0.bytes] }, as: UTF8.self)
        guard !characters.isEmpty else { return }
        // Glyphs run from left to right, and a viewer wants characters in the order that they are read.
        if run.isRightToLeft { characters = String(String.UnicodeScalarView(characters.unicodeScalars.reversed())) }
        let end: Double = last.x + max(run.typeface.shape(of: last.index).bounds.maxX.native, 0.25) * run.scale.x
        text.add("<text transform=\"", placement.translatedBy(x: first.x, y: first.y))
        text.add(" font-size=\"", run.scale.y)
        text.add(" textLength=\"", max(end - first.x, 0))
        text.add(" lengthAdjust=\"spacingAndGlyphs\" fill-opacity=\"0\" xml:space=\"preserve\"")
        text.add(bytes: " font-family=\"\(run.typeface.family.escapedForXML), sans-serif\">".utf8)
        text.add(bytes: characters.escapedForXML.utf8)
        text.add("</text>\n")
    }
}
