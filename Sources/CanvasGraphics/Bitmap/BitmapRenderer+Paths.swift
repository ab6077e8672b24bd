import CanvasGeometry
import CanvasRaster

/// Draws paths on pixels without Cairo.
extension BitmapRenderer {
    /// Draws a fill or a stroke with its opacity and blend mode, or returns false for any other content.
    func drawPath(_ command: Command, transform: CGAffineTransform, on canvas: PixelCanvas) -> Bool {
        var canvas: PixelCanvas = canvas
        var tiled: BitmapRenderer?
        defer { withExtendedLifetime(tiled) {} }
        switch command.paint {
        case .solid(let color): canvas.use(.color(color.components(opacity: command.opacity)), as: command)
        case .gradient(let gradient):
            let extent: Extent = command.inkExtent.applying(base)
            let ink = workspace.gradientTables.ink(for: gradient, transform: transform, shapeExtent: extent)
            canvas.use(ink, as: command)
        case .tiles(let tiles):
            let layer: BitmapRenderer = layer(of: tiles, as: command, covering: canvas.clip)
            tiled = layer
            canvas.use(.image(layer.overlay), as: command)
            canvas.opacity = UInt32(command.opacity * tiles.opacity * 255 + 0.5)
        case .backdrop, nil: return false
        }
        let content: Command.Content = area.tamedStroke(command, transform: transform, expandsDashes: true)
        if case .fill(let path, _, let style) = content, !style.isAntialiased {
            if let box: Extent = path.uprightRectangle(under: transform) {
                canvas.fillAliased(box)
            } else {
                let safe: (path: Path, transform: CGAffineTransform) = area.tamed(path, transform: transform)
                canvas.fillAliased(safe.path, transform: safe.transform, isEvenOdd: style.isEOFilled)
            }
        } else if case .fill(let path, _, let style) = content, !canvas.fillPrimitive(path, transform: transform) {
            let safe: (path: Path, transform: CGAffineTransform) = area.tamed(path, transform: transform)
            workspace.rasterizer.fill(safe.path, transform: safe.transform, isEvenOdd: style.isEOFilled, on: canvas)
        } else if case .stroke(let path, _, let style) = content,
            !canvas.strokeCircle(path, width: style.lineWidth.native, transform: transform)
        {
            workspace.rasterizer.stroke(path, style: style, transform: transform, on: canvas)
        }
        return true
    }
}

extension PixelCanvas {
    @inline(__always)
    func fillPrimitive(_ path: borrowing Path, transform: CGAffineTransform) -> Bool {
        if let (center, radius) = path.circle(under: transform), radius < Self.largestDiscRadius {
            fillDisc(center: center, radius: radius)
        } else if let box: Extent = path.uprightRectangle(under: transform) {
            fillRectangle(from: SIMD2<Double>(box.minX, box.minY), to: SIMD2<Double>(box.maxX, box.maxY))
        } else {
            return false
        }
        return true
    }

    func strokeCircle(_ path: Path, width: Double, transform: CGAffineTransform) -> Bool {
        guard case .ellipse(let rect) = path.storage, rect.size.width == rect.size.height else { return false }
        guard let (center, radius) = path.circle(under: transform) else { return false }
        let reach: Double = width * radius / rect.size.width.native
        guard radius - reach >= 1, radius + reach < Self.largestDiscRadius else { return false }
        fillDisc(center: center, radius: radius + reach, hole: radius - reach)
        return true
    }
}
