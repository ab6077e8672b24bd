/// Where code has asked a scroll view to go.
enum ScrollGoal: Equatable {
    /// With no anchor, the least way that shows the whole view.
    case view(AnyHashable, anchor: UnitPoint?)
    case edge(Edge)
    case offset(x: CGFloat?, y: CGFloat?)

    var viewID: AnyHashable? { if case .view(let id, _) = self { id } else { nil } }
}

/// Takes the space offered along its axes, and slides its content behind it.
struct ScrollWindow: ElementModifier {
    let axes: Axis.Set
    let settings: ScrollSettings
    let container: Container

    func makeElement(wrapping child: Element, node: ViewNode) -> ModifierElement<Self> {
        ScrollElement(self, child: child, node: node)
    }
}

final class ScrollElement: ModifierElement<ScrollWindow> {
    /// From the content's top leading corner to the window's.
    private var offset: CGPoint = .zero
    /// It is sought again at each layout, since the content's size may take several rounds to settle.
    private var goal: ScrollGoal?
    private var newGoals: [ScrollGoal] = []

    var geometry: ScrollGeometry {
        let insets: EdgeInsets = modifier.settings.margins
        return ScrollGeometry(
            contentOffset: offset.relative(to: CGPoint(x: insets.leading, y: insets.top)),
            contentSize: child.frame.size, contentInsets: insets, containerSize: frame.size)
    }

    /// A goal that names no view of the content is dropped.
    func scroll(to goal: ScrollGoal) {
        newGoals.append(goal)
        setNeedsPlacement()
    }

    override func prepare(_ pass: UpdatePass) { modifier.settings.position.map(scroll) }

    override func apply(_ modifier: ScrollWindow, _ pass: UpdatePass) {
        if modifier.axes != self.modifier.axes { invalidateSize() }
        if modifier.settings != self.modifier.settings { setNeedsPlacement() }
        if modifier.settings.position != self.modifier.settings.position { modifier.settings.position.map(scroll) }
        self.modifier = modifier
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let content: CGSize = child.size(contentProposal(proposal))
        return CGSize(
            width: modifier.axes.contains(.horizontal) ? proposal.width ?? content.width : content.width,
            height: modifier.axes.contains(.vertical) ? proposal.height ?? content.height : content.height)
    }

    override func explicitGuide(_ key: AlignmentKey, _ proposal: ProposedViewSize) -> CGFloat? {
        child.guide(key, contentProposal(proposal))
    }

    override func arrange(_ proposal: ProposedViewSize, _ change: Change) {
        modifier.container.offer = proposal
        let offer: ProposedViewSize = contentProposal(proposal)
        let content: CGSize = child.size(offer)
        let excess: CGSize = CGSize(
            width: (content.width - frame.width).finiteOrZero, height: (content.height - frame.height).finiteOrZero)
        let anchored: CGPoint = CGPoint(
            x: modifier.settings.defaultAnchor.x * excess.width, y: modifier.settings.defaultAnchor.y * excess.height)
        func move(to wanted: CGPoint) {
            offset.x = excess.width > 0 ? min(wanted.x.nonNegative, excess.width) : anchored.x
            offset.y = excess.height > 0 ? min(wanted.y.nonNegative, excess.height) : anchored.y
        }
        func placeContent() {
            place(child, at: frame.origin.relative(to: offset), offer, hasBeenPlaced ? change : .plain)
        }

        move(to: goal == nil ? anchored : offset)
        for next: ScrollGoal in [goal].compactMap(\.self) + newGoals {
            // A view has no frame to find until the content has been placed.
            if next.viewID != nil { placeContent() }
            guard let wanted: CGPoint = offset(reaching: next) else { continue }
            move(to: wanted)
            goal = next
        }
        newGoals = []
        placeContent()
    }

    private func contentProposal(_ proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: modifier.axes.contains(.horizontal) ? nil : proposal.width,
            height: modifier.axes.contains(.vertical) ? nil : proposal.height)
    }

    private func offset(reaching goal: ScrollGoal) -> CGPoint? {
        switch goal {
        case .offset(let x, let y): return CGPoint(x: x ?? offset.x, y: y ?? offset.y)
        case .edge(.top): return CGPoint(x: offset.x, y: 0)
        case .edge(.bottom): return CGPoint(x: offset.x, y: .infinity)
        case .edge(.leading): return CGPoint(x: 0, y: offset.y)
        case .edge(.trailing): return CGPoint(x: .infinity, y: offset.y)
        case .view(let id, let anchor):
            guard let view: CGRect = node.frame(ofViewWith: id) else { return nil }
            func reach(from present: CGFloat, start: CGFloat, excess: CGFloat, anchor: CGFloat?) -> CGFloat {
                if let anchor { return start + anchor * excess }
                return min(max(present, min(start, start + excess)), max(start, start + excess))
            }
            let leading: CGFloat =
                layoutDirection == .leftToRight ? view.minX - child.frame.minX : child.frame.maxX - view.maxX
            let top: CGFloat = view.minY - child.frame.minY
            return CGPoint(
                x: reach(from: offset.x, start: leading, excess: view.width - frame.width, anchor: anchor?.x),
                y: reach(from: offset.y, start: top, excess: view.height - frame.height, anchor: anchor?.y))
        }
    }
}

extension ViewNode {
    /// The scroll views within this view, each before those inside it.
    var scrollElements: [ScrollElement] {
        var found: [ScrollElement] = []
        if self is ModifierNode<ScrollWindow>, let own = elements.first as? ScrollElement { found.append(own) }
        forEachChild { found += $0.scrollElements }
        return found
    }

    /// The frame of the first view that `id(_:)` or a `ForEach` gives this id, leaving out those of inner scroll views.
    fileprivate func frame(ofViewWith id: AnyHashable) -> CGRect? {
        var found: CGRect?
        forEachChild { (child: ViewNode) in
            guard found == nil, !(child is ModifierNode<ScrollWindow>) else { return }
            if let tag: ViewTag = tag(of: child), !tag.isExplicit, tag.value == id {
                child.elements.visitEach { if $0.hasBeenPlaced { found = found?.union($0.frame) ?? $0.frame } }
            }
            found = found ?? child.frame(ofViewWith: id)
        }
        return found
    }
}
