import CanvasGeometry
import CanvasRaster

extension BitmapRenderer {
    func draw(_ image: PictureDrawing, as command: Command) {
        guard let placement = image.placement(under: command.transform.concatenating(base)) else { return }
        let shown: Picture = image.interpolation == .none ? image.picture : image.picture.reduced(for: placement)
        let toSource: CGAffineTransform = placement.inverted().concatenating(
            CGAffineTransform(scaleX: shown.size.x, y: shown.size.y))
        let (area, opacity): (PixelRect, Double) = (
            command.inkExtent.applying(base).pixels.intersection(limit), command.opacity
        )
        shown.bitmap.withPixels { pixels in
            var sampler: ImageSampler = ImageSampler(pixels, toSource: toSource)
            sampler.filter = image.interpolation == .none ? .nearest : image.interpolation == .high ? .cubic : .bilinear
            sampler.isAntialiased = image.isAntialiased
            sampler.tint = image.tint?.pixel()
            sampler.opacity = UInt32(opacity * 255 + 0.5)
            sampler.paint(on: canvas, area: area)
        }
    }

    /// A command's tiles over at least `area`.
    ///
    /// Cairo steps through a picture from the corner of what it paints, so it is given the cells of a fixed grid.
    func layer(of tiles: Tiles, as command: Command, covering area: PixelRect) -> BitmapRenderer {
        let (width, height): (Int, Int) = (512, 64)
        let whole: PixelRect = command.inkExtent.applying(base).pixels.intersection(bounds)
        let (left, top): (Int, Int) = (area.minX / width * width, area.minY / height * height)
        let region: PixelRect = whole.intersection(
            PixelRect(
                minX: left, minY: top, maxX: (area.maxX + width - 1) / width * width,
                maxY: (area.maxY + height - 1) / height * height))
        let layer: BitmapRenderer = workspace.makeLayer(region, base: base)
        for y in stride(from: top, to: area.maxY, by: height) {
            for x in stride(from: left, to: area.maxX, by: width) {
                let cell: PixelRect = PixelRect(width: width, height: height).offset(x: x, y: y).intersection(region)
                CairoBackend(
                    pixels: layer.pixels.cropped(to: cell.offset(x: -region.minX, y: -region.minY)), owner: layer,
                    base: base.moved(x: -Double(cell.minX), y: -Double(cell.minY))
                ).paint(tiles, transform: command.transform)
            }
        }
        return layer
    }

    /// Fills a clear layer with other pixels, smoothly enlarged. `toSource` maps those of its frame to them.
    func enlarge(_ source: PixelBuffer, toSource: CGAffineTransform) {
        var sampler: ImageSampler = ImageSampler(source, toSource: toSource)
        sampler.isAntialiased = false
        sampler.paint(on: canvas, area: limit)
    }
}
