/// Maps a domain of some width onto a range, which may run backwards.
struct ContinuousScale {
    /// Positions stop here, so that arithmetic on them stays finite. A line to this far off still leaves the picture
    /// in the right direction.
    static let reach: ClosedRange<Double> = -1e9...1e9

    let domain: ClosedRange<Double>
    let start: Double
    let end: Double
    let type: ScaleType
    private let isLinear: Bool
    /// A power of two that keeps the domain's width from overflowing or underflowing.
    private let factor: Double
    private let origin: Double
    private let slope: Double

    init(domain: ClosedRange<Double>, from start: Double, to end: Double, type: ScaleType = .linear) {
        self.domain = domain
        self.start = start
        self.end = end
        self.type = type
        isLinear = type == .linear
        let low: Double = type.transform(domain.lowerBound).limited(to: .finite)
        let high: Double = type.transform(domain.upperBound).limited(to: .finite)
        let size: Double = max(abs(low), abs(high))
        factor = size > 0x1p900 ? 0x1p-200 : size < 0x1p-900 ? 0x1p200 : 1
        origin = low * factor
        slope = high > low ? (end - start) / (high * factor - origin) : 0
    }

    /// NaN for a value that is not finite or that the scale has no place for.
    func position(of value: Double) -> Double {
        guard value.isFinite else { return .nan }
        let offset: Double = ((isLinear ? value : type.transform(value)) * factor - origin) * slope
        return (start + offset).limited(to: Self.reach)
    }

    func value(at position: Double) -> Double {
        slope == 0 ? domain.lowerBound : type.inverse(((position - start) / slope + origin) / factor)
    }
}
