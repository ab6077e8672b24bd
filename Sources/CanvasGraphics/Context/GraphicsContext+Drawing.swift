import CanvasGeometry

extension GraphicsContext {
    public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
        if style.isAntialiased, fillAtOnce(path, with: shading, style: style) { return }
        submitFill(path, with: shading, style: style)
    }

    @inline(never)
    private func submitFill(_ path: Path, with shading: Shading, style: FillStyle) {
        guard let bounds: CGRect = path.controlBounds else { return warn(RenderLog.badNumber("a filled path")) }
        if shading.isIndirect {
            let shading: Shading = shading.resolved(covering: path.boundingRect, in: environment)
            guard shading.hasEffects else { return submitFill(path, with: shading, style: style) }
            return applyingEffects(of: shading) { $0.fill(path, with: $1, style: style) }
        }
        guard !path.isEmpty, let paint: Paint = checkedPaint(for: shading, bounds: path.boundingRect) else { return }
        submit(.fill(path, paint, style), bounds: bounds)
    }

    public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
        stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
    }

    /// A point that is not finite breaks the line there.
    public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
        let numbers: CGFloat = style.dash.reduce(style.lineWidth + style.dashPhase, +)
        guard numbers.isFinite, !style.miterLimit.isNaN else { return warn(RenderLog.badNumber("a stroke style")) }
        guard let bounds: CGRect = path.controlBounds else {
            warn("a stroked line was broken at a point that is NaN or infinite")
            let pieces: Path = path.splitAtNonFinitePoints()
            return pieces.controlBounds == nil ? () : stroke(pieces, with: shading, style: style)
        }
        guard style.lineWidth > 0, !path.isEmpty else { return }
        if strokeAtOnce(path, bounds: bounds, with: shading, style: style) { return }
        let shading: Shading = shading.resolved(covering: path.boundingRect, in: environment)
        if shading.hasEffects { return applyingEffects(of: shading) { $0.stroke(path, with: $1, style: style) } }
        guard let paint: Paint = checkedPaint(for: shading, bounds: path.boundingRect) else { return }
        submit(.stroke(path, paint, style), bounds: bounds)
    }

    /// Draws into a transparent layer, which then takes the opacity, blend mode, filters and clips as one drawing.
    public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
        submit(try makeLayer(content))
    }

    /// The shading with its colours fixed to this context's environment.
    public func resolve(_ shading: Shading) -> Shading {
        guard case .color(let color) = shading.storage, let resolved = resolve(color) else { return shading }
        return .color(Color(resolved))
    }

    func submit(_ text: TextDrawing) { submit(.text(text), checking: text.inkBounds) }

    func submit(_ image: PictureDrawing) { submit(.image(image), checking: image.rect) }

    /// A layer's commands are already placed on the page.
    func submit(_ layer: Layer) {
        if !layer.commands.isEmpty { submit(.layer(layer), extent: layer.extent, transform: .identity) }
    }

    private func submit(_ content: Command.Content, checking rect: CGRect) {
        guard let bounds: CGRect = Path(rect).controlBounds else {
            return warn(RenderLog.badNumber("the position of text or an image"))
        }
        submit(content, bounds: bounds)
    }

    func makeLayer(_ content: (inout GraphicsContext) throws -> Void) rethrows -> Layer {
        var values: Scope.Values = state
        values.visible = state.visible.neededBy(state.effects?.filters ?? [])
        values.effects = nil
        var inner: GraphicsContext = GraphicsContext(to: Destination(inside: destination), values)
        inner.transform = transform
        let own: Destination = inner.destination
        defer { own.close() }
        try content(&inner)
        return Layer(own.commands)
    }

    @inline(__always)
    func submit(_ content: consuming Command.Content, bounds: CGRect) {
        submit(content, extent: Extent(bounds), transform: pageTransform)
    }

    @inline(__always)
    func submit(_ content: consuming Command.Content, extent: Extent, transform: CGAffineTransform, stamp: UInt64 = 0) {
        guard transform.isFinite else { return warn(RenderLog.badNumber("the transform")) }
        guard !opacity.isNaN else { return warn(RenderLog.badNumber("the opacity")) }
        guard transform.isInvertible, opacity > 0 || blendMode != .normal else { return }
        destination.accept(
            Command(
                content: content, contentExtent: extent, transform: transform, opacity: min(max(opacity, 0), 1),
                blendMode: blendMode, effects: state.effects, stamp: stamp))
    }
}
