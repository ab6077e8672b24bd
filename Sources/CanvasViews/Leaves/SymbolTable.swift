/// The symbols of a canvas, by tag.
struct SymbolTable: SymbolSource {
    private let elements: [AnyHashable: Element]

    init(_ subviews: LayoutSubviews) {
        let tagged: [(AnyHashable, Element)] = subviews.compactMap { (subview: LayoutSubview) in
            subview.tag.map { ($0, subview.element) }
        }
        elements = Dictionary(tagged) { first, _ in first }
    }

    func symbol(id: AnyHashable) -> GraphicsContext.ResolvedSymbol? {
        guard let element: Element = elements[id] else { return nil }
        let frame: CGRect = element.frame.snapped(to: element.graph.pixelScale)
        return GraphicsContext.ResolvedSymbol(size: frame.size) { (context: inout GraphicsContext, size: CGSize) in
            if frame.width > 0 && frame.height > 0 {
                context.scaleBy(x: size.width / frame.width, y: size.height / frame.height)
            }
            context.translateBy(x: -frame.minX, y: -frame.minY)
            element.render(in: context)
        }
    }
}
