import CanvasGeometry

extension SVGWriter {
    /// Fills a path with a command's opacity. `shape` places the path, where that differs from the command's transform.
    func fill(
        _ path: Path, with paint: Paint, style: FillStyle, as command: Command,
        shape: CGAffineTransform? = nil
    ) {
        let safe: (path: Path, transform: CGAffineTransform) = area.tamed(path, transform: shape ?? command.transform)
        text.open(safe.path, transform: safe.transform, mayBeBasic: true)
        add(paint, isStroke: false, as: command)
        if style.isEOFilled { text.add(" fill-rule=\"evenodd\"") }
        text.add(style.isAntialiased ? "/>\n" : " shape-rendering=\"crispEdges\"/>\n")
    }

    func stroke(_ command: Command) {
        let transform: CGAffineTransform = command.transform
        let content: Command.Content = area.tamedStroke(command, transform: transform, expandsDashes: false)
        if case .fill(let outline, let paint, let style) = content {
            fill(outline, with: paint, style: style, as: command)
        }
        guard case .stroke(let path, let paint, let style) = content else { return }
        let scale: CGAffineTransform = CGAffineTransform(scale: transform.largestScale)
        let pen: PagePen = PagePen(style, scale: transform.largestScale)
        guard transform.keepsCircles else {
            // A squashed pen is written as its outline, which is made at the size that it has on the page.
            let scaled: StrokeStyle = StrokeStyle(
                lineWidth: pen.width, lineCap: pen.cap, lineJoin: pen.join, miterLimit: pen.miterLimit,
                dash: pen.dashes.map { CGFloat($0) }, dashPhase: pen.phase)
            let outline: Path = path.applying(scale).strokedPath(scaled)
            guard outline.controlBounds != nil else { return }
            return fill(
                outline, with: paint, style: FillStyle(), as: command, shape: scale.inverted().concatenating(transform))
        }
        // Where a circle or a rectangle starts matters to dashes, and an empty one is not stroked at all.
        text.open(path, transform: transform, mayBeBasic: false)
        add(paint, isStroke: true, as: command)
        add(pen)
        text.add("/>\n")
    }

    /// Adds the attributes for a paint, with a command's opacity.
    func add(_ paint: Paint, isStroke: Bool, as command: Command) {
        var opacity: Double = command.opacity
        var server: SVGName?
        switch paint {
        case .solid(let color):
            let levels: SIMD4<UInt8> = color.levels(opacity: opacity)
            text.add(isStroke ? " fill=\"none\" stroke=\"" : " fill=\"", color: shown(levels))
            opacity = Double(levels.w) / 255
        case .gradient(let gradient): server = define(gradient, transform: command.transform)
        case .tiles(let tiles):
            (server, opacity) = (define(tiles, transform: command.transform), opacity * tiles.opacity)
        case .backdrop: preconditionFailure("materials are resolved before a page is written")
        }
        if let server {
            text.add(isStroke ? " fill=\"none\" stroke=\"url(#" : " fill=\"url(#", server, ")\"")
        } else if paint.color == nil {
            text.add(" fill=\"none\"")
        }
        if opacity < 1 { text.add(isStroke ? " stroke-opacity=\"" : " fill-opacity=\"", opacity) }
    }

    private func add(_ pen: PagePen) {
        text.add(" stroke-width=\"", pen.width)
        if pen.cap != .butt { text.add(pen.cap == .round ? " stroke-linecap=\"round\"" : " stroke-linecap=\"square\"") }
        if pen.join == .miter {
            text.add(" stroke-miterlimit=\"", pen.miterLimit)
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

extension PrintedText {
    /// Starts the SVG element for a path, and gives its geometry.
    func open(_ path: Path, transform: CGAffineTransform, mayBeBasic: Bool) {
        if mayBeBasic, let (center, radius) = path.circle(under: transform) {
            add("<circle cx=\"", center.x)
            add(" cy=\"", center.y)
            return add(" r=\"", radius)
        }
        if mayBeBasic, let box: Extent = path.uprightRectangle(under: transform) {
            add("<rect")
            return add(area: box)
        }
        add("<path d=\"")
        path.trace(
            under: transform,
            move: { point in
                add("M")
                add(point, "")
            },
            line: { point in
                add("L")
                add(point, "")
            },
            curve: { first, second, end in
                add("C")
                add(first, " ")
                add(second, " ")
                add(end, "")
            }, close: { add("Z") })
        add("\"")
    }
}
