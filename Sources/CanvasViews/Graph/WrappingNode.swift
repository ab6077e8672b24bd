/// A modifier that wraps each element of its content in an element of its own.
protocol ElementModifier: PrimitiveModifier {
    func makeElement(wrapping child: Element, node: ViewNode) -> ModifierElement<Self>
}

extension ElementModifier {
    func makeNode(parent: ViewNode) -> ModifierNode<Self> {
        WrappingNode(self, parent: parent) { $0.makeElement(wrapping: $1, node: $2) }
    }
}

final class WrappingNode<Modifier>: ModifierNode<Modifier> {
    private let wrap: (Modifier, Element, ViewNode) -> ModifierElement<Modifier>

    init(
        _ modifier: Modifier, parent: ViewNode,
        wrap: @escaping (Modifier, Element, ViewNode) -> ModifierElement<Modifier>
    ) {
        self.wrap = wrap
        super.init(modifier, parent: parent)
    }

    override func update(_ pass: UpdatePass) {
        let hasChanged: Bool = isStale || scope !== pass.scope
        isStale = false
        content.refresh(pass)
        var wrappers: ElementList = ElementList()
        var keptCount: Int = 0
        content.elements.visitEach { (child: Element) in
            let wrapper: ModifierElement<Modifier>
            // An element is only ever wrapped by one node, so its parent is its wrapper.
            if let existing: Element = child.parent {
                wrapper = unsafeDowncast(existing, to: ModifierElement<Modifier>.self)
                keptCount += 1
                if hasChanged { wrapper.apply(modifier, pass) }
            } else {
                wrapper = wrap(modifier, child, self)
                wrapper.prepare(pass)
            }
            wrapper.traits = child.traits
            wrapper.refresh(pass)
            wrappers.append(wrapper)
        }
        if keptCount < elements.count { retireWrappers(absentFrom: wrappers) }
        elements = wrappers
    }

    override func forEachChild(_ visit: (ViewNode) -> Void) {
        visit(content)
        elements.visitEach { unsafeDowncast($0, to: WrapperElement.self).ownNode.map(visit) }
    }

    private func retireWrappers(absentFrom wrappers: ElementList) {
        let kept: Set<ObjectIdentifier> = Set(wrappers.array.map(ObjectIdentifier.init))
        elements.visitEach { (wrapper: Element) in
            guard !kept.contains(ObjectIdentifier(wrapper)) else { return }
            unsafeDowncast(wrapper, to: WrapperElement.self).ownNode?.remove(at: graph.now)
            wrapper.parent = nil
        }
    }
}
