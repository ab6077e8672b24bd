import CanvasGeometry
import CanvasRaster

/// Prints flattened commands as SVG elements, all in the space of the page.
final class SVGWriter {
    let area: VisibleArea
    let hasSelectableText: Bool
    /// The page's elements, or for a while those of a mask.
    @exclusivity(unchecked) private(set) var text: PrintedText = PrintedText()
    let definitions: PrintedText = PrintedText()
    /// In a mask, the level of grey that stands for every colour. Every viewer masks by lightness, and not all by alpha.
    @exclusivity(unchecked) private(set) var maskLevel: UInt8?
    var glyphs: [GlyphKey: SVGName?] = [:]
    var ramps: [UInt64: SVGName] = [:]
    var pictures: [PictureKey: SVGName] = [:]
    private(set) lazy var encoder: PNGEncoder = PNGEncoder()
    private var clips: ClipMap<SVGName> = ClipMap()
    private var nameCount: Int = 0
    private let log: RenderLog

    init(area: VisibleArea, log: RenderLog, hasSelectableText: Bool) {
        (self.area, self.log, self.hasSelectableText) = (area, log, hasSelectableText)
    }

    func write(_ link: PageAnnotations.Link) {
        text.add(bytes: "<a xlink:href=\"\(link.url.absoluteString.escapedForXML)\"><rect".utf8)
        text.add(area: link.area)
        text.add(" fill-opacity=\"0\"/></a>\n")
    }

    func makeName() -> SVGName {
        nameCount += 1
        return SVGName(number: nameCount)
    }

    /// The colour as it is written here.
    @inline(__always)
    func shown(_ color: SIMD4<UInt8>) -> SIMD4<UInt8> { maskLevel.map { SIMD4($0, $0, $0, color.w) } ?? color }

    func writeContent(of command: Command) {
        switch command.content {
        case .fill(let path, let paint, let style): fill(path, with: paint, style: style, as: command)
        case .stroke: stroke(command)
        case .text(let drawing): write(drawing, as: command)
        case .image(let image): write(image, as: command)
        case .layer(let layer): writeGroup(layer.commands, opacity: command.opacity, isIsolated: layer.needsIsolation)
        case .raw(let raw): write(raw, as: command)
        }
    }

    private func writeGroup(_ commands: [Command], opacity: Double, isIsolated: Bool) {
        guard opacity < 1 || isIsolated else { return write(commands) }
        text.add("<g")
        if opacity < 1 { text.add(" opacity=\"", opacity) }
        text.add(isIsolated ? " style=\"isolation:isolate\">\n" : ">\n")
        write(commands)
        endGroup()
    }

    func write(_ commands: [Command]) {
        var open: OpenClips = OpenClips()
        for index in commands.indices {
            // The modes that SVG has all leave the alpha that the normal one does, and a mask needs no more.
            let mode: String? =
                commands[index].blendMode == .normal || maskLevel != nil ? nil : commands[index].blendMode.nameInCSS
            if let mode {
                // A clip keeps what is inside it from blending with what is outside.
                open.change(to: nil, end: endGroup, begin: begin)
                text.add(bytes: "<g style=\"mix-blend-mode:\(mode)\">\n".utf8)
            }
            open.change(to: commands[index].clip, end: endGroup, begin: begin)
            writeContent(of: commands[index])
            if mode != nil {
                open.change(to: nil, end: endGroup, begin: begin)
                endGroup()
            }
        }
        open.change(to: nil, end: endGroup, begin: begin)
    }

    private func endGroup() { text.add("</g>\n") }

    private func begin(_ link: Clip) {
        let name: SVGName = clips[link] ?? makeName()
        guard case .path(let path, let transform, let style) = link.shape, !link.isInverse else {
            if clips[link] == nil { defineMask(link, as: name) }
            clips.remember(name, for: link)
            return text.add("<g mask=\"url(#", name, ")\">\n")
        }
        if clips[link] == nil {
            definitions.add("<clipPath id=\"", name, "\">")
            definitions.open(path, transform: transform, mayBeBasic: true)
            if style.isEOFilled { definitions.add(" clip-rule=\"evenodd\"") }
            if !style.isAntialiased { definitions.add(" shape-rendering=\"crispEdges\"") }
            definitions.add("/></clipPath>\n")
            clips.remember(name, for: link)
        }
        text.add("<g clip-path=\"url(#", name, ")\">\n")
    }

    private func defineMask(_ link: Clip, as name: SVGName) {
        let outer: (text: PrintedText, maskLevel: UInt8?) = (text, maskLevel)
        (text, maskLevel) = (PrintedText(), link.isInverse ? 0 : 255)
        let region: Extent = Extent(link.extent.intersection(area.extent).expanded(by: 1).pixels)
        text.add("<mask id=\"", name, "\" maskUnits=\"userSpaceOnUse\"")
        text.add(area: region)
        text.add(">\n")
        if link.isInverse {
            text.add("<rect")
            text.add(area: region)
            text.add(" fill=\"#fff\"/>\n")
        }
        writeContent(of: link.command)
        text.add("</mask>\n")
        definitions.add(bytes: text.bytes)
        (text, maskLevel) = outer
    }

    /// Nests Cairo's own file. Its identifiers come from a counter that the process shares, so they are given anew.
    private func write(_ raw: RawDrawing, as command: Command) {
        let place: PixelRect = command.inkExtent.intersection(area.extent).pixels
        guard !place.isEmpty else { return }
        var file: [UInt8]
        do {
            file = try raw.svg(of: place, transform: command.transform)
        } catch {
            return log.fail(error)
        }
        text.add("<g transform=\"translate(")
        text.add(SIMD2<Double>(Double(place.minX), Double(place.minY)), ")\"")
        if command.opacity < 1 { text.add(" opacity=\"", command.opacity) }
        text.add(">\n")
        file.withUnsafeMutableBufferPointer { bytes in
            var copied: Int = bytes.ranges(of: "<svg").first?.lowerBound ?? bytes.count
            var names: [[UInt8]: SVGName] = [:]
            for start in [" id=\"", "url(#", "href=\"#"].flatMap({ bytes.ranges(of: $0).map(\.upperBound) }).sorted() {
                let old: [UInt8] = Array(bytes[start...].prefix { !"\")".utf8.contains($0) })
                let name: SVGName = names[old] ?? makeName()
                names[old] = name
                text.add(bytes: bytes[copied..<start])
                text.add("", name, "")
                copied = start + old.count
            }
            text.add(bytes: bytes[copied...])
        }
        endGroup()
    }
}
