import Foundation

/// Maps numbers or dates onto 0...1, for a colour or size that varies continuously.
struct ShareScale {
    let domain: ClosedRange<Double>
    private let scale: ContinuousScale
    /// The shares on `scale` of a domain of three or more values, each of which gets an equal step.
    private let stops: [Double]

    init(_ settings: DomainSettings, type: ScaleType, extent: DataExtent, isCounted: Bool) {
        let listed: DataExtent = DataExtent(settings.values?.compactMap(\.magnitude) ?? [])
        let known: DataExtent = listed.range == nil ? extent : listed
        let range: ClosedRange<Double> = (type == .log ? known.positiveRange : known.range) ?? 1...1
        domain = range.isOneValue(isCounted: isCounted) ? range.upperBound...range.upperBound : range
        let isBackwards: Bool = settings.runsBackwards
        // A domain of one value takes the end of the range.
        let start: Double = isBackwards || domain.length == 0 ? 1 : 0
        scale = ContinuousScale(domain: domain, from: start, to: 1 - start, type: type)
        stops = (settings.values?.compactMap(\.magnitude) ?? []).map(scale.position(of:)).filter(\.isFinite).sorted()
    }

    /// NaN for a value that has no place on the scale.
    func share(of value: Double) -> Double {
        let share: Double = scale.position(of: value).limited(to: 0...1)
        guard stops.count > 2, let next: Int = stops.firstIndex(where: { $0 > share }), next > 0 else { return share }
        let within: Double = (share - stops[next - 1]) / (stops[next] - stops[next - 1])
        return (Double(next - 1) + within) / Double(stops.count - 1)
    }
}
