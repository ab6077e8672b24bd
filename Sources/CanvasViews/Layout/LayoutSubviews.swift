/// The views that a layout arranges.
public struct LayoutSubviews: RandomAccessCollection, Equatable {
    private let elements: [CanvasViews.Element]

    init(_ elements: [CanvasViews.Element]) { self.elements = elements }

    public var startIndex: Int { 0 }
    public var endIndex: Int { elements.count }

    public subscript(index: Int) -> LayoutSubview { LayoutSubview(element: elements[index]) }

    public subscript(indices: some Sequence<Int>) -> LayoutSubviews { LayoutSubviews(indices.map { elements[$0] }) }

    public static func == (left: LayoutSubviews, right: LayoutSubviews) -> Bool {
        left.elements.elementsEqual(right.elements, by: ===)
    }
}

/// One of the views that a layout arranges.
public struct LayoutSubview: Equatable {
    let element: Element

    public var priority: Double { element.traits.priority }
    public var spacing: ViewSpacing { element.spacing }

    /// The view's tag, or else its id.
    package var tag: AnyHashable? { element.tag }

    public subscript<K: LayoutValueKey>(key: K.Type) -> K.Value {
        guard let stored: Any = element.traits.value(for: key), let value = stored as? K.Value else {
            return K.defaultValue
        }
        return value
    }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { element.size(proposal) }

    public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions { ViewDimensions(of: element, proposal) }

    public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
        place(origin: position.origin(of: element.size(proposal), anchor: anchor), proposal)
    }

    func place(origin: CGPoint, _ proposal: ProposedViewSize) { element.slot = .placed(origin, ProposalKey(proposal)) }

    /// Leaves the view out of the picture, in place of placing it.
    package func omit() { element.slot = .omitted }

    public static func == (left: LayoutSubview, right: LayoutSubview) -> Bool { left.element === right.element }
}
