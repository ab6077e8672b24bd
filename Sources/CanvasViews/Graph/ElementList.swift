/// A list of elements that allocates nothing for the usual single one.
struct ElementList {
    private(set) var first: Element?
    private var rest: [Element] = []

    init() {}
    init(_ element: Element) { first = element }

    var count: Int { first == nil ? 0 : rest.count + 1 }
    var array: [Element] { first.map { [$0] + rest } ?? [] }

    mutating func append(_ element: Element) {
        if first == nil { first = element } else { rest.append(element) }
    }

    mutating func append(contentsOf other: ElementList) {
        other.visitEach { append($0) }
    }

    @inline(__always) func visitEach(_ visit: (Element) -> Void) {
        guard let first else { return }
        visit(first)
        for element: Element in rest { visit(element) }
    }

    func isIdentical(to other: [Element]) -> Bool {
        first === other.first && rest.elementsEqual(other.dropFirst(), by: ===)
    }
}
