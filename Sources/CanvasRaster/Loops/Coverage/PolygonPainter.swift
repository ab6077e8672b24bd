/// Flattens or outlines a path, untangles it if it may overlap itself, and paints its area.
final class PolygonPainter: PathPainter {
    @exclusivity(unchecked) private var centerLines: CenterLines = CenterLines()
    @exclusivity(unchecked) private var polygon: Polygon = Polygon()
    @exclusivity(unchecked) private var edges: EdgeList = EdgeList()
    @exclusivity(unchecked) private var untangler: Untangler = Untangler()
    @exclusivity(unchecked) private var cells: AreaCells = AreaCells()
    @exclusivity(unchecked) private var grid: WindingGrid = WindingGrid()

    func fill(_ path: Path, transform: CGAffineTransform, isEvenOdd: Bool, on canvas: borrowing PixelCanvas) {
        polygon.removeAll()
        polygon.add(path, transform: transform)
        paint(on: canvas, isEvenOdd: isEvenOdd)
    }

    func stroke(_ path: Path, style: StrokeStyle, transform: CGAffineTransform, on canvas: borrowing PixelCanvas) {
        // The pen is round in user space, so the outline is made there, at the size it has on the canvas.
        let scale: CGFloat = CGFloat(transform.largestScale)
        let nib: Nib = Nib(style, scale: scale.native)
        guard nib.radius > 1e-6 else { return }
        centerLines.removeAll(penRadius: nib.radius)
        centerLines.add(path, transform: CGAffineTransform(scaleX: scale, y: scale))
        polygon.removeAll()
        withUnsafeMutablePointer(to: &polygon) { outline in
            var stroker: Stroker = Stroker(
                nib: nib, toPixels: transform.scaledBy(x: 1 / scale, y: 1 / scale), outline: outline)
            stroker.trace(centerLines)
        }
        paint(on: canvas, isEvenOdd: false)
    }

    private func paint(on canvas: borrowing PixelCanvas, isEvenOdd: Bool) {
        let (low, high): (SIMD2<Double>, SIMD2<Double>) = polygon.bounds
        let (first, last): (SIMD2<Double>, SIMD2<Double>) = (
            low.atLeast(canvas.clip.low), high.atMost(canvas.clip.high)
        )
        // Callers cut vast paths down. Past this size, single precision could not tell rows apart.
        guard first.x < last.x, first.y < last.y, high.x - low.x < 0x1p20, high.y - low.y < 0x1p20 else { return }
        let place: PolygonPlace = PolygonPlace(
            area: PixelRect(low: first, high: last), cornerX: Int(low.x + 0x1p21) - 1 << 21,
            cornerY: Int(low.y + 0x1p21) - 1 << 21)
        canvas.pixels.prefetch(place.area)
        let corner: SIMD2<Double> = SIMD2(Double(place.cornerX), Double(place.cornerY))
        let size: Double = max(high.x - corner.x, high.y - corner.y)
        if polygon.contours.count > 32 { polygon.sortContours(corner: corner, size: size) }
        edges.load(polygon, corner: corner, size: size)
        if edges.count > 3, polygon.contours.count > 1 || !edges.isStarShaped {
            // The choice looks at the whole polygon, so that it is the same under every clip.
            let budget: Int = WindingGrid.cost(of: edges, size: high - low)
            guard untangler.untangle(&edges, of: polygon, isEvenOdd: isEvenOdd, budget: budget) else {
                return canvas.paint(Tangle(painter: self, place: place, isEvenOdd: isEvenOdd))
            }
        }
        canvas.paint(Area(painter: self, place: place))
    }

    private struct Area: Mark {
        unowned(unsafe) let painter: PolygonPainter
        let place: PolygonPlace

        var area: PixelRect { place.area }

        @inline(__always)
        func paint(with brush: some Brush) { painter.cells.paint(painter.edges, at: place, with: brush) }
    }

    private struct Tangle: Mark {
        unowned(unsafe) let painter: PolygonPainter
        let place: PolygonPlace
        let isEvenOdd: Bool

        var area: PixelRect { place.area }

        func paint(with brush: some Brush) {
            painter.grid.paint(painter.edges, at: place, isEvenOdd: isEvenOdd, with: brush)
        }
    }
}
