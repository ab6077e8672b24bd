import CanvasGeometry
import CanvasRaster

extension GraphicsContext {
    /// Draws the corners at their own size, and stretches or tiles the edges and the middle between them.
    ///
    /// Antialiased parts would leave seams. So they are not, and they overflow a clip that makes the outer edge smooth.
    mutating func drawSlices(of image: ResolvedImage, in rect: CGRect) {
        guard let resizing = image.options.resizing else { return }
        let picture: Picture
        let warnings: [RenderWarning]
        do {
            (picture, warnings) = try image.rasterized(scale: 2 * environment.displayScale, in: environment)
        } catch {
            return fail(error)
        }
        for warning: RenderWarning in warnings { warn(warning.message) }
        clip(to: Path(rect))
        let toPage: CGAffineTransform = pageTransform
        let pixel: CGFloat = toPage.largestScale / abs(toPage.determinant.native) / environment.displayScale
        let overflow: CGFloat = pixel.isFinite ? 1.5 * max(pixel, 1) : 0
        let insets: EdgeInsets = resizing.capInsets
        let columns: [ImageSlice] = ImageSlice.cut(
            picture.width, points: image.size.width, caps: (insets.leading, insets.trailing),
            center: resizing.center?.width,
            over: rect.minX...rect.maxX
        ).overflowing(by: overflow, tiles: resizing.mode == .tile)
        let rows: [ImageSlice] = ImageSlice.cut(
            picture.height, points: image.size.height, caps: (insets.top, insets.bottom),
            center: resizing.center?.height,
            over: rect.minY...rect.maxY
        ).overflowing(by: overflow, tiles: resizing.mode == .tile)
        let interpolation: Image.Interpolation = image.options.interpolation ?? .medium
        for row in rows {
            for column in columns {
                let part: Picture = picture.cropped(
                    to: PixelRect(
                        minX: column.pixels.lowerBound, minY: row.pixels.lowerBound, maxX: column.pixels.upperBound,
                        maxY: row.pixels.upperBound))
                let area: CGRect = CGRect(x: column.start, y: row.start, width: column.length, height: row.length)
                if resizing.mode == .tile {
                    let tile: CGRect = CGRect(
                        origin: area.origin, size: CGSize(width: column.period, height: row.period))
                    let tiles: Tiles = Tiles(
                        picture: part, placement: CGAffineTransform(unitSquareTo: tile), interpolation: interpolation)
                    submit(.fill(Path(area), .tiles(tiles), FillStyle(antialiased: false)), bounds: area)
                } else {
                    submit(
                        PictureDrawing(
                            picture: part, rect: area, interpolation: interpolation, isAntialiased: false))
                }
            }
        }
    }
}

/// A cap or the middle of a resizable image, along one axis.
private struct ImageSlice {
    let pixels: Range<Int>
    let start: CGFloat
    var length: CGFloat
    /// The length of one tile.
    let period: CGFloat

    /// Caps leave at least one pixel between them, and shrink if there is no room for both. `center` is as in `Resizing`.
    static func cut(
        _ count: Int, points: CGFloat, caps: (CGFloat, CGFloat), center: CGFloat?, over span: ClosedRange<CGFloat>
    )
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
        let between: Int = count - last - first
        let middle: Range<Int> =
            first..<first + (center ?? 0 > 0 ? max(whole(center ?? 0, atMost: between), 1) : between)
        return [
            ImageSlice(pixels: 0..<first, start: span.lowerBound, length: head, period: head),
            ImageSlice(
                pixels: middle, start: span.lowerBound + head, length: room - head - tail,
                period: center == 0 ? room - head - tail : CGFloat(middle.count) * pixel),
            ImageSlice(pixels: (count - last)..<count, start: span.upperBound - tail, length: tail, period: tail),
        ].filter { $0.length > 0 }
    }
}

extension [ImageSlice] {
    /// The slices with the outermost pixels carried on outwards. Tiles that end anywhere carry on as tiles.
    fileprivate func overflowing(by length: CGFloat, tiles: Bool) -> [ImageSlice] {
        guard let first, let last, length > 0 else { return self }
        func edge(_ pixel: Int, from start: CGFloat) -> ImageSlice {
            ImageSlice(pixels: pixel..<(pixel + 1), start: start, length: length, period: length)
        }

        var slices: [ImageSlice] = [edge(first.pixels.lowerBound, from: first.start - length)] + self
        if tiles, last.period != last.length {
            slices[count].length += length
        } else {
            slices.append(edge(last.pixels.upperBound - 1, from: last.start + last.length))
        }
        return slices
    }
}
