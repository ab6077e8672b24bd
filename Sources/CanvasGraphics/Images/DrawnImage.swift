import CanvasGeometry

/// The closure behind `Image(size:label:renderer:)`.
///
/// Unchecked because SwiftUI does not make the closure `Sendable`. The lock keeps two threads from running it at once.
final class DrawnImage: Equatable, @unchecked Sendable {
    let size: CGSize
    private let renderer: (inout GraphicsContext) -> Void
    private let lock: NSRecursiveLock = NSRecursiveLock()
    private var isDrawing: Bool = false

    init(size: CGSize, renderer: @escaping (inout GraphicsContext) -> Void) {
        self.size = size
        self.renderer = renderer
    }

    static func == (left: DrawnImage, right: DrawnImage) -> Bool { left === right }

    func draw(in context: GraphicsContext, rect: CGRect) {
        lock.withLock {
            guard !isDrawing else { return context.fail(RenderError("an image's renderer draws that same image")) }
            isDrawing = true
            defer { isDrawing = false }
            var context: GraphicsContext = context
            context.translateBy(x: rect.minX, y: rect.minY)
            context.scaleBy(x: rect.width / size.width, y: rect.height / size.height)
            context.rebase()
            context.clip(to: Path(CGRect(origin: .zero, size: size)))
            renderer(&context)
        }
    }
}
