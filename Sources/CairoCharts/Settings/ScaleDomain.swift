import Foundation

/// The values that a scale covers: a closed range, an array, or `.automatic`.
public protocol ScaleDomain {
    /// The domain without its type, for the chart to read.
    var _domain: _DomainSettings { get }
}

/// A domain without its type. It is public only because a protocol names it.
public struct _DomainSettings {
    /// Nil to infer the domain from the data.
    var values: [Datum]?
    var includesZero: Bool?
    var isReversed: Bool = false
    var edit: (([Datum]) -> [Datum])?

    /// An explicit domain of numbers or dates. Bounds that are not finite are left out.
    var range: ClosedRange<Double>? { DataExtent(values?.compactMap(\.magnitude) ?? []).range }

    var runsBackwards: Bool {
        guard let first: Double = values?.first?.magnitude, let last: Double = values?.last?.magnitude else {
            return isReversed
        }
        return isReversed != (first > last)
    }
}

typealias DomainSettings = _DomainSettings

extension ClosedRange: ScaleDomain where Bound: Plottable {
    public var _domain: _DomainSettings { DomainSettings(values: [lowerBound.datum, upperBound.datum]) }
}

extension Array: ScaleDomain where Element: Plottable {
    public var _domain: _DomainSettings { DomainSettings(values: map(\.datum)) }
}

public struct AutomaticScaleDomain: ScaleDomain {
    public let _domain: _DomainSettings
}

extension ScaleDomain where Self == AutomaticScaleDomain {
    public static var automatic: AutomaticScaleDomain { .automatic() }

    public static func automatic(includesZero: Bool? = nil, reversed: Bool? = nil) -> AutomaticScaleDomain {
        AutomaticScaleDomain(_domain: DomainSettings(includesZero: includesZero, isReversed: reversed ?? false))
    }

    /// Infers the domain, then lets you edit it: the categories, or the two bounds.
    public static func automatic<DataValue: Plottable>(
        includesZero: Bool? = nil, reversed: Bool? = nil, dataType: DataValue.Type,
        modifyInferredDomain: @escaping (inout [DataValue]) -> Void
    ) -> AutomaticScaleDomain {
        AutomaticScaleDomain(
            _domain: DomainSettings(includesZero: includesZero, isReversed: reversed ?? false) {
                var values: [DataValue] = $0.compactMap(DataValue.init(datum:))
                modifyInferredDomain(&values)
                return values.map(\.datum)
            })
    }
}

/// The part of the plot that a position scale uses.
public protocol PositionScaleRange {
    /// The range without its type, for the chart to read.
    var _range: PlotDimensionScaleRange { get }
}

public struct PlotDimensionScaleRange: PositionScaleRange {
    var startPadding: Double = 0
    var endPadding: Double = 0
    /// Points from the plot's left or top.
    var fixed: ClosedRange<Double>?

    public var _range: PlotDimensionScaleRange { self }
}

extension PositionScaleRange where Self == PlotDimensionScaleRange {
    public static var plotDimension: PlotDimensionScaleRange { PlotDimensionScaleRange() }

    public static func plotDimension(padding: CGFloat) -> PlotDimensionScaleRange {
        .plotDimension(startPadding: padding, endPadding: padding)
    }

    public static func plotDimension(startPadding: CGFloat = 0, endPadding: CGFloat = 0) -> PlotDimensionScaleRange {
        PlotDimensionScaleRange(startPadding: Double(startPadding.asLength), endPadding: Double(endPadding.asLength))
    }
}

extension ClosedRange<CGFloat>: PositionScaleRange {
    public var _range: PlotDimensionScaleRange {
        PlotDimensionScaleRange(fixed: Double(lowerBound.asLength)...Double(upperBound.asLength))
    }
}
