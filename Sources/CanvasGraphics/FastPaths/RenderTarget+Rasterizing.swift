import CanvasGeometry
import CanvasRaster

extension GraphicsContext {
    /// Paints a disc or rectangle in a fixed colour straight onto a frame, or returns false.
    ///
    /// For a particle, making a command would cost as much as painting it.
    @inline(__always)
    func fillAtOnce(_ path: Path, with shading: Shading) -> Bool {
        guard case .color(let color) = shading.storage, color.lookup == nil, scope.values.effects == nil else {
            return false
        }
        let destination: Destination = scope.values.destination
        guard let target: RenderTarget = destination.target, destination.isOpen, target.isSettled else { return false }
        let resolved: Color.Resolved = color.value(for: scope.values.environment.colorScheme)
        let toPixels: CGAffineTransform = pageTransform.concatenating(target.base)
        guard resolved.isFinite, opacity >= 0, opacity <= 1, toPixels.isInvertible else { return false }
        guard target.canvas.fillPrimitive(path, transform: toPixels, resolved.pixel(opacity: opacity), blendMode) else {
            return false
        }
        destination.digest?.addFill(
            path, color: resolved, transform: pageTransform, opacity: opacity, blendMode: blendMode)
        return true
    }
}

/// Draws antialiased paths on pixels without Cairo.
extension RenderTarget {
    /// Draws a flat-coloured disc or rectangle with the least possible work, or returns false.
    @inline(__always)
    func drawQuickly(_ command: borrowing Command, on canvas: borrowing PixelCanvas) -> Bool {
        guard case .fill(let path, .solid(let color), let style) = command.content, style.isAntialiased else {
            return false
        }
        return canvas.fillPrimitive(
            path, transform: command.transform.concatenating(base), color.pixel(opacity: command.opacity),
            command.blendMode)
    }

    /// The ink for a path, or nil if it is left to Cairo.
    func ink(for command: Command, transform: CGAffineTransform, in region: PixelRect) -> PixelCanvas.Ink? {
        if case .fill(_, _, let style) = command.content, !style.isAntialiased { return nil }
        switch command.paint {
        case .solid(let color): return .color(color.pixel(opacity: command.opacity))
        case .gradient(let gradient):
            return .gradient(workspace.gradientTable.shader(for: gradient, transform: transform, region: region))
        case .pattern, .backdrop, nil: return nil
        }
    }

    /// Draws a fill, or a stroke that has been tamed and dashed, with the canvas's ink.
    func rasterize(_ content: Command.Content, transform: CGAffineTransform, on canvas: PixelCanvas) {
        switch content {
        case .fill(let path, _, let style):
            if canvas.fillPrimitive(path, transform: transform) { return }
            let safe: (path: Path, transform: CGAffineTransform) = tamed(path, transform: transform)
            workspace.rasterizer.path.load(safe.path, transform: safe.transform)
            workspace.rasterizer.fill(on: canvas, isEvenOdd: style.isEOFilled)
        case .stroke(let path, _, let style):
            if canvas.strokeCircle(path, width: style.lineWidth.native, transform: transform) { return }
            // The pen is round in user space, so the outline is made there, at the size it has on the canvas.
            let scale: Double = transform.largestScale
            let pen: Pen = Pen(style, transform: transform, scale: scale)
            guard pen.radius > 1e-6 else { return }
            workspace.rasterizer.path.load(path, transform: CGAffineTransform(scale: scale), penRadius: pen.radius)
            workspace.rasterizer.stroke(on: canvas, with: pen)
        case .drawable, .layer: preconditionFailure("only paths have an ink")
        }
    }
}

extension PixelCanvas {
    @inline(__always)
    fileprivate func fillPrimitive(
        _ path: borrowing Path, transform: CGAffineTransform, _ color: UInt32, _ blendMode: GraphicsContext.BlendMode
    ) -> Bool {
        var canvas: PixelCanvas = self
        (canvas.ink, canvas.compositing) = (.color(color), blendMode.compositing)
        return canvas.fillPrimitive(path, transform: transform)
    }

    @inline(__always)
    fileprivate func fillPrimitive(_ path: borrowing Path, transform: CGAffineTransform) -> Bool {
        if let (center, radius) = path.circle(under: transform), radius < Self.largestDiscRadius {
            fillDisc(center: center, radius: radius)
        } else if let box: Extent = path.uprightRectangle(under: transform) {
            fillRectangle(from: SIMD2<Double>(box.minX, box.minY), to: SIMD2<Double>(box.maxX, box.maxY))
        } else {
            return false
        }
        return true
    }

    fileprivate func strokeCircle(_ path: Path, width: Double, transform: CGAffineTransform) -> Bool {
        guard case .ellipse(let rect) = path.storage, rect.size.width == rect.size.height else { return false }
        guard let (center, radius) = path.circle(under: transform) else { return false }
        let reach: Double = width * radius / rect.size.width.native
        guard radius - reach >= 1, radius + reach < Self.largestDiscRadius else { return false }
        fillDisc(center: center, radius: radius + reach, hole: radius - reach)
        return true
    }
}

extension Contours {
    fileprivate mutating func load(_ path: Path, transform: CGAffineTransform, penRadius: Double = 0) {
        removeAll(penRadius: penRadius)
        for element in path.elements {
            switch element {
            case .move(let point): move(to: transform.map(point))
            case .line(let point): addLine(to: transform.map(point))
            case .quadCurve(let end, let control): addQuadCurve(to: transform.map(end), control: transform.map(control))
            case .curve(let end, let first, let second):
                addCurve(to: transform.map(end), control1: transform.map(first), control2: transform.map(second))
            case .closeSubpath: close()
            }
        }
    }
}

extension Pen {
    fileprivate init(_ style: StrokeStyle, transform: CGAffineTransform, scale: Double) {
        self.init(radius: style.lineWidth.native * scale / 2)
        cap = style.lineCap == .butt ? .butt : style.lineCap == .round ? .round : .square
        join = style.lineJoin == .miter ? .miter : style.lineJoin == .round ? .round : .bevel
        miterLimit = style.drawnMiterLimit
        xAxis = SIMD2<Double>(transform.a.native, transform.b.native) / scale
        yAxis = SIMD2<Double>(transform.c.native, transform.d.native) / scale
        origin = SIMD2<Double>(transform.tx.native, transform.ty.native)
    }
}
