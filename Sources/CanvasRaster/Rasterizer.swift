/// Fills and strokes paths of any shape. It keeps its buffers from one draw to the next, so it belongs to one thread.
///
/// Coordinates must be finite. `transform` leads from the path to the canvas's pixels.
package struct Rasterizer: ~Copyable {
    private let painter: any PathPainter = loops.makePathPainter()

    package init() {}

    package mutating func fill(_ path: Path, transform: CGAffineTransform, isEvenOdd: Bool, on canvas: PixelCanvas) {
        painter.fill(path, transform: transform, isEvenOdd: isEvenOdd, on: canvas)
    }

    /// The area inside a path by the non-zero rule. Nil if it has none, or is too tangled.
    mutating func boundary(of path: Path, transform: CGAffineTransform) -> Boundary? {
        painter.boundary(of: path, transform: transform)
    }

    mutating func fill(_ boundary: Boundary, scale: Double, offset: SIMD2<Double>, on canvas: PixelCanvas) {
        painter.fill(boundary, scale: scale, offset: offset, on: canvas)
    }

    /// Draws a solid line, whatever the style's dashes.
    package mutating func stroke(_ path: Path, style: StrokeStyle, transform: CGAffineTransform, on canvas: PixelCanvas)
    {
        painter.stroke(path, style: style, transform: transform, on: canvas)
    }
}
