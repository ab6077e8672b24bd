import CanvasGeometry
import CanvasRaster

/// What a page's renderer and those of its layers share. A thread keeps one, with its buffers, from page to page.
final class Workspace {
    @exclusivity(unchecked) var rasterizer: Rasterizer = Rasterizer()
    let gradientTables: GradientTables = GradientTables()
    let backend: RenderBackend
    /// In points.
    let page: Extent
    var log: RenderLog

    init(_ setup: PageSetup, log: RenderLog = RenderLog()) {
        (backend, page, self.log) = (setup.backend, setup.extent, log)
    }

    /// A clear bitmap for a region of the space that `base` maps the page to. By default that is its frame too.
    func makeLayer(_ region: PixelRect, frame: PixelRect? = nil, base: CGAffineTransform) -> BitmapRenderer {
        let storage: PixelStorage = PixelStorage(width: region.width, height: region.height)
        return BitmapRenderer(
            storage, pixels: storage.pixels, region: region, frame: frame ?? region, base: base, background: 0,
            workspace: self)
    }
}
