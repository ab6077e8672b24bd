/// A layout that lines its views up along one axis.
protocol LinearLayout: BuiltInLayout where Cache == Void {
    var guide: AlignmentKey { get }
    var spacing: CGFloat? { get }
}

extension LinearLayout {
    private var axis: Axis { guide.axis.other }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: LayoutSubviews, cache: inout Void) -> CGSize {
        StackArrangement(subviews, guide: guide, spacing: spacing, proposal: proposal).size
    }

    public func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: LayoutSubviews, cache: inout Void
    ) {
        var proposal: ProposedViewSize = proposal
        proposal[guide.axis] = proposal[guide.axis] ?? bounds.size[guide.axis]
        StackArrangement(subviews, guide: guide, spacing: spacing, proposal: proposal).place(at: bounds.origin)
    }

    public func spacing(subviews: LayoutSubviews, cache: inout Void) -> ViewSpacing {
        guard let first: LayoutSubview = subviews.first, let last: LayoutSubview = subviews.last else {
            return ViewSpacing()
        }
        let isRow: Bool = axis == .horizontal
        let sides: ViewSpacing = subviews.reduce(.zero) { $0.union($1.spacing, edges: isRow ? .vertical : .horizontal) }
        return sides.union(first.spacing, edges: isRow ? .leading : .top)
            .union(last.spacing, edges: isRow ? .trailing : .bottom)
    }
}

/// The sharing out of a stack's length among its views, for one proposal.
private struct StackArrangement {
    private struct Item {
        let subview: LayoutSubview
        /// The spacing before this view.
        let gap: CGFloat
        var proposal: ProposedViewSize
        var length: CGFloat = 0
        var guide: CGFloat = 0
    }

    private let axis: Axis
    private var items: [Item] = []
    private var extent: AlignedExtent = AlignedExtent()

    init(_ subviews: LayoutSubviews, guide: AlignmentKey, spacing: CGFloat?, proposal: ProposedViewSize) {
        axis = guide.axis.other
        items.reserveCapacity(subviews.count)
        let spacing: CGFloat? = spacing?.finiteOrZero
        for subview: LayoutSubview in subviews {
            let gap: CGFloat? = items.last.map {
                spacing ?? $0.subview.spacing.distance(to: subview.spacing, along: axis)
            }
            items.append(Item(subview: subview, gap: gap ?? 0, proposal: proposal))
        }
        if let length: CGFloat = proposal[axis], length.isFinite, items.count > 1 { share(length) }
        for index: Int in items.indices {
            let dimensions: ViewDimensions = items[index].subview.dimensions(in: items[index].proposal)
            items[index].length = dimensions.size[axis]
            items[index].guide = dimensions[guide]
            extent.include(length: dimensions.size[guide.axis], guide: items[index].guide)
        }
    }

    var size: CGSize { CGSize(items.reduce(0) { $0 + $1.gap + $1.length }, along: axis, across: extent.length) }

    func place(at origin: CGPoint) {
        var position: CGFloat = 0
        for item: Item in items {
            position += item.gap
            let offset: CGPoint = CGPoint(position, along: axis, across: extent.before - item.guide)
            item.subview.place(origin: origin.moved(by: offset), item.proposal)
            position += item.length
        }
    }

    /// Serves higher priorities first and, within one, the least flexible first.
    private mutating func share(_ length: CGFloat) {
        var remaining: CGFloat = items.reduce(length) { $0 - $1.gap }
        let ranks: [Rank] = items.indices.map(rank).sorted(by: Rank.precedes)
        var reserved: CGFloat = ranks.reduce(0) { $0 + $1.minimum }
        var start: Int = 0
        while start < ranks.count {
            let group: ArraySlice<Rank> = ranks[start...].prefix { $0.priority == ranks[start].priority }
            for rank: Rank in group { reserved -= rank.minimum }
            for (served, rank) in group.enumerated() {
                let offer: CGFloat = ((remaining - reserved) / CGFloat(group.count - served)).nonNegative
                items[rank.index].proposal[axis] = offer
                remaining -= answer(of: rank.index, to: offer)
            }
            start = group.endIndex
        }
    }

    private struct Rank {
        let index: Int
        let priority: Double
        let minimum: CGFloat
        let flexibility: CGFloat

        static func precedes(_ first: Rank, _ second: Rank) -> Bool {
            if first.priority != second.priority { return first.priority > second.priority }
            if first.flexibility != second.flexibility { return first.flexibility < second.flexibility }
            return first.flexibility.isInfinite && first.minimum > second.minimum
        }
    }

    private func rank(_ index: Int) -> Rank {
        let minimum: CGFloat = answer(of: index, to: 0)
        return Rank(
            index: index, priority: items[index].subview.priority, minimum: minimum,
            flexibility: (answer(of: index, to: .infinity) - minimum).nonNegative)
    }

    private func answer(of index: Int, to offer: CGFloat) -> CGFloat {
        var proposal: ProposedViewSize = items[index].proposal
        proposal[axis] = offer
        return items[index].subview.sizeThatFits(proposal)[axis]
    }
}
