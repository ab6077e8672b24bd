import Foundation

/// A repeating pattern of dashes and gaps, and a position in it.
struct DashPattern {
    /// Where each dash and gap ends within one period. Dashes have the even indices.
    private var ends: [Double]
    private var phase: Double
    private var index: Int = 0
    /// The distance left in the current dash or gap.
    private(set) var remaining: Double = 0

    /// Nil for lengths that mean a solid line: none, all zero, or any that is negative or not finite.
    init?(_ lengths: [CGFloat], phase: CGFloat) {
        guard lengths.allSatisfy({ $0.native >= 0 }) else { return nil }
        var total: Double = 0
        // An odd count swaps dashes and gaps on each repeat.
        ends = (lengths.count.isMultiple(of: 2) ? lengths : lengths + lengths).map { length in
            total += length.native
            return total
        }
        guard total.isNormal else { return nil }
        self.phase = phase.isFinite ? phase.native.truncatingRemainder(dividingBy: total) : 0
        if self.phase < 0 { self.phase += total }
    }

    var isInDash: Bool { index.isMultiple(of: 2) }
    /// The mean distance from one dash to the next.
    var spacing: Double { period / Double(ends.count / 2) }
    private var period: Double { ends[ends.count - 1] }

    /// The pattern scaled to a spacing of 1, which keeps its share of ink.
    var normalized: DashPattern {
        var result: DashPattern = self
        result.ends = ends.map { $0 / spacing }
        result.phase = phase / spacing
        return result
    }

    /// Goes to where each subpath starts.
    mutating func restart() { seek(to: phase) }

    /// Goes to the start of the next dash or gap.
    mutating func step() {
        index = index + 1 == ends.count ? 0 : index + 1
        remaining = index == 0 ? ends[0] : ends[index] - ends[index - 1]
    }

    /// Moves on by any distance, in a time that does not depend on it.
    mutating func skip(_ distance: Double) {
        if distance <= remaining {
            remaining -= distance
        } else {
            seek(to: (ends[index] - remaining) + distance.truncatingRemainder(dividingBy: period))
        }
    }

    private mutating func seek(to distance: Double) {
        let position: Double = distance.isFinite ? distance.truncatingRemainder(dividingBy: period) : 0
        // A dash of no length at the very start still counts.
        index = position == 0 ? 0 : ends.firstIndex { $0 > position } ?? 0
        remaining = ends[index] - position
    }
}
