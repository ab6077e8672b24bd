import CanvasRaster
import CanvasVideo
import Foundation

/// How a shot comes in. Each frame plays the transition afresh up to its own time, so frames need no order.
///
/// It is `Sendable` because the effect is only read, and each frame makes its own views from it.
struct ShotTransition: @unchecked Sendable {
    let effect: AnyTransition
    let duration: Double

    /// With no outgoing shot, the background gives way.
    func exposure(from outgoing: Exposure?, to incoming: @escaping Exposure, at time: Double, page: PageSetup)
        -> Exposure
    {
        {
            .live { (context: inout GraphicsContext) in
                let before: Bitmap = try Self.render(outgoing?() ?? .live { _ in }, on: page, for: context) {
                    Bitmap(copying: $0)
                }
                let after: Bitmap = try Self.render(incoming(), on: page, for: context) { Bitmap(copying: $0) }
                var clear: PageSetup = page
                clear.isTransparent = true
                let both: Bitmap = try Bitmap(width: after.width, height: after.height) { (pixels: PixelBuffer) in
                    try Self.render(moved(before, isIncoming: false, at: time, on: clear), on: clear, for: context) {
                        pixels.copy(from: $0)
                    }
                    try Self.render(moved(after, isIncoming: true, at: time, on: clear), on: clear, for: context) {
                        pixels.cross(to: $0)
                    }
                    // A white page would flash between two dark shots.
                    if !page.isTransparent { pixels.fillGaps() }
                }
                context.draw(Image(both), in: CGRect(origin: .zero, size: Self.size(of: both, on: page)))
            }
        }
    }

    private func moved(_ shot: Bitmap, isIncoming: Bool, at time: Double, on page: PageSetup) throws -> PageContent {
        let size: CGSize = Self.size(of: shot, on: page)
        let host: ViewHost = try ViewHost(for: .timeline(startDate: nil, taps: []), page: page) {
            Side(shot: shot, isIncoming: isIncoming, transition: self)
        }
        return .live { try host.draw(at: time, in: &$0, size: size) }
    }

    /// Lends a picture's pixels, and passes its warnings on to `context`.
    private static func render<Value>(
        _ picture: PageContent, on page: PageSetup, for context: GraphicsContext, _ body: (PixelBuffer) -> Value
    ) throws -> Value {
        try PageRenderer.withSpare { (renderer: PageRenderer) -> Value in
            defer { for warning in renderer.takeWarnings() { context.warn(warning.message) } }
            return body(try renderer.pixels(of: [picture], setup: page))
        }
    }

    /// The last row and column of pixels may reach past a fractional size.
    private static func size(of bitmap: Bitmap, on page: PageSetup) -> CGSize {
        CGSize(width: CGFloat(bitmap.width) / page.scale, height: CGFloat(bitmap.height) / page.scale)
    }
}

/// A shot's picture, which is inserted or removed at time zero.
private struct Side: View {
    let shot: Bitmap
    let isIncoming: Bool
    let transition: ShotTransition
    @State private var hasBegun: Bool = false

    var body: some View {
        ZStack {
            Color.clear
            if hasBegun == isIncoming { Image(shot).resizable().transition(transition.effect) }
        }
        .onAppear { withAnimation(.easeInOut(duration: transition.duration)) { hasBegun = true } }
    }
}
