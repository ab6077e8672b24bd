/// Where a scroll view is to be: at a view, an edge or an offset.
public struct ScrollPosition: Equatable, @unchecked Sendable {  // The ids that it takes are `Sendable`.
    fileprivate var goal: ScrollGoal?

    public init(idType: (some Hashable & Sendable).Type = Never.self) {}
    public init(id: some Hashable & Sendable, anchor: UnitPoint? = nil) { scrollTo(id: id, anchor: anchor) }
    public init(idType: (some Hashable & Sendable).Type = Never.self, edge: Edge) { scrollTo(edge: edge) }
    public init(idType: (some Hashable & Sendable).Type = Never.self, point: CGPoint) { scrollTo(point: point) }
    public init(idType: (some Hashable & Sendable).Type = Never.self, x: CGFloat) { scrollTo(x: x) }
    public init(idType: (some Hashable & Sendable).Type = Never.self, y: CGFloat) { scrollTo(y: y) }
    public init(idType: (some Hashable & Sendable).Type = Never.self, x: CGFloat, y: CGFloat) { scrollTo(x: x, y: y) }

    public var isPositionedByUser: Bool { false }
    public var edge: Edge? { if case .edge(let edge) = goal { edge } else { nil } }
    public var x: CGFloat? { if case .offset(let x, _) = goal { x } else { nil } }
    public var y: CGFloat? { if case .offset(_, let y) = goal { y } else { nil } }
    public var point: CGPoint? { if let x, let y { CGPoint(x: x, y: y) } else { nil } }
    public var viewID: (any Hashable)? { goal?.viewID?.base as? any Hashable }

    public func viewID<ID: Hashable & Sendable>(type: ID.Type) -> ID? { goal?.viewID?.base as? ID }

    public mutating func scrollTo(id: some Hashable & Sendable, anchor: UnitPoint? = nil) {
        goal = .view(id, anchor: anchor)
    }

    public mutating func scrollTo(edge: Edge) { goal = .edge(edge) }
    public mutating func scrollTo(point: CGPoint) { scrollTo(x: point.x, y: point.y) }
    public mutating func scrollTo(x: CGFloat) { goal = .offset(x: x, y: nil) }
    public mutating func scrollTo(y: CGFloat) { goal = .offset(x: nil, y: y) }
    public mutating func scrollTo(x: CGFloat, y: CGFloat) { goal = .offset(x: x, y: y) }
}

// Nobody drags, so the bindings are only read.
extension View {
    public func scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil) -> some View {
        modifier(
            ScrollPositioning {
                guard case .view(let id, nil) = position.wrappedValue.goal else { return position.wrappedValue.goal }
                return .view(id, anchor: anchor)
            })
    }

    public func scrollPosition(id: Binding<(some Hashable)?>, anchor: UnitPoint? = nil) -> some View {
        modifier(ScrollPositioning { id.wrappedValue.map { .view($0, anchor: anchor) } })
    }

    /// The part of the content that shows until code scrolls it, and where content lies that is shorter than the window.
    public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
        environment(\.scrolling.defaultAnchor, anchor ?? .topLeading)
    }
}

/// Reads the binding in a body of its own, which is evaluated again when the value changes.
private struct ScrollPositioning: ViewModifier {
    let goal: () -> ScrollGoal?

    func body(content: Content) -> some View { content.environment(\.scrolling.position, goal()) }
}
