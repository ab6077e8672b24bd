import CanvasGeometry
import CanvasRaster

/// A running hash of everything that decides what some pages show, which is far cheaper to take than their pixels.
///
/// Equal values mean equal pictures, in any process of one executable. So whatever a command or a paint gains must be
/// added here. The converse need not hold. It belongs to one thread.
package final class CommandDigest {
    @exclusivity(unchecked) private var hasher: StableHasher = StableHasher()
    private let isForDocument: Bool
    private var isComplete: Bool = true
    /// Many commands share a clip, and many labels a glyph.
    private var clipSums: ClipMap<UInt64> = ClipMap()
    @exclusivity(unchecked) private var lastEffects: Effects?
    @exclusivity(unchecked) private var lastEffectsSum: UInt64 = 0
    private var glyphSums: [Int: UInt64] = [:]

    /// A document may show other pixels for an image than a bitmap does.
    package init(isForDocument: Bool = false) { self.isForDocument = isForDocument }

    /// Nil if something was drawn that cannot be described, such as raw Cairo.
    package var value: UInt64? { isComplete ? hasher.value : nil }

    package func add(_ drawing: Drawing) {
        add(drawing.recording.commands)
        endPage(drawing.setup, annotations: drawing.recording.annotations)
    }

    /// The hash of one command, whatever came before it. Nil if it has raw Cairo drawing.
    @inline(never)
    func hash(of command: Command) -> UInt64? {
        command.traits.contains(.hasRawCairo) ? nil : sum { add(command) }
    }

    /// Mixes in any two numbers.
    @inline(__always)
    package func mix(_ first: UInt64, _ second: UInt64) { hasher.mix(first, second) }

    func endPage(_ setup: PageSetup, annotations: PageAnnotations) {
        for link in annotations.links {
            add(link.area.rect)
            hasher.mix(link.url.absoluteString)
        }
        for bookmark in annotations.bookmarks {
            mix(.bookmark, bookmark.level)
            add(bookmark.place)
            hasher.mix(bookmark.title)
        }
        add(CGRect(origin: CGPoint(x: setup.scale, y: 0), size: setup.size))
        add(setup.background)
        mix(position(of: setup.backend), setup.hasSelectableText ? 1 : 0)
    }

    func add(_ command: Command) {
        switch command.content {
        case .fill(let path, let paint, let style):
            if command.stamp == 0 { add(path, style: style) } else { hasher.mix(command.stamp, .max) }
            add(paint)
        case .stroke(let path, let paint, let style):
            add(path, style: style)
            add(paint)
        case .text(let text): add(text)
        case .image(let image): add(image)
        case .layer(let layer): add(layer)
        case .raw: isComplete = false
        }
        if let effects: Effects = command.effects {
            if effects !== lastEffects { (lastEffects, lastEffectsSum) = (effects, sum(of: effects)) }
            mix(Kind.effects.rawValue, lastEffectsSum)
        }
        add(command.transform, opacity: command.opacity, blendMode: command.blendMode)
    }

    /// Hashes what `body` adds apart from the running value.
    private func sum(seed: UInt64 = 0, _ body: () -> Void) -> UInt64 {
        let interrupted: StableHasher = hasher
        defer { hasher = interrupted }
        hasher = StableHasher(seed: seed)
        body()
        return hasher.value
    }

    /// Follows a path that was painted with no command, so that it counts just as its command would have.
    @inline(__always)
    func endPath(
        color: Color.Resolved, transform: CGAffineTransform, opacity: Double, blendMode: GraphicsContext.BlendMode
    ) {
        add(color)
        add(transform, opacity: opacity, blendMode: blendMode)
    }
}

// MARK: - Geometry

extension CommandDigest {
    /// Sets apart things whose numbers could otherwise be the same.
    private enum Kind: UInt64 {
        case fill = 1
        case stroke, layer, effects, clip, text, picture, tiles, gradient, backdrop, bookmark
        case rectangle, ellipse, move, line, quadCurve, curve, close, matrix, blur, shadow, threshold, projection
    }

    @inline(__always)
    private func mix(_ kind: Kind, _ number: Int = 0) { mix(kind.rawValue, UInt64(truncatingIfNeeded: number)) }

    @inline(__always)
    private func add(_ first: Double, _ second: Double) { mix(first.bitPattern, second.bitPattern) }

    private func add(_ pair: SIMD2<Double>) { add(pair.x, pair.y) }

    @inline(__always)
    private func add(_ point: CGPoint) { add(point.x.native, point.y.native) }

    @inline(__always)
    private func add(_ rect: CGRect) {
        add(rect.origin)
        add(rect.size.width.native, rect.size.height.native)
    }

    @inline(__always)
    private func add(_ transform: CGAffineTransform) {
        add(transform.a.native, transform.b.native)
        add(transform.c.native, transform.d.native)
        add(transform.tx.native, transform.ty.native)
    }

    @inline(__always)
    private func add(_ transform: CGAffineTransform, opacity: Double, blendMode: GraphicsContext.BlendMode) {
        add(transform)
        add(opacity, Double(blendMode.rawValue))
    }

    @inline(__always)
    func add(_ path: Path, style: FillStyle) {
        mix(.fill, (style.isEOFilled ? 2 : 0) + (style.isAntialiased ? 1 : 0))
        add(path)
    }

    func add(_ path: Path, style: StrokeStyle) {
        mix(.stroke, style.dash.count)
        add(Double(style.lineCap.rawValue), Double(style.lineJoin.rawValue))
        add(style.lineWidth.native, style.miterLimit.native)
        for length in style.dash { add(length.native, style.dashPhase.native) }
        // Dashes show where a rectangle or an ellipse starts.
        if style.dash.isEmpty { add(path) } else { add(path.elements) }
    }

    @inline(__always)
    private func add(_ path: Path) {
        switch path.storage {
        case .rectangle(let rect):
            mix(.rectangle)
            add(rect)
        case .ellipse(let rect):
            mix(.ellipse)
            add(rect)
        case .elements(let elements): add(elements)
        }
    }

    private func add(_ elements: [Path.Element]) {
        for element in elements {
            switch element {
            case .move(let end):
                mix(.move)
                add(end)
            case .line(let end):
                mix(.line)
                add(end)
            case .quadCurve(let end, let control):
                mix(.quadCurve)
                add(end)
                add(control)
            case .curve(let end, let first, let second):
                mix(.curve)
                add(end)
                add(first)
                add(second)
            case .closeSubpath: mix(.close)
            }
        }
    }
}

// MARK: - Paints, layers, clips and filters

extension CommandDigest {
    @inline(__always)
    private func add(_ numbers: SIMD4<Float>) {
        let words: SIMD2<UInt64> = unsafeBitCast(numbers, to: SIMD2<UInt64>.self)
        mix(words.x, words.y)
    }

    @inline(__always)
    private func add(_ color: Color.Resolved) { add(color.components) }

    private func add(optional color: Color.Resolved?) {
        if let color { add(color) } else { mix(.close) }
    }

    private func add(_ paint: Paint) {
        switch paint {
        case .solid(let color): add(color)
        case .gradient(let gradient):
            mix(Kind.gradient.rawValue, gradient.ramp.digest)
            mix(position(of: gradient.geometry), position(of: gradient.spread))
            add(gradient.start, gradient.end)
            add(gradient.placement)
        case .tiles(let tiles):
            mix(.tiles)
            add(tiles.picture)
            add(tiles.placement)
            mix(position(of: tiles.interpolation), tiles.opacity.bitPattern)
        case .backdrop(let blurRadius, let tint):
            mix(.backdrop)
            add(blurRadius, 0)
            add(tint)
        }
    }

    /// The position of a case in an enumeration that has no payloads.
    private func position<Case>(of value: Case) -> UInt64 { UInt64(unsafeBitCast(value, to: UInt8.self)) }

    private func add(_ layer: Layer) {
        mix(.layer, layer.commands.count)
        add(layer.commands)
    }

    private func add(_ commands: [Command]) {
        for index in commands.indices { add(commands[index]) }
    }

    private func sum(of effects: Effects) -> UInt64 {
        sum {
            mix(.effects, effects.filters.count)
            for filter in effects.filters { add(filter) }
            mix(effects.clip.map(sum(of:)) ?? 0, 0)
        }
    }

    private func sum(of clip: Clip) -> UInt64 {
        let (outer, links): (UInt64?, [Clip]) = clipSums.unknownLinks(of: clip)
        return links.reduce(outer ?? 0) { outer, link in
            let value: UInt64 = sum(seed: outer) {
                mix(.clip, link.isInverse ? 1 : 0)
                add(link.command)
            }
            clipSums.remember(value, for: link)
            return value
        }
    }

    private func add(_ filter: PageFilter) {
        switch filter {
        case .matrix(let matrix):
            for entry in matrix.entries { mix(.matrix, Int(entry.bitPattern)) }
        case .blur(let sigma, let isOpaque):
            mix(.blur, isOpaque ? 1 : 0)
            add(sigma)
        case .shadow(let shadow):
            mix(.shadow, Int(shadow.options.rawValue) << 8 + Int(shadow.blendMode.rawValue))
            add(shadow.color)
            add(shadow.sigma)
            add(shadow.offset)
        case .threshold(let lowest, let highest, let color):
            mix(.threshold)
            add(Double(lowest), Double(highest))
            add(color)
        case .projection(let matrix):
            add(matrix.affinePart)
            for entry in [matrix.m13, matrix.m23, matrix.m33] { mix(Kind.projection.rawValue, entry.native.bitPattern) }
        }
    }
}

// MARK: - Pictures and text

extension CommandDigest {
    private func add(_ drawing: PictureDrawing) {
        mix(.picture, drawing.isAntialiased ? 1 : 0)
        add(drawing.picture)
        add(drawing.rect)
        mix(position(of: drawing.interpolation), 0)
        add(optional: drawing.tint)
    }

    private func add(_ picture: Picture) {
        let pixels: SIMD2<UInt64> = (isForDocument ? picture.sharpest(reportingTo: RenderLog()) : picture).digest
        mix(pixels.x, pixels.y)
    }

    private func add(_ drawing: TextDrawing) {
        mix(.text, drawing.text.runs.count)
        add(drawing.corner)
        if isForDocument { drawing.text.bytes.withUnsafeBytes { hasher.mix(bytes: $0) } }
        for paints in drawing.paints {
            add(paints.glyphs)
            add(optional: paints.underline)
            add(optional: paints.strikethrough)
        }
        for run in drawing.text.runs {
            mix(UInt64(run.span), UInt64(run.glyphs.count))
            add(run.scale)
            for glyph in drawing.text.glyphs[run.glyphs] {
                mix(sum(of: glyph.index, in: run), UInt64(glyph.index))
                add(glyph.x, glyph.y)
            }
        }
        for ornament in drawing.text.ornaments {
            guard let path: Path = ornament.path else { continue }
            if case .underline = ornament.kind { mix(.line, ornament.span) } else { mix(.move, ornament.span) }
            add(path)
        }
    }

    /// A glyph counts by its shape. A font's file can change under its name, and a typeface's number depends on what
    /// other threads drew first.
    private func sum(of glyph: UInt32, in run: TypesetText.Run) -> UInt64 {
        let key: Int = run.typeface.id << 33 + Int(glyph) << 1 + (run.isColor ? 1 : 0)
        if let known: UInt64 = glyphSums[key] { return known }
        let value: UInt64 = sum { addShape(glyph, of: run) }
        glyphSums[key] = value
        return value
    }

    private func addShape(_ glyph: UInt32, of run: TypesetText.Run) {
        let shape: Typeface.Shape = run.typeface.shape(of: glyph)
        add(shape.bounds)
        if run.isColor, let picture: Picture = run.typeface.picture(of: glyph) { add(picture) }
        for element in shape.outline.elements {
            switch element {
            case .move(let end):
                mix(.move)
                add(end)
            case .line(let end): add(end)
            case .curve(let end, let first, let second):
                mix(.curve)
                for point in [end, first, second] { add(point) }
            case .quadCurve, .closeSubpath: break
            }
        }
    }
}
