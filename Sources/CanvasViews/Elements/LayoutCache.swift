/// An element's answers so far. Stacks ask each child several times, which would be exponential in depth without it.
///
/// Every element holds one, so it is kept small: a large tree's time goes on waiting for memory.
struct LayoutCache {
    private typealias Entry = (key: ProposalKey, size: CGSize)

    /// Never shared, since an element does not copy its cache.
    private final class Overflow {
        @exclusivity(unchecked) var sizes: [Entry] = []
        var guides: [(guide: AlignmentKey, key: ProposalKey, value: CGFloat?)] = []
        var round: Int = 0
    }

    /// Enough for the least, the greatest and the actual length on both axes.
    private static let usualCount: Int = 12

    /// Most elements only ever hear one or two proposals, and so allocate nothing.
    private var first: Entry = (.unused, CGSize(width: 0 as CGFloat, height: 0))
    private var second: Entry = (.unused, CGSize(width: 0 as CGFloat, height: 0))
    private var overflow: Overflow?

    var isEmpty: Bool { first.key == .unused && overflow == nil }

    @inline(__always) func size(for key: ProposalKey) -> CGSize? {
        if first.key == key { return first.size }
        return second.key == key ? second.size : overflow?.sizes.last { $0.key == key }?.size
    }

    func allSatisfy(_ test: (ProposalKey, CGSize) -> Bool) -> Bool {
        (first.key == .unused || test(first.key, first.size))
            && (second.key == .unused || test(second.key, second.size))
            && overflow?.sizes.allSatisfy(test) != false
    }

    mutating func store(_ size: CGSize, for key: ProposalKey, round: Int) {
        // A view that is offered a new size on each frame must not remember them all.
        if let overflow, overflow.round != round, overflow.sizes.count > Self.usualCount { self = LayoutCache() }
        if first.key == .unused {
            first = (key, size)
        } else if second.key == .unused {
            second = (key, size)
        } else {
            let overflow: Overflow = madeOverflow()
            overflow.sizes.append((key, size))
            overflow.round = round
        }
    }

    func guide(_ guide: AlignmentKey, for key: ProposalKey) -> CGFloat?? {
        overflow?.guides.last { $0.key == key && $0.guide == guide }.map(\.value)
    }

    mutating func store(_ value: CGFloat?, of guide: AlignmentKey, for key: ProposalKey) {
        madeOverflow().guides.append((guide, key, value))
    }

    private mutating func madeOverflow() -> Overflow {
        let result: Overflow = overflow ?? Overflow()
        overflow = result
        return result
    }
}
