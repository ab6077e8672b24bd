/// A proposal made safe to compare: a negative or NaN length is zero, and a missing one is −1.
struct ProposalKey: Equatable {
    private let width: Double
    private let height: Double

    /// Equal to no key of a proposal.
    static var unused: ProposalKey { ProposalKey(width: -2, height: -2) }

    private init(width: Double, height: Double) { (self.width, self.height) = (width, height) }

    @inline(__always) init(_ proposal: ProposedViewSize) {
        width = proposal.width?.nonNegative.native ?? -1
        height = proposal.height?.nonNegative.native ?? -1
    }

    @inline(__always) var proposal: ProposedViewSize {
        ProposedViewSize(width: width < 0 ? nil : CGFloat(width), height: height < 0 ? nil : CGFloat(height))
    }
}
