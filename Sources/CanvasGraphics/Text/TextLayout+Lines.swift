extension TextLayout {
    /// Where each line ends, from the top of the text. It is empty for a text of one line.
    package var lineBottoms: [CGFloat] { typeset.lineEnds.map { CGFloat($0.bottom) } }

    /// Around the letters of each line, from the top of a capital to a little under the baseline.
    package func lineBoxes(in bounds: CGRect) -> [CGRect] {
        (withPlaces.typeset.places?.lines ?? []).map { (line: TextPlaces.Line) in
            line.bounds.rect.insetBy(dx: 0, dy: line.bounds.descent / 2).offsetBy(dx: bounds.minX, dy: bounds.minY)
        }
    }

    /// The text with only some of its lines, which keep their places.
    package func keepingLines(_ lines: Range<Int>) -> TextLayout {
        var part: TextLayout = self
        if lines.count < lineCount { part.typeset = TypesetText(typeset, lines: lines) }
        return part
    }
}
