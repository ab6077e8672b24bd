/// How a view looks as it is inserted and removed.
public protocol Transition {
    associatedtype Body: View
    typealias Content = PlaceholderContentView<Self>

    @ViewBuilder func body(content: Content, phase: TransitionPhase) -> Body
}

/// The stage of a view's life that a transition describes.
public enum TransitionPhase: Hashable, Sendable {
    case willAppear, identity, didDisappear

    public var isIdentity: Bool { self == .identity }

    /// −1 before the view appears, 0 while it is there, and 1 after it has gone.
    public var value: Double {
        switch self {
        case .willAppear: -1
        case .identity: 0
        case .didDisappear: 1
        }
    }
}

extension Transition {
    public func combined(with other: some Transition) -> AnyTransition {
        AnyTransition(self).combined(with: AnyTransition(other))
    }

    public func animation(_ animation: Animation?) -> AnyTransition { AnyTransition(self).animation(animation) }

    public func apply(content: some View, phase: TransitionPhase) -> some View {
        body(content: Content(content), phase: phase)
    }
}

extension View {
    public func transition(_ transition: AnyTransition) -> some View {
        modifier(TraitModifier.value(key: AnyTransition.self, transition))
    }

    @_disfavoredOverload
    public func transition(_ transition: some Transition) -> some View { self.transition(AnyTransition(transition)) }
}
