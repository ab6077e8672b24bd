import CanvasRaster

/// Paints a mesh gradient into a small bitmap. Its colours change so gradually that enlarging it loses little.
struct MeshPicture {
    private struct Vertex {
        var x: Float
        var y: Float
        /// Premultiplied, in encoded sRGB.
        let color: SIMD4<Float>
    }

    private static let longestSide: CGFloat = 384
    /// How many pixels are painted beyond each edge, so that smoothing does not reach round to the opposite one.
    private static let margin: Int = 2

    private let mesh: MeshGradient
    private let places: [SIMD4<Float>]
    private let colors: [SIMD4<Float>]
    private let background: UInt32

    init(_ mesh: MeshGradient, in environment: EnvironmentValues) throws {
        let count: (partialValue: Int, overflow: Bool) = mesh.width.multipliedReportingOverflow(by: mesh.height)
        guard min(mesh.width, mesh.height) >= 2, !count.overflow, mesh.points.count == count.partialValue,
            mesh.colors.count == count.partialValue
        else {
            throw RenderError(
                "a \(mesh.width)x\(mesh.height) MeshGradient has \(mesh.points.count) points and \(mesh.colors.count) "
                    + "colours; give it one of each for every place in a grid of at least 2x2")
        }
        self.mesh = mesh
        places = mesh.points.map { SIMD4($0.x, $0.y, 0, 0) }
        colors = try mesh.colors.map { try $0.checkedResolve(in: environment).coordinates(in: mesh.colorSpace) }
        background = try mesh.background.checkedResolve(in: environment).pixel()
    }

    func shading(covering bounds: CGRect, scale: CGFloat) -> GraphicsContext.Shading {
        let pixel: CGFloat = max(max(bounds.width, bounds.height) / Self.longestSide, 1 / scale)
        let size: SIMD2<Float> = SIMD2(Float(bounds.width / pixel), Float(bounds.height / pixel))
        guard size.min() > 0, size.sum().isFinite else { return .color(.clear) }
        let (width, height): (Int, Int) = (Int(size.x.rounded(.up)), Int(size.y.rounded(.up)))
        let bitmap: Bitmap = Bitmap(width: width + 2 * Self.margin, height: height + 2 * Self.margin) { pixels in
            pixels.fill(with: background)
            paint(pixels, size: size)
        }
        let corner: CGPoint = bounds.insetBy(dx: -CGFloat(Self.margin) * pixel, dy: -CGFloat(Self.margin) * pixel)
            .origin
        return .tiledImage(Image(bitmap), origin: corner, scale: pixel)
    }

    private func paint(_ pixels: PixelBuffer, size: SIMD2<Float>) {
        // Each cell is cut into enough triangles for its curves to look smooth.
        let steps: Int = max(48 / (max(mesh.width, mesh.height) - 1), 1)
        func stretched(_ unit: Float, over length: Float, of count: Int) -> Float {
            // A point on the edge of the unit square goes to the edge of the margin.
            abs(unit) < 1e-5 ? 0 : abs(unit - 1) < 1e-5 ? Float(count) : unit * length + Float(Self.margin)
        }
        var above: [Vertex] = []
        for row: Int in 0...(mesh.height - 1) * steps {
            let line: [Vertex] = (0...(mesh.width - 1) * steps).map { (column: Int) in
                var point: Vertex = vertex(at: SIMD2(Float(column), Float(row)) / Float(steps))
                point.x = stretched(point.x, over: size.x, of: pixels.width)
                point.y = stretched(point.y, over: size.y, of: pixels.height)
                return point
            }
            for column: Int in above.indices.dropLast() {
                Self.fill(above[column], above[column + 1], line[column], in: pixels)
                Self.fill(above[column + 1], line[column + 1], line[column], in: pixels)
            }
            above = line
        }
    }

    private func vertex(at place: SIMD2<Float>) -> Vertex {
        let point: SIMD4<Float> = sample(places, at: place, isSmooth: true)
        let mixed: SIMD4<Float> = sample(colors, at: place, isSmooth: mesh.smoothsColors)
        let color: SIMD4<Float> = Color.Resolved(coordinates: mixed, in: mesh.colorSpace).coordinates(in: .device)
        return Vertex(x: point.x, y: point.y, color: color)
    }

    private func sample(_ grid: [SIMD4<Float>], at place: SIMD2<Float>, isSmooth: Bool) -> SIMD4<Float> {
        Self.interpolate(at: place.y, count: mesh.height, isSmooth: isSmooth) { (row: Int) in
            Self.interpolate(at: place.x, count: mesh.width, isSmooth: isSmooth) { grid[row * mesh.width + $0] }
        }
    }

    /// A Catmull–Rom spline through the values, or else straight lines.
    private static func interpolate(at place: Float, count: Int, isSmooth: Bool, _ value: (Int) -> SIMD4<Float>)
        -> SIMD4<Float>
    {
        let index: Int = min(Int(place), count - 2)
        let gone: Float = place - Float(index)
        let start: SIMD4<Float> = value(index)
        let change: SIMD4<Float> = value(index + 1) - start
        let straight: SIMD4<Float> = start + change * gone
        guard isSmooth else { return straight }
        let early: SIMD4<Float> = index > 0 ? start - value(index - 1) - change : .zero
        let late: SIMD4<Float> = index + 2 < count ? value(index + 2) - start - 2 * change : .zero
        let bend: SIMD4<Float> = early * (1 - gone) - late * gone
        return straight + bend * (gone * (1 - gone) / 2)
    }

    private static func fill(_ first: Vertex, _ second: Vertex, _ third: Vertex, in pixels: PixelBuffer) {
        let (secondX, secondY): (Float, Float) = (second.x - first.x, second.y - first.y)
        let (thirdX, thirdY): (Float, Float) = (third.x - first.x, third.y - first.y)
        let area: Float = secondX * thirdY - secondY * thirdX
        guard area != 0, area.isFinite else { return }
        func span(_ one: Float, _ two: Float, _ three: Float, count: Int) -> Range<Int> {
            func clamped(_ place: Float) -> Int { Int(min(max(place, 0), Float(count))) }
            return clamped(min(one, two, three) + 0.499)..<clamped(max(one, two, three) + 0.501)
        }
        let (towardsSecond, towardsThird): (SIMD4<Float>, SIMD4<Float>) =
            (second.color - first.color, third.color - first.color)
        let columns: Range<Int> = span(first.x, second.x, third.x, count: pixels.width)
        for y: Int in span(first.y, second.y, third.y, count: pixels.height) {
            for x: Int in columns {
                let (right, down): (Float, Float) = (Float(x) + 0.5 - first.x, Float(y) + 0.5 - first.y)
                let secondShare: Float = (right * thirdY - down * thirdX) / area
                let thirdShare: Float = (down * secondX - right * secondY) / area
                // The allowance keeps rounding from leaving a gap between neighbours.
                guard min(secondShare, thirdShare, 1 - secondShare - thirdShare) > -1e-3 else { continue }
                let color: SIMD4<Float> = first.color + towardsSecond * secondShare + towardsThird * thirdShare
                pixels.row(y)[x] = Color.Resolved(coordinates: color, in: .device).pixel()
            }
        }
    }
}
