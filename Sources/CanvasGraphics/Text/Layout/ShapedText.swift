import CanvasGeometry

/// Shaped text that can be fitted to any room, and remembers its last few fittings.
final class ShapedText: Sendable {
    private struct Memory {
        var boundaries: [TextBoundary]?
        var fittings: [(width: Double, height: Double, text: TypesetText)] = []
    }

    /// A stack asks for a child's smallest, largest and final sizes.
    private static let rememberedFittings: Int = 4

    let paragraphs: ShapedParagraphs
    let style: ParagraphStyle
    /// The text with all the room that it wants.
    let ideal: TypesetText
    private let memory: Guarded<Memory> = Guarded(Memory())

    init(_ text: TextSpans, shaper: PangoShaper) {
        paragraphs = ShapedParagraphs(ClusterBuilder(text.spans, language: text.language, shaper: shaper))
        style = text.paragraph
        // Nothing is cut inside a paragraph when the width is unlimited.
        ideal = LineBreaker(paragraphs, style: style, boundaries: []).fit(width: .infinity, height: .infinity)
    }

    func fitted(width: Double, height: Double) -> TypesetText {
        let tolerance: Double = LineBreaker.tolerance
        if ideal.width <= width + tolerance, ideal.height <= height + tolerance { return ideal }
        return memory.withLock { memory in
            if let known = memory.fittings.first(where: { $0.width == width && $0.height == height }) {
                return known.text
            }
            let boundaries: [TextBoundary] = memory.boundaries ?? findBoundaries()
            let text: TypesetText = LineBreaker(paragraphs, style: style, boundaries: boundaries)
                .fit(width: width, height: height)
            memory.boundaries = boundaries
            if memory.fittings.count == Self.rememberedFittings { memory.fittings.removeFirst() }
            memory.fittings.append((width, height, text))
            return text
        }
    }

    /// The kind of boundary before each cluster.
    private func findBoundaries() -> [TextBoundary] {
        paragraphs.paragraphs.filter { !$0.clusters.isEmpty }.flatMap { paragraph in
            let found: [TextBoundary] = TextBoundary.all(in: paragraphs.bytes[paragraph.bytes])
            return paragraphs.clusters[paragraph.clusters].map {
                found[$0.bytes.lowerBound - paragraph.bytes.lowerBound]
            }
        }
    }
}
