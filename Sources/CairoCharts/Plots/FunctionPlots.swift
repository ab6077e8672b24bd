extension LinePlot where DataElement == Double {
    /// The graph of a function over `domain`, or else over the chart's x domain. It has a gap where the result is NaN.
    public init(
        x: some StringProtocol, y: some StringProtocol, domain: ClosedRange<Double>? = nil,
        function: @escaping (Double) -> Double
    ) {
        _plot = _PlotDescription(sampling: domain, .line, x: .at(.of { $0 }), y: .at(.of(function)))
    }

    /// A parametric curve.
    public init(
        x: some StringProtocol, y: some StringProtocol, t: some StringProtocol, domain: ClosedRange<Double>,
        function: @escaping (Double) -> (x: Double, y: Double)
    ) {
        _plot = _PlotDescription(
            sampling: domain, .line, x: .at(.of { function($0).x }), y: .at(.of { function($0).y }))
    }
}

extension AreaPlot where DataElement == Double {
    /// The area between a function and zero.
    public init(
        x: some StringProtocol, y: some StringProtocol, domain: ClosedRange<Double>? = nil,
        function: @escaping (Double) -> Double
    ) {
        _plot = _PlotDescription(
            sampling: domain, .area(stacking: .unstacked), x: .at(.of { $0 }), y: .at(.of(function)))
    }

    /// The area between two functions.
    public init(
        x: some StringProtocol, yStart: some StringProtocol, yEnd: some StringProtocol,
        domain: ClosedRange<Double>? = nil, function: @escaping (Double) -> (yStart: Double, yEnd: Double)
    ) {
        _plot = _PlotDescription(
            sampling: domain, .area(), x: .at(.of { $0 }),
            y: .between(.of { function($0).yStart }, .of { function($0).yEnd }))
    }
}

extension Projection<Double> {
    fileprivate static func of(_ function: @escaping (Double) -> Double) -> Projection {
        Projection { .single(.number(function($0))) }
    }
}

extension _PlotDescription<Double> {
    fileprivate init(
        sampling domain: ClosedRange<Double>?, _ form: MarkForm, x: Coordinate<Projection<Double>>,
        y: Coordinate<Projection<Double>>
    ) {
        self.init([], form, x: x, y: y)
        isFunction = true
        elements = { (xDomain: ClosedRange<Double>?) -> [Double] in
            guard let range: ClosedRange<Double> = domain ?? xDomain else { return [] }
            let steps: Int = 1_000
            return (0...steps).map { (step: Int) -> Double in
                let share: Double = Double(step) / Double(steps)
                return range.lowerBound * (1 - share) + range.upperBound * share
            }
        }
    }
}
