import CanvasGeometry
import CanvasRaster

/// Paints a path in a fixed colour straight onto a frame, or returns false.
///
/// For a small shape, making a command would cost as much as painting it.
extension GraphicsContext {
    @inline(__always)
    func fillAtOnce(_ path: Path, with shading: Shading, style: FillStyle) -> Bool {
        paintAtOnce(with: shading) { target, canvas, transform in
            if canvas.fillPrimitive(path, transform: transform) { return true }
            guard !path.isEmpty, let bounds: CGRect = path.controlBounds else { return false }
            return target.fillFlat(path, extent: Extent(bounds), style: style, transform: transform, on: canvas)
        } note: {
            $0.add(path, style: style)
        }
    }

    @inline(__always)
    func strokeAtOnce(_ path: Path, bounds: CGRect, with shading: Shading, style: StrokeStyle) -> Bool {
        paintAtOnce(with: shading) { target, canvas, transform in
            target.strokeFlat(path, extent: Extent(bounds), style: style, transform: transform, on: canvas)
        } note: {
            $0.add(path, style: style)
        }
    }

    @inline(__always)
    private func paintAtOnce(
        with shading: Shading, _ paint: (BitmapRenderer, borrowing PixelCanvas, CGAffineTransform) -> Bool,
        note: (CommandDigest) -> Void
    ) -> Bool {
        guard case .color(let color) = shading.storage, color.lookup == nil, scope.values.effects == nil else {
            return false
        }
        guard let renderer: Unmanaged<BitmapRenderer> = scope.destination.quickRenderer else { return false }
        let resolved: Color.Resolved = color.value(for: scope.values.environment.colorScheme)
        let isPainted: Bool = renderer._withUnsafeGuaranteedRef { target in
            let toPixels: CGAffineTransform = pageTransform.concatenating(target.base)
            guard target.isSettled, resolved.isFinite, opacity > 0, opacity <= 1, toPixels.isInvertible else {
                return false
            }
            var canvas: PixelCanvas = target.canvas
            (canvas.ink, canvas.compositing) = (.color(resolved.components(opacity: opacity)), blendMode.compositing)
            return paint(target, canvas, toPixels)
        }
        if isPainted, let digest: CommandDigest = scope.destination.digest {
            note(digest)
            digest.endPath(color: resolved, transform: pageTransform, opacity: opacity, blendMode: blendMode)
        }
        return isPainted
    }
}

/// The short way for a path that needs no cutting or dashing. Each returns false for any other.
extension BitmapRenderer {
    /// Draws an antialiased path in one colour or a gradient.
    @inline(__always)
    func drawQuickly(_ command: Command, on canvas: PixelCanvas) -> Bool {
        var canvas: PixelCanvas = canvas
        let (extent, transform) = (command.contentExtent, command.transform.concatenating(base))
        let (opacity, isStamped) = (command.opacity, command.stamp != 0 && isStamped(command))
        canvas.use(canvas.ink, as: command)
        @inline(__always)
        func use(_ paint: Paint, reach: Double) -> Bool {
            switch paint {
            case .solid(let color): canvas.ink = .color(color.components(opacity: opacity))
            case .gradient(let gradient):
                let shape: Extent = extent.expanded(by: reach).applying(transform)
                guard shape.magnitude <= VisibleArea.safeCoordinate, !shape.intersection(Extent(canvas.clip)).isEmpty
                else { return false }
                canvas.ink = workspace.gradientTables.ink(for: gradient, transform: transform, shapeExtent: shape)
            case .tiles, .backdrop: return false
            }
            return true
        }
        switch command.content {
        case .fill(let path, let paint, let style):
            guard style.isAntialiased || path.uprightRectangle(under: transform)?.liesOnPixelEdges == true, !isStamped,
                use(paint, reach: 0)
            else { return false }
            return canvas.fillPrimitive(path, transform: transform)
                || fillFlat(path, extent: extent, style: style, transform: transform, on: canvas)
        case .stroke(let path, let paint, let style):
            return use(paint, reach: style.reach)
                && strokeFlat(path, extent: extent, style: style, transform: transform, on: canvas)
        case .text, .image, .layer, .raw: return false
        }
    }

    @inline(__always)
    fileprivate func fillFlat(
        _ path: Path, extent: Extent, style: FillStyle, transform: CGAffineTransform, on canvas: PixelCanvas
    ) -> Bool {
        let ink: Extent = extent.applying(transform)
        guard ink.magnitude <= VisibleArea.safeCoordinate else { return false }
        if ink.intersection(Extent(canvas.clip)).isEmpty { return true }
        workspace.rasterizer.fill(path, transform: transform, isEvenOdd: style.isEOFilled, on: canvas)
        return true
    }

    @inline(__always)
    fileprivate func strokeFlat(
        _ path: Path, extent: Extent, style: StrokeStyle, transform: CGAffineTransform, on canvas: PixelCanvas
    ) -> Bool {
        let ink: Extent = extent.expanded(by: style.reach).applying(transform)
        guard style.dash.isEmpty, ink.magnitude <= VisibleArea.safeCoordinate else { return false }
        if ink.expanded(by: 1).intersection(Extent(canvas.clip)).isEmpty { return true }
        if !canvas.strokeCircle(path, width: style.lineWidth.native, transform: transform) {
            workspace.rasterizer.stroke(path, style: style, transform: transform, on: canvas)
        }
        return true
    }
}

extension Extent {
    /// Whether a rectangle here looks the same with antialiasing and without.
    fileprivate var liesOnPixelEdges: Bool {
        let edges: SIMD4<Double> = SIMD4(minX, minY, maxX, maxY)
        let error: SIMD4<Double> = edges - edges.rounded(.toNearestOrEven)
        return (error * error).sum() < 1e-10
    }
}
