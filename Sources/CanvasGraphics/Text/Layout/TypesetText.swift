import CanvasGeometry
import CanvasRaster

/// Glyphs at their final places, in points from the top left of the text's box.
final class TypesetText: Sendable {
    /// Neighbouring glyphs that share a typeface, a size, a direction and a paint.
    struct Run: Sendable {
        let typeface: Typeface
        let span: Int
        /// The em's width and height.
        let scale: SIMD2<Double>
        let isColor: Bool
        let isRightToLeft: Bool
        var glyphs: Range<Int>
        var ink: GlyphInk = GlyphInk()
    }

    /// Something other than a glyph.
    struct Ornament: Sendable {
        enum Kind: Equatable, Sendable {
            case underline(Text.LineStyle.Pattern)
            case strikethrough(Text.LineStyle.Pattern)
            case attachment
        }

        let kind: Kind
        let span: Int
        let line: Int
        var rect: CGRect
    }

    /// Where a line ends, and how many runs and ornaments lie in it or above.
    typealias LineEnd = (bottom: Double, runs: Int, ornaments: Int)

    let runs: [Run]
    let glyphs: [PlacedGlyph]
    let ornaments: [Ornament]
    /// The characters of the glyphs, from left to right even within a ligature.
    let bytes: [UInt8]
    /// What the glyphs and their lines cover.
    let ink: Extent
    let width: Double
    let height: Double
    let firstBaseline: Double
    let lastBaseline: Double
    let lineCount: Int
    /// Empty for a text of one line.
    let lineEnds: [LineEnd]
    let isTruncated: Bool
    /// The share of the shaped text that truncation has left.
    let shownShare: Double
    /// What the report should say when this is drawn.
    let warnings: [String]
    let places: TextPlaces?
    /// Of the first line.
    let metrics: FontMetrics

    init(_ lines: [LineBreaker.Line], from breaker: LineBreaker, scale: Double, isTruncated: Bool) {
        var setter: LineSetter = LineSetter(breaker.text, scale: scale, keepsPlaces: breaker.style.keepsPlaces)
        let width: Double = lines.reduce(0) { max($0, breaker.width(of: $1)) }
        let first: FontMetrics = breaker.metrics(of: lines[0])
        var last: FontMetrics = first
        var baseline: Double = first.ascent
        var ends: [LineEnd] = []
        for (index, line) in lines.enumerated() {
            if index > 0 {
                baseline += (last.descent + last.leading).native + breaker.style.lineSpacing
                last = breaker.metrics(of: line)
                baseline += last.ascent.native
            }
            let indent: Double = (width - breaker.width(of: line)) * breaker.style.alignmentFraction
            setter.set(line, x: indent, baseline: baseline, metrics: last)
            if lines.count > 1 {
                ends.append(((baseline + last.descent.native) * scale, setter.runs.count, setter.ornaments.count))
            }
        }
        let pitch: Double = (last.lineHeight + last.leading).native + breaker.style.lineSpacing
        let reserved: Double = Double(max(breaker.style.reservedLineCount, lines.count) - lines.count) * pitch

        (runs, ink) = Self.measure(setter.runs, glyphs: setter.glyphs, ornaments: setter.ornaments)
        glyphs = setter.glyphs
        ornaments = setter.ornaments
        bytes = setter.bytes
        lineEnds = ends
        self.width = width * scale
        height = (baseline + last.descent.native + reserved) * scale
        firstBaseline = first.ascent.native * scale
        lastBaseline = baseline * scale
        lineCount = lines.count
        self.isTruncated = isTruncated
        shownShare = isTruncated ? breaker.share(shownUpTo: lines[lines.count - 1]) : 1
        warnings = breaker.text.warnings
        places = setter.places
        let factor: CGFloat = scale
        metrics = FontMetrics(
            ascent: first.ascent * factor, descent: first.descent * factor, capHeight: first.capHeight * factor,
            xHeight: first.xHeight * factor, leading: first.leading * factor)
    }

    /// Some neighbouring clusters of one line, where they lie in the whole text, which must have kept its places.
    ///
    /// - Parameter reading: What a document is to read in place of their own characters.
    init(_ whole: TypesetText, clusters range: Range<Int>, reading: [UInt8]? = nil) {
        let clusters: [TextPlaces.Cluster] = whole.places.map { Array($0.clusters[range]) } ?? []
        var (runs, glyphs): ([Run], [PlacedGlyph]) = ([], [])
        var lastRun: Int?
        for cluster in clusters where !cluster.glyphs.isEmpty {
            let start: Int = cluster.run == lastRun ? runs.removeLast().glyphs.lowerBound : glyphs.count
            var run: Run = whole.runs[cluster.run]
            if let reading {
                // With a second glyph, the characters belong to this place and not to every use of the first.
                let lead: PlacedGlyph = whole.glyphs[cluster.glyphs.lowerBound]
                if glyphs.isEmpty, !reading.isEmpty, let blank = run.typeface.blankGlyph {
                    glyphs.append(PlacedGlyph(index: blank, x: lead.x, y: lead.y, bytes: reading.indices))
                }
                for glyph in whole.glyphs[cluster.glyphs] {
                    let bytes: Range<Int> = (glyphs.isEmpty ? 0 : reading.count)..<reading.count
                    glyphs.append(PlacedGlyph(index: glyph.index, x: glyph.x, y: glyph.y, bytes: bytes))
                }
            } else {
                glyphs += whole.glyphs[cluster.glyphs]
            }
            run.glyphs = start..<glyphs.count
            runs.append(run)
            lastRun = cluster.run
        }
        let box: CGRect = whole.places?.bounds(of: range).rect ?? .zero
        ornaments = whole.ornaments.compactMap { ornament in
            let (left, right): (CGFloat, CGFloat) = (
                max(ornament.rect.minX, box.minX), min(ornament.rect.maxX, box.maxX)
            )
            guard ornament.line == clusters.first?.line, right - left > 1e-6 else { return nil }
            var part: Ornament = ornament
            (part.rect.origin.x, part.rect.size.width) = (left, right - left)
            return part
        }
        (self.runs, ink) = Self.measure(runs, glyphs: glyphs, ornaments: ornaments)
        (self.glyphs, bytes, places) = (glyphs, reading ?? whole.bytes, TextPlaces(clusters: clusters))
        (width, height, firstBaseline, lastBaseline) = (
            whole.width, whole.height, whole.firstBaseline, whole.lastBaseline
        )
        (lineCount, isTruncated, shownShare) = (whole.lineCount, whole.isTruncated, whole.shownShare)
        (warnings, metrics, lineEnds) = ([], whole.metrics, whole.lineEnds)
    }

    /// Some of the lines of a text that has several, where they lie in it.
    init(_ whole: TypesetText, lines: Range<Int>) {
        let start: LineEnd = lines.lowerBound > 0 ? whole.lineEnds[lines.lowerBound - 1] : (0, 0, 0)
        let end: LineEnd = whole.lineEnds[lines.upperBound - 1]
        let kept: [Ornament] = Array(whole.ornaments[start.ornaments..<end.ornaments])
        (runs, ink) = Self.measure(Array(whole.runs[start.runs..<end.runs]), glyphs: whole.glyphs, ornaments: kept)
        (glyphs, bytes, ornaments, places) = (whole.glyphs, whole.bytes, kept, whole.places)
        (width, height, metrics, warnings) = (whole.width, whole.height, whole.metrics, whole.warnings)
        (firstBaseline, lastBaseline, lineEnds) = (whole.firstBaseline, whole.lastBaseline, whole.lineEnds)
        (lineCount, isTruncated, shownShare) = (whole.lineCount, whole.isTruncated, whole.shownShare)
    }

    private static func measure(_ runs: consuming [Run], glyphs: [PlacedGlyph], ornaments: [Ornament]) -> (
        [Run], Extent
    ) {
        var ink: Extent = .empty
        for index in runs.indices {
            let run: Run = runs[index]
            runs[index].ink = run.typeface.ink(of: glyphs[run.glyphs], scale: run.scale)
            ink = ink.union(runs[index].ink.extent)
        }
        for line in ornaments where line.kind != .attachment { ink = ink.union(Extent(line.rect.standardized)) }
        return (runs, ink)
    }

    /// All the outlines, to be filled by the non-zero rule.
    var path: Path {
        Path { path in
            for run in runs where !run.isColor { path.addPath(self.path(of: run, at: .zero)) }
            for line in ornaments.compactMap(\.path) { path.addPath(line) }
        }
    }

    func path(of run: Run, at corner: SIMD2<Double>) -> Path {
        var path: Path = Path()
        for glyph in glyphs[run.glyphs] {
            path.add(run.typeface.shape(of: glyph.index).outline, size: run.scale, at: corner + SIMD2(glyph.x, glyph.y))
        }
        return path
    }
}

extension Path {
    mutating func add(_ outline: Path, size: SIMD2<Double>, at origin: SIMD2<Double>) {
        addPath(outline, transform: CGAffineTransform(size.x, 0, 0, size.y, origin.x, origin.y))
    }
}

extension TypesetText.Ornament {
    /// The ink of a line, or nil for a picture.
    var path: Path? {
        switch kind {
        case .attachment:
            return nil
        case .underline(let pattern), .strikethrough(let pattern):
            guard pattern != .solid, rect.width < rect.height * 100_000 else { return Path(rect) }
            var line: Path = Path()
            line.addLines([CGPoint(x: rect.minX, y: rect.midY), CGPoint(x: rect.maxX, y: rect.midY)])
            return line.strokedPath(StrokeStyle(lineWidth: rect.height, dash: pattern.dashes.map { $0 * rect.height }))
        }
    }
}
