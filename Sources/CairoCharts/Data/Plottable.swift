import Foundation

/// A value that a chart can plot, by way of a number, a date or a string.
public protocol Plottable {
    associatedtype PrimitivePlottable: PrimitivePlottableProtocol

    var primitivePlottable: PrimitivePlottable { get }
    init?(primitivePlottable: PrimitivePlottable)
}

/// The number, date and string types that charts understand directly. Conform your own types to `Plottable`.
public protocol PrimitivePlottableProtocol: Plottable where PrimitivePlottable == Self {
    /// The value without its type, for the chart to read.
    var _datum: _Datum { get }
    init?(_datum: _Datum)
}

/// A plotted value without its type. It is public only because a protocol names it.
public enum _Datum: Hashable, Sendable {
    case number(Double)
    /// A number from an integer type, whose axis has only whole ticks.
    case integer(Double)
    /// Seconds since the reference date.
    case date(Double)
    case category(String)

    var number: Double? {
        switch self {
        case .number(let value), .integer(let value): value
        case .date, .category: nil
        }
    }

    var isInteger: Bool { if case .integer = self { true } else { false } }

    /// The number, or the date's seconds.
    var magnitude: Double? {
        if case .date(let seconds) = self { seconds } else { number }
    }

    /// The category, or else the magnitude with no format.
    var name: String { String(datum: self) ?? "\(magnitude ?? 0)" }
}

typealias Datum = _Datum

extension Plottable {
    var datum: Datum { primitivePlottable._datum }

    init?(datum: Datum) {
        guard let primitive: PrimitivePlottable = PrimitivePlottable(_datum: datum) else { return nil }
        self.init(primitivePlottable: primitive)
    }
}

extension PrimitivePlottableProtocol {
    public var primitivePlottable: Self { self }
    public init?(primitivePlottable: Self) { self = primitivePlottable }
}

extension Plottable where Self: RawRepresentable, RawValue: PrimitivePlottableProtocol {
    public var primitivePlottable: RawValue { rawValue }
    public init?(primitivePlottable: RawValue) { self.init(rawValue: primitivePlottable) }
}

extension PrimitivePlottableProtocol where Self: BinaryInteger {
    public var _datum: _Datum { .integer(Double(self)) }

    public init?(_datum: _Datum) {
        guard let number: Double = _datum.number else { return nil }
        self.init(exactly: number.rounded(.towardZero))
    }
}

extension PrimitivePlottableProtocol where Self: BinaryFloatingPoint {
    public var _datum: _Datum { .number(Double(self)) }

    public init?(_datum: _Datum) {
        guard let number: Double = _datum.number else { return nil }
        self.init(number)
    }
}

extension Int: PrimitivePlottableProtocol {}
extension Int8: PrimitivePlottableProtocol {}
extension Int16: PrimitivePlottableProtocol {}
extension Int32: PrimitivePlottableProtocol {}
extension Int64: PrimitivePlottableProtocol {}
extension UInt: PrimitivePlottableProtocol {}
extension UInt8: PrimitivePlottableProtocol {}
extension UInt16: PrimitivePlottableProtocol {}
extension UInt32: PrimitivePlottableProtocol {}
extension UInt64: PrimitivePlottableProtocol {}
extension Float: PrimitivePlottableProtocol {}
extension Double: PrimitivePlottableProtocol {}
extension CGFloat: PrimitivePlottableProtocol {}

extension String: PrimitivePlottableProtocol {
    public var _datum: _Datum { .category(self) }

    public init?(_datum: _Datum) {
        guard case .category(let name) = _datum else { return nil }
        self = name
    }
}

extension Date: PrimitivePlottableProtocol {
    public var _datum: _Datum { .date(timeIntervalSinceReferenceDate) }

    public init?(_datum: _Datum) {
        guard case .date(let seconds) = _datum else { return nil }
        self.init(timeIntervalSinceReferenceDate: seconds)
    }
}

extension Decimal: Plottable {
    public var primitivePlottable: Double { NSDecimalNumber(decimal: self).doubleValue }

    public init?(primitivePlottable: Double) {
        // The shortest description keeps 0.3 from becoming 0.2999999999999999488.
        self.init(string: primitivePlottable.description)
    }
}
