import Foundation

/// How a scale spreads values over its range.
public struct ScaleType: Hashable, Sendable {
    enum Curve: Hashable {
        case linear, log
        case power(Double)
        case symmetricLog(slope: Double)
    }

    let curve: Curve

    public static let linear: ScaleType = ScaleType(curve: .linear)
    /// Dates always have a calendar scale, so this is the same as `linear`.
    public static let date: ScaleType = .linear
    /// Strings always have a band scale, so this is the same as `linear`.
    public static let category: ScaleType = .linear
    public static let log: ScaleType = ScaleType(curve: .log)
    public static let squareRoot: ScaleType = .power(exponent: 0.5)
    public static let symmetricLog: ScaleType = .symmetricLog(slopeAtZero: 1)

    public static func power(exponent: Double) -> ScaleType { ScaleType(curve: .power(exponent)) }

    public static func symmetricLog(slopeAtZero: Double) -> ScaleType {
        ScaleType(curve: .symmetricLog(slope: slopeAtZero))
    }

    var isValid: Bool {
        switch curve {
        case .linear, .log: true
        case .power(let parameter), .symmetricLog(let parameter): parameter > 0 && parameter.isFinite
        }
    }

    /// NaN where the scale has no place for the value.
    func transform(_ value: Double) -> Double {
        switch curve {
        case .linear: value
        case .log: value > 0 ? log10(value) : .nan
        case .power(let exponent): copysign(pow(abs(value), exponent), value)
        case .symmetricLog(let slope): copysign(log1p(abs(value * slope)), value)
        }
    }

    func inverse(_ value: Double) -> Double {
        switch curve {
        case .linear: value
        case .log: pow(10, value)
        case .power(let exponent): copysign(pow(abs(value), 1 / exponent), value)
        case .symmetricLog(let slope): copysign(expm1(abs(value)), value) / slope
        }
    }
}
