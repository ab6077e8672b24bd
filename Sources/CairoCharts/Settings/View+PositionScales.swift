import Foundation

extension View {
    public func chartXScale(domain: some ScaleDomain, range: some PositionScaleRange, type: ScaleType? = nil)
        -> some View
    {
        positionScale(.horizontal, domain: domain._domain, range: range._range, type: type)
    }

    public func chartXScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
        positionScale(.horizontal, domain: domain._domain, type: type)
    }

    public func chartXScale(range: some PositionScaleRange, type: ScaleType? = nil) -> some View {
        positionScale(.horizontal, range: range._range, type: type)
    }

    public func chartXScale(type: ScaleType? = nil) -> some View {
        positionScale(.horizontal, type: type)
    }

    public func chartYScale(domain: some ScaleDomain, range: some PositionScaleRange, type: ScaleType? = nil)
        -> some View
    {
        positionScale(.vertical, domain: domain._domain, range: range._range, type: type)
    }

    public func chartYScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
        positionScale(.vertical, domain: domain._domain, type: type)
    }

    public func chartYScale(range: some PositionScaleRange, type: ScaleType? = nil) -> some View {
        positionScale(.vertical, range: range._range, type: type)
    }

    public func chartYScale(type: ScaleType? = nil) -> some View {
        positionScale(.vertical, type: type)
    }

    private func positionScale(
        _ axis: Axis, domain: DomainSettings? = nil, range: PlotDimensionScaleRange? = nil, type: ScaleType?
    ) -> some View {
        chartSettings {
            if let domain { $0.axes[axis].domain = domain }
            if let range { $0.axes[axis].range = range }
            if let type { $0.axes[axis].type = type }
        }
    }
}
