/// Views arranged by a layout.
struct LayoutView<Rules: Layout, Content: View>: ContainerView {
    let layout: Rules
    let content: Content
}

/// A view that is no more than a layout around its content, and so needs no node for a body.
protocol ContainerView: View where Body == Never {
    associatedtype Rules: Layout
    associatedtype Content: View

    var layout: Rules { get }
    var content: Content { get }
}

extension ContainerView {
    public var body: Never { noBody() }

    public func _makeNode(parent: _ViewNode) -> _ViewNode { LayoutNode(layout, parent: parent).holding(content) }

    public func _assign(to node: _ViewNode) { ModifierNode.assign(layout, content: content, to: node) }
}

private final class LayoutNode<Rules: Layout>: ModifierNode<Rules> {
    private var rules: Animated<Rules>
    private var isTicking: Bool = false

    override init(_ layout: Rules, parent: ViewNode) {
        rules = Animated(layout)
        super.init(layout, parent: parent)
        elements = ElementList(LayoutElement(layout, node: self))
    }

    override func update(_ pass: UpdatePass) {
        let element: LayoutElement<Rules> = unsafeDowncast(elements.first!, to: LayoutElement<Rules>.self)
        if isStale && !isNew {
            rules.set(modifier, under: pass.change, at: graph.now)
            element.setLayout(rules.value(at: graph.now))
            if rules.isAnimating && !isTicking { graph.startTicking(self) }
            isTicking = isTicking || rules.isAnimating
        }
        isStale = false
        let earlierArrivals: Int = graph.arrivals.count
        content.refresh(pass)
        element.update(children: content.elements)
        while graph.arrivals.count > earlierArrivals { graph.arrivals.removeLast()() }
    }

    override func tick() -> Bool {
        graph.enqueue(.interpolation, at: self) { [self] in invalidate() }
        isTicking = rules.isAnimating
        return isTicking
    }
}

private final class LayoutElement<Rules: Layout>: ContainerElement {
    private var layout: Rules
    private var cache: Rules.Cache?
    private var isCacheStale: Bool = false
    private var knownSpacing: ViewSpacing?

    init(_ layout: Rules, node: ViewNode) {
        self.layout = layout
        super.init(node: node)
    }

    func setLayout(_ newLayout: Rules) {
        guard areEqual(newLayout, layout) != true else { return }
        let oldAxis: Axis? = stackAxis
        layout = newLayout
        // Spacers and dividers turn with the stack.
        if stackAxis != oldAxis {
            for subview: LayoutSubview in subviews { subview.element.innermost.invalidateSize() }
        }
        invalidateSize()
    }

    func update(children: ElementList) {
        if setChildren(children) { invalidateSize() }
        if layout._behavior.setsGuides { traits.hasGuides = true }
        (isCacheStale, knownSpacing) = (true, nil)
    }

    override var stackAxis: Axis? { layout._behavior.stackAxis }

    override var spacing: ViewSpacing {
        let result: ViewSpacing = knownSpacing ?? withCache { layout.spacing(subviews: subviews, cache: &$0) }
        knownSpacing = result
        return result
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        withCache { layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &$0) }
    }

    override func explicitGuide(_ key: AlignmentKey, _ proposal: ProposedViewSize) -> CGFloat? {
        let bounds: CGRect = CGRect(size(proposal))
        let own: CGFloat? = withCache { (cache: inout Rules.Cache) in
            key.axis == .horizontal
                ? layout.explicitAlignment(
                    of: HorizontalAlignment(kind: key.kind), in: bounds, proposal: proposal, subviews: subviews,
                    cache: &cache)
                : layout.explicitAlignment(
                    of: VerticalAlignment(kind: key.kind), in: bounds, proposal: proposal, subviews: subviews,
                    cache: &cache)
        }
        guard own == nil, key.isBaseline || subviews.contains(where: \.element.traits.hasGuides) else { return own }
        // Drawing reads the slots to tell which children are shown.
        let slots: [LayoutSlot] = subviews.map(\.element.slot)
        defer { for (subview, slot) in zip(subviews, slots) { subview.element.slot = slot } }
        assignSlots(in: bounds, proposal)
        return key.combine(
            subviews.compactMap { (subview: LayoutSubview) in
                guard case .placed(let origin, let proposal) = subview.element.slot else { return nil }
                return subview.element.guide(key, proposal.proposal).map { $0 + origin[key.axis] }
            })
    }

    override func arrange(_ proposal: ProposedViewSize, _ change: Change) {
        assignSlots(in: frame, proposal)
        placeChildren(change)
    }

    private func assignSlots(in bounds: CGRect, _ proposal: ProposedViewSize) {
        let subviews: LayoutSubviews = subviews
        for subview: LayoutSubview in subviews { subview.element.slot = .unplaced }
        withCache { layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &$0) }
        for subview: LayoutSubview in subviews {
            guard case .unplaced = subview.element.slot else { continue }
            subview.place(at: UnitPoint.center.point(in: bounds), anchor: .center, proposal: proposal)
        }
    }

    private func withCache<Result>(_ work: (inout Rules.Cache) -> Result) -> Result {
        var value: Rules.Cache
        if let kept: Rules.Cache = cache.take() {
            value = kept
            if isCacheStale { layout.updateCache(&value, subviews: subviews) }
        } else {
            value = layout.makeCache(subviews: subviews)
        }
        isCacheStale = false
        defer { cache = .some(value) }
        return work(&value)
    }
}
