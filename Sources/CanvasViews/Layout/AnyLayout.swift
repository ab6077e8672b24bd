/// A layout of any type. Its views keep their identity when the type changes, so they can animate to new places.
public struct AnyLayout: Layout {
    /// The cache of the layout that last used it.
    public struct Cache {
        fileprivate var value: Any
        fileprivate var owner: Any.Type
    }

    private let base: any Layout

    public init<L: Layout>(_ layout: L) { base = layout }

    public var _behavior: _LayoutBehavior { base._behavior }

    public func makeCache(subviews: Subviews) -> Cache {
        Cache(value: base.makeCache(subviews: subviews), owner: type(of: base))
    }

    public func updateCache(_ cache: inout Cache, subviews: Subviews) {
        func run<L: Layout>(_ layout: L) { layout.using(&cache) { layout.updateCache(&$0, subviews: subviews) } }
        if cache.owner == type(of: base) { run(base) } else { cache = makeCache(subviews: subviews) }
    }

    public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
        func run<L: Layout>(_ layout: L) -> ViewSpacing {
            layout.using(&cache) { layout.spacing(subviews: subviews, cache: &$0) }
        }
        return run(base)
    }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        func run<L: Layout>(_ layout: L) -> CGSize {
            layout.using(&cache) { layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &$0) }
        }
        return run(base)
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
        func run<L: Layout>(_ layout: L) {
            layout.using(&cache) {
                layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
            }
        }
        run(base)
    }

    public func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? {
        func run<L: Layout>(_ layout: L) -> CGFloat? {
            layout.using(&cache) {
                layout.explicitAlignment(of: guide, in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
            }
        }
        return run(base)
    }

    public func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? {
        func run<L: Layout>(_ layout: L) -> CGFloat? {
            layout.using(&cache) {
                layout.explicitAlignment(of: guide, in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
            }
        }
        return run(base)
    }
}

extension Layout {
    fileprivate func using<Result>(_ erased: inout AnyLayout.Cache, _ work: (inout Cache) -> Result) -> Result {
        guard var cache = erased.value as? Cache else { preconditionFailure("the cache is not that of \(Self.self)") }
        defer { erased.value = cache }
        return work(&cache)
    }
}
