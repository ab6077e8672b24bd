/// The range of the finite values seen so far.
struct DataExtent: Equatable {
    private(set) var lowest: Double = .infinity
    private(set) var highest: Double = -.infinity
    /// Where a logarithmic scale starts.
    private(set) var lowestPositive: Double = .infinity
    /// How many values were NaN or infinite.
    private(set) var nonFiniteCount: Int = 0
    /// How many values a logarithmic scale has no place for.
    private(set) var nonPositiveCount: Int = 0

    init(_ values: [Double] = []) {
        include(values)
    }

    var range: ClosedRange<Double>? { lowest <= highest ? lowest...highest : nil }
    var positiveRange: ClosedRange<Double>? { lowestPositive <= highest ? lowestPositive...highest : nil }

    mutating func include(_ value: Double) {
        guard value.isFinite else {
            nonFiniteCount += 1
            return
        }
        if value < lowest { lowest = value }
        if value > highest { highest = value }
        if value <= 0 { nonPositiveCount += 1 } else if value < lowestPositive { lowestPositive = value }
    }

    /// Includes the edge that a bar or area grows from, which is not data and so earns no warning.
    mutating func includeBaseline(_ value: Double) {
        let counts: (Int, Int) = (nonFiniteCount, nonPositiveCount)
        include(value)
        (nonFiniteCount, nonPositiveCount) = counts
    }

    /// Stops counting the NaNs seen since `earlier`.
    mutating func forgetGaps(since earlier: DataExtent) {
        nonFiniteCount = earlier.nonFiniteCount
    }

    mutating func include(_ values: [Double]) {
        var extent: DataExtent = self
        for value: Double in values { extent.include(value) }
        self = extent
    }
}
