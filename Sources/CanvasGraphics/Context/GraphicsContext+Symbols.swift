import CanvasGeometry

/// The tagged views that a `Canvas` offers to its closure.
package protocol SymbolSource {
    func symbol(id: AnyHashable) -> GraphicsContext.ResolvedSymbol?
}

extension GraphicsContext {
    public struct ResolvedSymbol {
        public let size: CGSize
        private let drawing: (inout GraphicsContext, CGSize) -> Void

        /// `draw` puts the symbol at the origin, in the size that it is given.
        package init(size: CGSize, draw: @escaping (inout GraphicsContext, CGSize) -> Void) {
            self.size = size
            self.drawing = draw
        }

        fileprivate func draw(in context: inout GraphicsContext, size: CGSize) { drawing(&context, size) }
    }

    public func resolveSymbol(id: some Hashable) -> ResolvedSymbol? { symbols?.symbol(id: AnyHashable(id)) }

    public func draw(_ symbol: ResolvedSymbol, at point: CGPoint, anchor: UnitPoint = .center) {
        let corner: CGPoint = CGPoint(
            x: point.x - anchor.x * symbol.size.width, y: point.y - anchor.y * symbol.size.height)
        draw(symbol, in: CGRect(origin: corner, size: symbol.size))
    }

    public func draw(_ symbol: ResolvedSymbol, in rect: CGRect) {
        drawLayer { layer in
            layer.translateBy(x: rect.minX, y: rect.minY)
            symbol.draw(in: &layer, size: rect.standardized.size)
        }
    }
}
