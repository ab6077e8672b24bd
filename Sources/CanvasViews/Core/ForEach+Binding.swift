extension ForEach where Content: View {
    public init<C: MutableCollection & RandomAccessCollection>(
        _ data: Binding<C>, id: KeyPath<C.Element, ID>, @ViewBuilder content: @escaping (Binding<C.Element>) -> Content
    ) where Data == [(index: C.Index, element: C.Element)] {
        let elements: C = data.wrappedValue
        let rows: Data = elements.indices.map { (index: $0, element: elements[$0]) }
        self.init(
            data: rows, id: { $0.element[keyPath: id] },
            content: { content(data.following($0.element, from: $0.index, by: id)) })
    }

    public init<C: MutableCollection & RandomAccessCollection>(
        _ data: Binding<C>, @ViewBuilder content: @escaping (Binding<C.Element>) -> Content
    ) where Data == [(index: C.Index, element: C.Element)], C.Element: Identifiable, ID == C.Element.ID {
        self.init(data, id: \.id, content: content)
    }
}

extension Binding where Value: MutableCollection {
    /// Follows the element when others come and go, since a delayed closure may hold the binding for long. Once the
    /// element itself has gone, the binding reads as it first did and ignores writes.
    fileprivate func following(
        _ first: Value.Element, from start: Value.Index, by id: KeyPath<Value.Element, some Equatable>
    )
        -> Binding<Value.Element>
    {
        func index(in elements: Value) -> Value.Index? {
            func isSame(_ element: Value.Element) -> Bool { element[keyPath: id] == first[keyPath: id] }
            if (elements.startIndex..<elements.endIndex).contains(start), isSame(elements[start]) { return start }
            return elements.firstIndex(where: isSame)
        }
        return Binding<Value.Element>(
            get: { index(in: wrappedValue).map { wrappedValue[$0] } ?? first },
            set: { if let index: Value.Index = index(in: wrappedValue) { wrappedValue[index] = $0 } })
    }
}
