/// Where a view lies beside the window of its scroll view.
public enum ScrollTransitionPhase: Hashable, Sendable {
    case topLeading, identity, bottomTrailing

    public var isIdentity: Bool { self == .identity }

    /// −1 before the window, 0 in it, and 1 after it.
    public var value: Double { self == .topLeading ? -1 : self == .identity ? 0 : 1 }
}

/// How a view passes between phases. They are never mixed, so only `identity`, which has no other phase, differs.
public struct ScrollTransitionConfiguration: Sendable {
    fileprivate var hasPhases: Bool = true

    public static let identity: Self = Self(hasPhases: false)
    public static let interactive: Self = Self()
    public static let animated: Self = Self()

    public static func interactive(timingCurve: UnitCurve = .easeInOut) -> Self { Self() }
    public static func animated(_ animation: Animation = .default) -> Self { Self() }

    public func animation(_ animation: Animation) -> Self { self }
}

extension View {
    /// Applies the effects of a phase: `identity` if the middle of the view is in the scroll view's window.
    public func scrollTransition(
        _ configuration: ScrollTransitionConfiguration = .interactive, axis: Axis? = nil,
        transition: @escaping (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
    ) -> some View {
        visualEffect { (content: EmptyVisualEffect, proxy: GeometryProxy) in
            let window: CGRect? = proxy.bounds(of: axis.map(CoordinateSpace.scrollView(axis:)) ?? .scrollView)
            let middle: CGPoint = CGPoint(x: proxy.size.width / 2, y: proxy.size.height / 2)
            var phase: ScrollTransitionPhase = .identity
            if configuration.hasPhases, let window, !window.contains(middle) {
                phase = middle.x < window.minX || middle.y < window.minY ? .topLeading : .bottomTrailing
            }
            return transition(content, phase)
        }
    }
}
