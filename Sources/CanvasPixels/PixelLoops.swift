/// The loops that are compiled once for each vector width. CanvasRaster chooses a copy, and documents these calls.
package protocol PixelLoops: SendableMetatype {
    static func makePathPainter() -> any PathPainter

    static func fillClip(of canvas: borrowing PixelCanvas)
    static func fillRectangle(from corner: SIMD2<Double>, to opposite: SIMD2<Double>, on canvas: borrowing PixelCanvas)
    static func fillDisc(center: SIMD2<Double>, radius: Double, hole: Double, on canvas: borrowing PixelCanvas)
    static func fill(mask: UnsafePointer<UInt8>, stride: Int, at place: PixelRect, on canvas: borrowing PixelCanvas)
    static func fillGradientTable(_ table: UnsafeMutableBufferPointer<UInt32>, stops: [GradientShader.Stop])

    static func paint(_ sampler: ImageSampler, on pixels: PixelBuffer, area: PixelRect)
    static func project(_ source: PixelBuffer, on pixels: PixelBuffer, toSource: ProjectionTransform)

    static func blur(_ pixels: PixelBuffer, horizontal: AxisBlur, vertical: AxisBlur, alphaOnly: Bool)
    static func applyColorMatrix(_ entries: [Float], to pixels: PixelBuffer)
    static func tint(_ pixels: PixelBuffer, color: UInt32, invertingAlpha: Bool)
    static func makeOpaque(_ pixels: PixelBuffer)
    static func threshold(_ source: PixelBuffer, on pixels: PixelBuffer, lowest: Float, highest: Float, color: UInt32)

    static func straighten(_ pixels: UnsafePointer<UInt32>, count: Int, into bytes: UnsafeMutableRawPointer)
    static func packRGB(_ pixels: PixelBuffer, row: Int, lessAbove: Bool, into bytes: UnsafeMutableRawPointer)
        -> RowSums
    static func findRuns(in pixels: PixelBuffer, row: Int, lessAbove: Bool, into runs: inout RowRuns)
}

package protocol PathPainter: AnyObject {
    func fill(_ path: Path, transform: CGAffineTransform, isEvenOdd: Bool, on canvas: borrowing PixelCanvas)
    func stroke(_ path: Path, style: StrokeStyle, transform: CGAffineTransform, on canvas: borrowing PixelCanvas)
    func boundary(of path: Path, transform: CGAffineTransform) -> Boundary?
    func fill(_ boundary: Boundary, scale: Double, offset: SIMD2<Double>, on canvas: borrowing PixelCanvas)
}
