/// A transition in progress. Its modifiers wrap a stand-in for the element, so the view's own identity is untouched.
final class RunningTransition {
    private(set) var end: Double = 0
    private let element: Element
    private var content: NestedContent!
    /// A transition of the same element that began earlier, and is drawn inside this one.
    private unowned(unsafe) var earlier: RunningTransition?

    var node: ViewNode { content.node }

    /// Fails if nothing would move.
    init?(of element: Element, _ phase: TransitionPhase, parent: ViewNode, _ pass: UpdatePass) {
        let chosen: AnyTransition? = element.traits.value(for: AnyTransition.self) as? AnyTransition
        guard pass.change.animation != nil || chosen?.hasOwnAnimation == true else { return nil }
        self.element = element
        let transition: AnyTransition = chosen ?? .opacity
        let standIn: AnyView = AnyView(StandIn(for: element) { [unowned self] in drawContent(in: $0) })
        let (first, last): (TransitionPhase, TransitionPhase) =
            phase == .willAppear ? (phase, .identity) : (.identity, phase)
        content = NestedContent(transition.apply(standIn, first), alignment: .center, parent: parent)
        content.refresh(UpdatePass(scope: pass.scope, change: .plain), within: element)
        if element.hasBeenPlaced { place(.plain) }
        let change: Change = pass.change.modified { _ in }
        content.assign(transition.apply(standIn, last), alignment: .center)
        content.refresh(UpdatePass(scope: pass.scope, change: change), within: element)
        end = change.end
        guard end > element.graph.now else {
            node.remove(at: end)
            return nil
        }
        earlier = element.transition
        element.transition = self
        element.setNeedsPlacement()
    }

    deinit {
        if element.transition === self { element.transition = earlier }
        var next: RunningTransition? = element.transition
        while let later: RunningTransition = next {
            if later.earlier === self { later.earlier = earlier }
            next = later.earlier
        }
    }

    /// Returns whether the transition has ended.
    func advance(_ pass: UpdatePass) -> Bool {
        guard element.graph.hasReached(end) else {
            content.refresh(pass, within: element)
            return false
        }
        node.remove(at: element.graph.now)
        return true
    }

    func place(_ change: Change) {
        content.place(over: element, change)
        earlier?.place(change)
    }

    func draw(in context: GraphicsContext) { content.element.render(in: context) }

    private func drawContent(in context: GraphicsContext) {
        if let earlier { earlier.draw(in: context) } else { element.draw(in: context) }
    }
}
