/// A proposal made safe to compare: a negative or NaN length is zero, and a missing one is −1.
struct ProposalKey: Equatable {
    private let width: Double
    private let height: Double

    @inline(__always) init(_ proposal: ProposedViewSize) {
        width = proposal.width?.nonNegative.native ?? -1
        height = proposal.height?.nonNegative.native ?? -1
    }

    @inline(__always) var proposal: ProposedViewSize {
        ProposedViewSize(width: width < 0 ? nil : CGFloat(width), height: height < 0 ? nil : CGFloat(height))
    }
}

/// An element's answers so far. Stacks ask each child several times, which would be exponential in depth without it.
struct LayoutCache {
    private typealias Entry = (key: ProposalKey, size: CGSize)

    /// Enough for the least, the greatest and the actual length on both axes.
    private static let usualCount: Int = 12

    /// Most elements only ever hear one or two proposals, and so allocate nothing.
    private var first: Entry?
    private var second: Entry?
    private var others: [Entry] = []
    private var guides: [(guide: AlignmentKey, key: ProposalKey, value: CGFloat?)] = []
    private var round: Int = 0

    var isEmpty: Bool { first == nil && guides.isEmpty }

    @inline(__always) func size(for key: ProposalKey) -> CGSize? {
        guard let first else { return nil }
        if first.key == key { return first.size }
        guard let second else { return nil }
        return second.key == key ? second.size : others.last { $0.key == key }?.size
    }

    func allSatisfy(_ test: (ProposalKey, CGSize) -> Bool) -> Bool {
        first.map(test) != false && second.map(test) != false && others.allSatisfy(test)
    }

    mutating func store(_ size: CGSize, for key: ProposalKey, round: Int) {
        // A view that is offered a new size on each frame must not remember them all.
        if round != self.round && others.count > Self.usualCount { self = LayoutCache() }
        self.round = round
        if first == nil {
            first = (key, size)
        } else if second == nil {
            second = (key, size)
        } else {
            others.append((key, size))
        }
    }

    func guide(_ guide: AlignmentKey, for key: ProposalKey) -> CGFloat?? {
        guides.last { $0.key == key && $0.guide == guide }.map(\.value)
    }

    mutating func store(_ value: CGFloat?, of guide: AlignmentKey, for key: ProposalKey) {
        guides.append((guide, key, value))
    }
}
