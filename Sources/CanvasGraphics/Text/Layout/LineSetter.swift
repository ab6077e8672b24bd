import CanvasGeometry
import CanvasRaster

/// Places the clusters of lines from left to right.
struct LineSetter {
    private struct Slot {
        let cluster: Int
        let level: UInt8
        let isMark: Bool
    }

    private let text: ShapedParagraphs
    private let scale: Double
    private(set) var runs: [TypesetText.Run] = []
    private(set) var glyphs: [PlacedGlyph] = []
    private(set) var ornaments: [TypesetText.Ornament] = []
    private(set) var bytes: [UInt8] = []
    // Runs and lines of decoration are only ever extended within one line.
    private var firstRun: Int = 0
    private var firstOrnament: Int = 0

    init(_ text: ShapedParagraphs, scale: Double) {
        self.text = text
        self.scale = scale
    }

    mutating func set(_ line: LineBreaker.Line, x: Double, baseline: Double) {
        firstRun = runs.count
        firstOrnament = ornaments.count
        glyphs.reserveCapacity(glyphs.isEmpty ? line.head.count : 0)
        bytes.reserveCapacity(bytes.isEmpty ? line.head.count : 0)
        var pen: Double = x
        for slot in visualOrder(of: line) {
            if slot.isMark, let mark = line.mark {
                pen += set(mark.text.clusters[slot.cluster], of: mark.text, paintedAs: mark.span, x: pen, y: baseline)
            } else {
                let cluster: ShapedParagraphs.Cluster = text.clusters[slot.cluster]
                pen += set(cluster, of: text, paintedAs: cluster.span, x: pen, y: baseline)
            }
        }
    }

    mutating func measureInk() {
        for index in runs.indices {
            runs[index].ink = runs[index].typeface.ink(of: glyphs[runs[index].glyphs], scale: runs[index].scale)
        }
    }

    /// Rule L2 of the Unicode bidirectional algorithm.
    private func visualOrder(of line: LineBreaker.Line) -> [Slot] {
        func slot(_ index: Int) -> Slot { Slot(cluster: index, level: text.clusters[index].level, isMark: false) }
        var slots: [Slot] = line.head.map(slot)
        if let mark = line.mark {
            let level: UInt8 = text.paragraphs[line.paragraph].level
            slots += mark.text.clusters.indices.map { Slot(cluster: $0, level: level, isMark: true) }
            slots += line.tail.map(slot)
        }
        for level in stride(from: slots.reduce(0) { max($0, Int($1.level)) }, to: 0, by: -1) {
            var rest: Range<Int> = slots.indices
            while let start = rest.first(where: { slots[$0].level >= level }) {
                let end: Int = (start..<slots.count).first { slots[$0].level < level } ?? slots.count
                for step in 0..<((end - start) / 2) { slots.swapAt(start + step, end - 1 - step) }
                rest = end..<slots.count
            }
        }
        return slots
    }

    /// Returns the cluster's advance.
    private mutating func set(
        _ cluster: ShapedParagraphs.Cluster, of source: ShapedParagraphs, paintedAs index: Int, x: Double,
        y: Double
    ) -> Double {
        let baseline: Double = y - source.spans[cluster.span].baselineOffset
        if !cluster.glyphs.isEmpty {
            let typeface: Typeface = source.typefaces[cluster.typeface]
            let last: Int = runs.count - 1
            if last < firstRun || runs[last].typeface !== typeface || runs[last].span != index
                || runs[last].isColor != cluster.isColor
            {
                let font: Font = source.spans[cluster.span].font
                let size: SIMD2<Double> = SIMD2(font.chosenWidth.stretch, 1) * (font.size * scale)
                let start: Range<Int> = glyphs.count..<glyphs.count
                runs.append(
                    .init(typeface: typeface, span: index, scale: size, isColor: cluster.isColor, glyphs: start))
            }
            var start: Int = bytes.count
            for offset in cluster.bytes { bytes.append(source.bytes[offset]) }
            for position in cluster.glyphs {
                let glyph: ShapedParagraphs.Glyph = source.glyphs[position]
                let (left, top): (Double, Double) = ((x + glyph.x) * scale, (baseline + glyph.y) * scale)
                glyphs.append(PlacedGlyph(index: glyph.index, x: left, y: top, bytes: start..<bytes.count))
                start = bytes.count
            }
            runs[runs.count - 1].glyphs = runs[runs.count - 1].glyphs.lowerBound..<glyphs.count
        }

        if let size = source.spans[cluster.span].attachment {
            let (width, height): (Double, Double) = (size.width, size.height)
            add(.attachment, span: index, x: x, y: baseline - height, width: width, height: height)
        }
        func rule(_ kind: TypesetText.Ornament.Kind, below offset: Double) {
            let size: Double = text.spans[index].font.size
            let thickness: Double = text.faceMetrics[index].ruleThickness * size
            let top: Double = baseline + offset * size - thickness / 2
            add(kind, span: index, x: x, y: top, width: cluster.advance, height: thickness)
        }
        if let pattern = text.spans[index].underline {
            rule(.underline(pattern), below: text.faceMetrics[index].underlineOffset)
        }
        if let pattern = text.spans[index].strikethrough {
            rule(.strikethrough(pattern), below: -text.faceMetrics[index].xHeight / 2)
        }
        return cluster.advance
    }

    private mutating func add(
        _ kind: TypesetText.Ornament.Kind, span: Int, x: Double, y: Double, width: Double, height: Double
    ) {
        let rect: CGRect = CGRect(x: x * scale, y: y * scale, width: width * scale, height: height * scale)
        let joined: Int? = (firstOrnament..<ornaments.count).suffix(2).last { index in
            let earlier: TypesetText.Ornament = ornaments[index]
            return earlier.kind == kind && earlier.span == span && abs(earlier.rect.maxX - rect.minX) < 1e-6
        }
        guard let joined, kind != .attachment else {
            return ornaments.append(TypesetText.Ornament(kind: kind, span: span, rect: rect))
        }
        ornaments[joined].rect.size.width += rect.width
    }
}
