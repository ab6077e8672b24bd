import CanvasGeometry
import CanvasRaster

extension GraphicsContext {
    public func resolve(_ image: Image) -> ResolvedImage {
        let resolved: ResolvedImage = image.resolved(in: environment)
        if let failure = resolved.failure { fail(failure) }
        return resolved
    }

    public func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) {
        if !isDiscarding { draw(resolve(image), at: point, anchor: anchor) }
    }

    public func draw(_ image: Image, in rect: CGRect, style: FillStyle = FillStyle()) {
        if !isDiscarding { draw(resolve(image), in: rect, style: style) }
    }

    public func draw(_ image: ResolvedImage, at point: CGPoint, anchor: UnitPoint = .center) {
        let (width, height): (CGFloat, CGFloat) = (image.size.width, image.size.height)
        draw(
            image,
            in: CGRect(
                inlineX: point.x - anchor.x * width, y: point.y - anchor.y * height, width: width, height: height))
    }

    public func draw(_ image: ResolvedImage, in rect: CGRect, style: FillStyle = FillStyle()) {
        if let failure = image.failure { return fail(failure) }
        guard let rect = Path(rect).controlBounds else { return warn(RenderLog.badNumber("the position of an image")) }
        guard rect.size.width > 0, rect.size.height > 0, !isDiscarding else { return }

        let isSliced: Bool = image.options.resizing.map { $0.mode == .tile || $0.capInsets != EdgeInsets() } ?? false
        let paint: Paint? = image.shading.map { self.paint(for: $0, bounds: rect) }
        let tint: Color.Resolved? = if case .solid(let color) = paint { color } else { nil }
        if !isSliced, let picture = image.picture, paint == nil || tint != nil {
            return submit(
                PictureDrawing(
                    picture: picture, inkBounds: rect, interpolation: image.options.interpolation ?? .medium,
                    isAntialiased: style.isAntialiased && image.options.isAntialiased ?? true, tint: tint))
        }
        drawLayer { layer in
            if let shading = image.shading {
                var plain: ResolvedImage = image
                plain.shading = nil
                layer.clipToLayer { mask in
                    // The shading alone decides the colour and the opacity, so a closure must not fade it again.
                    mask.environment.foregroundStyle = nil
                    mask.draw(plain, in: rect, style: style)
                }
                let outset: CGFloat = -1 / max(pageTransform.largestScale, 1e-9)
                layer.fill(
                    Path(rect.insetBy(dx: outset, dy: outset)), with: shading.resolved(covering: rect, in: environment))
            } else if isSliced {
                layer.drawSlices(of: image, in: rect)
            } else if case .drawn(let drawn) = image.content {
                drawn.draw(in: layer, rect: rect)
            }
        }
    }

    /// Draws the corners at their own size, and stretches or tiles the edges and the middle between them.
    private func drawSlices(of image: ResolvedImage, in rect: CGRect) {
        guard let resizing = image.options.resizing else { return }
        let picture: Picture
        do {
            picture = try image.rasterized(scale: 2 * environment.displayScale, colorScheme: environment.colorScheme)
        } catch {
            return fail(error)
        }
        let insets: EdgeInsets = resizing.capInsets
        let columns: [ImageSlice] = ImageSlice.cut(
            picture.bitmap.width, points: image.size.width, caps: (insets.leading, insets.trailing),
            over: rect.minX...rect.maxX)
        let rows: [ImageSlice] = ImageSlice.cut(
            picture.bitmap.height, points: image.size.height, caps: (insets.top, insets.bottom),
            over: rect.minY...rect.maxY)
        let interpolation: Image.Interpolation = image.options.interpolation ?? .medium
        for row in rows {
            for column in columns {
                let part: Picture = picture.cropped(
                    to: PixelRect(
                        minX: column.pixels.lowerBound, minY: row.pixels.lowerBound, maxX: column.pixels.upperBound,
                        maxY: row.pixels.upperBound))
                let area: CGRect = CGRect(x: column.start, y: row.start, width: column.length, height: row.length)
                // Antialiased edges would leave seams between the parts.
                if resizing.mode == .tile {
                    let tile: CGRect = CGRect(
                        origin: area.origin, size: CGSize(width: column.period, height: row.period))
                    let source: PictureSource = PictureSource(
                        picture: part, placement: CGAffineTransform(unitSquareTo: tile), interpolation: interpolation,
                        repeats: true)
                    fill(Path(area), with: Shading(.pattern(source, opacity: 1)), style: FillStyle(antialiased: false))
                } else {
                    submit(
                        PictureDrawing(
                            picture: part, inkBounds: area, interpolation: interpolation, isAntialiased: false))
                }
            }
        }
    }
}

/// A cap or the middle of a resizable image, along one axis.
private struct ImageSlice {
    let pixels: Range<Int>
    let start: CGFloat
    let length: CGFloat
    /// The length of one tile.
    let period: CGFloat

    /// Caps leave at least one pixel between them, and shrink if there is no room for both.
    static func cut(_ count: Int, points: CGFloat, caps: (CGFloat, CGFloat), over span: ClosedRange<CGFloat>)
        -> [ImageSlice]
    {
        let pixel: CGFloat = points / CGFloat(count)
        func whole(_ cap: CGFloat, atMost limit: Int) -> Int {
            cap > 0 ? Int(min((cap / pixel).rounded(), CGFloat(limit))) : 0
        }
        let first: Int = whole(caps.0, atMost: count - 1)
        let last: Int = whole(caps.1, atMost: count - 1 - first)
        let room: CGFloat = span.upperBound - span.lowerBound
        let capPixel: CGFloat = min(pixel, room / CGFloat(max(first + last, 1)))
        let (head, tail): (CGFloat, CGFloat) = (CGFloat(first) * capPixel, CGFloat(last) * capPixel)
        let middle: Range<Int> = first..<(count - last)
        return [
            ImageSlice(pixels: 0..<first, start: span.lowerBound, length: head, period: head),
            ImageSlice(
                pixels: middle, start: span.lowerBound + head, length: room - head - tail,
                period: CGFloat(middle.count) * pixel),
            ImageSlice(pixels: (count - last)..<count, start: span.upperBound - tail, length: tail, period: tail),
        ].filter { $0.length > 0 }
    }
}

extension PictureSource: PatternShading {
    func source(in environment: EnvironmentValues) -> any PatternSource { self }
}
