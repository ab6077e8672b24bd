extension Comparable {
    func limited(to limits: ClosedRange<Self>) -> Self {
        self < limits.lowerBound ? limits.lowerBound : self > limits.upperBound ? limits.upperBound : self
    }
}

extension BinaryFloatingPoint {
    /// A length that is safe to lay out with: zero in place of NaN, and no longer than any picture.
    var asLength: Self { isNaN ? 0 : limited(to: -1e6...1e6) }
}

extension ClosedRange {
    init(between first: Bound, and second: Bound) {
        self = Swift.min(first, second)...Swift.max(first, second)
    }
}

extension ClosedRange<Double> {
    static let finite: ClosedRange<Double> = -Double.greatestFiniteMagnitude...Double.greatestFiniteMagnitude

    var length: Double { upperBound - lowerBound }
    var middle: Double { lowerBound / 2 + upperBound / 2 }
}
