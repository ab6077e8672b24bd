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
        let capsLength: Double = nib.cap == .butt ? 0 : 2.2 * nib.radius
        paint(on: canvas, isEvenOdd: false, isSimple: centerLines.areInSingleFile(gap: capsLength))
    }

    func boundary(of path: Path, transform: CGAffineTransform) -> Boundary? {
        polygon.removeAll()
        polygon.add(path, transform: transform)
        let (low, high): (SIMD2<Double>, SIMD2<Double>) = polygon.bounds
        guard low.x < high.x, low.y < high.y, loadEdges(from: low, to: high, isEvenOdd: false) else { return nil }
        return Boundary(numbers: edges.numbers, edgeCount: edges.count, corner: low.floored, low: low, high: high)
    }

    func fill(_ boundary: Boundary, scale: Double, offset: SIMD2<Double>, on canvas: borrowing PixelCanvas) {
        let (offset, low) = (offset.steadied, (boundary.low * scale + offset).steadied)
        guard let place = PolygonPlace(low: low, high: (boundary.high * scale + offset).steadied, on: canvas) else {
            return
        }
        edges.load(boundary, scale: scale, shift: boundary.corner * scale + (offset - low.floored))
        canvas.paint(Area(painter: self, place: place))
    }

    /// `isSimple` tells that the contours wind one way, and overlap neither themselves nor each other.
    private func paint(on canvas: borrowing PixelCanvas, isEvenOdd: Bool, isSimple: Bool = false) {
        let (low, high): (SIMD2<Double>, SIMD2<Double>) = polygon.bounds
        guard let place: PolygonPlace = PolygonPlace(low: low, high: high, on: canvas) else { return }
        if loadEdges(from: low, to: high, isEvenOdd: isEvenOdd, isSimple: isSimple) {
            canvas.paint(Area(painter: self, place: place))
        } else {
            canvas.paint(Tangle(painter: self, place: place, isEvenOdd: isEvenOdd))
        }
    }

    /// Takes the sides of the polygon, which has these corners. Returns whether they have been untangled.
    @inline(__always)
    private func loadEdges(from low: SIMD2<Double>, to high: SIMD2<Double>, isEvenOdd: Bool, isSimple: Bool = false)
        -> Bool
    {
        let corner: SIMD2<Double> = low.floored
        let size: Double = max(high.x - corner.x, high.y - corner.y)
        if polygon.contours.count > 32, !isSimple { polygon.sortContours(corner: corner, size: size) }
        edges.load(polygon, corner: corner, size: size)
        guard !isSimple, edges.count > 3, polygon.contours.count > 1 || !edges.isStarShaped else { return true }
        // The choice looks at the whole polygon, so that it is the same under every clip.
        let budget: Int = WindingGrid.cost(of: edges, size: high - low)
        return untangler.untangle(&edges, of: polygon, isEvenOdd: isEvenOdd, budget: budget)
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
