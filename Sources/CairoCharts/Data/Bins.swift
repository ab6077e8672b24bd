import Foundation

/// The range of one bin. It includes its upper bound only if it is the last.
public struct ChartBinRange<Bound: Comparable>: RangeExpression {
    public let lowerBound: Bound
    public let upperBound: Bound
    let isClosed: Bool

    public func contains(_ element: Bound) -> Bool {
        element >= lowerBound && (element < upperBound || (isClosed && element == upperBound))
    }

    public func relative<C: Collection>(to collection: C) -> Range<Bound> where C.Index == Bound {
        lowerBound..<(isClosed ? collection.index(after: upperBound) : upperBound)
    }
}

extension ChartBinRange: Equatable {}
extension ChartBinRange: Hashable where Bound: Hashable {}
extension ChartBinRange: Sendable where Bound: Sendable {}

/// Consecutive ranges for a histogram. Use it by the names `NumberBins` and `DateBins`.
public struct ChartBins<Value: Comparable & Plottable>: RandomAccessCollection, Equatable {
    /// The bins' bounds, in rising order.
    public let thresholds: [Value]

    public init(thresholds: [Value]) {
        self.thresholds = thresholds
    }

    public var startIndex: Int { 0 }
    public var endIndex: Int { Swift.max(0, thresholds.count - 1) }

    public subscript(position: Int) -> ChartBinRange<Value> {
        ChartBinRange(
            lowerBound: thresholds[position], upperBound: thresholds[position + 1], isClosed: position == endIndex - 1)
    }

    /// The bin that holds `value`: -1 below the first, and `count` above the last.
    public func index(for value: Value) -> Int {
        if value == thresholds.last { return endIndex - 1 }
        return thresholds.indices.partitioningIndex { !(thresholds[$0] <= value) } - 1
    }

    /// A request for more bins than this gives none, in place of exhausting memory.
    private static var mostBins: Double { 1e6 }

    /// Sturges's rule.
    private static func binCount(for data: [Value]) -> Int { Int(log2(Double(data.count + 1)).rounded(.up)) + 1 }

    private static func range(of values: [Value]) -> ClosedRange<Double> {
        DataExtent(values.compactMap(\.datum.magnitude)).range ?? 0...1
    }
}

extension ChartBins: Sendable where Value: Sendable {}

/// Bins of numbers.
public typealias NumberBins<Value: Comparable & Numeric & Plottable> = ChartBins<Value>
/// Bins of dates.
public typealias DateBins = ChartBins<Date>

extension ChartBins where Value: Numeric {
    /// Bins with round bounds that cover the data.
    public init(data: [Value], desiredCount: Int? = nil, minimumStride: Value = 0) {
        self.init(covering: data, count: desiredCount ?? Self.binCount(for: data), step: minimumStride)
    }

    public init(range: ClosedRange<Value>, desiredCount: Int = 10, minimumStride: Value = 0) {
        self.init(covering: [range.lowerBound, range.upperBound], count: desiredCount, step: minimumStride)
    }

    /// Exactly `count` bins of one size, or none if that is over a million.
    public init(range: ClosedRange<Value>, count: Int) {
        guard Double(count) <= Self.mostBins else {
            self.init(thresholds: [])
            return
        }
        let bounds: ClosedRange<Double> = Self.range(of: [range.lowerBound, range.upperBound])
        let inner: [Value] = (1..<Swift.max(1, count)).compactMap {
            Value(datum: .number(bounds.lowerBound + bounds.length * Double($0) / Double(count)))
        }
        self.init(thresholds: [range.lowerBound] + inner + [range.upperBound])
    }

    /// Bins of the given size from the start of the range. There are none unless the size is positive and gives at
    /// most a million. The last ends with the range if the type can hold no more.
    public init(size: Value, range: ClosedRange<Value>) {
        let bounds: ClosedRange<Double> = Self.range(of: [range.lowerBound, range.upperBound])
        let step: Double = size.datum.number ?? 0
        let count: Double = Swift.max((bounds.length / step - 1e-9).rounded(.up), 1)
        guard step > 0, count <= Self.mostBins else {
            self.init(thresholds: [])
            return
        }
        var thresholds: [Value] = [range.lowerBound]
        for index: Int in stride(from: 1, through: Int(count), by: 1) {
            // Integers would overflow, while a `Decimal` must keep its own exact arithmetic.
            let bound: Value? =
                size.datum.isInteger
                ? Value(datum: .number(bounds.lowerBound + step * Double(index)))
                : Value(exactly: index).map { range.lowerBound + size * $0 }
            thresholds.append(
                index == Int(count) ? Swift.max(bound ?? range.upperBound, range.upperBound) : bound ?? range.upperBound
            )
        }
        self.init(thresholds: thresholds)
    }

    private init(covering data: [Value], count: Int, step: Value) {
        let range: ClosedRange<Double> = Self.range(of: data)
        var least: Double = step.datum.isInteger ? 1 : 0
        // A bin only as wide as rounding would draw as nothing.
        if least == 0, range.isOneValue(isCounted: false) { least = range.middle == 0 ? 1 : abs(range.middle) / 10 }
        let wishes: NumberTicks.Wishes = NumberTicks.Wishes(
            count: Swift.min(count, NumberTicks.limit) + 1, minimumStep: Swift.max(step.datum.number ?? 0, least))
        let ticks: [Value?] = NumberTicks.linear(over: range, wishes).values.map { Value(datum: .number($0)) }
        // An outer tick may miss the data by a rounding error, or be more than the type can hold.
        let finite: [Value] = data.filter { $0.datum.number?.isFinite == true }
        let first: Value? = [ticks.first ?? nil, finite.min()].compactMap(\.self).min()
        let last: Value? = [ticks.last ?? nil, finite.max()].compactMap(\.self).max()
        self.init(thresholds: ([first] + ticks.dropFirst().dropLast() + [last]).compactMap(\.self))
    }
}

extension ChartBins where Value == Date {
    /// Bins that start on calendar boundaries and cover the data. The default calendar is Gregorian, in local time.
    public init(data: [Date], desiredCount: Int? = nil, calendar: Calendar? = nil) {
        if let first: Date = data.first, data.allSatisfy({ $0 == first }) {
            self.init(unit: .day, range: first...first, calendar: calendar)
            return
        }
        let wishes: NumberTicks.Wishes = NumberTicks.Wishes(count: desiredCount ?? Self.binCount(for: data))
        let ticks: DateTicks = .automatic(over: Self.range(of: data), wishes, in: Self.intervals(calendar))
        self.init(thresholds: ticks.values.map(Date.init(timeIntervalSinceReferenceDate:)))
    }

    public init(range: ClosedRange<Date>, desiredCount: Int = 10, calendar: Calendar? = nil) {
        self.init(data: [range.lowerBound, range.upperBound], desiredCount: desiredCount, calendar: calendar)
    }

    /// There are no bins unless the stride is positive and gives at most a million.
    public init(unit: Calendar.Component, by stride: Int = 1, range: ClosedRange<Date>, calendar: Calendar? = nil) {
        let intervals: CalendarIntervals = Self.intervals(calendar)
        let times: ClosedRange<Double> = Self.range(of: [range.lowerBound, range.upperBound])
        var bounds: [Date] = []
        if let unit: CalendarUnit = CalendarUnit(unit), (1...1 << 30).contains(stride),
            times.length / unit.typicalLength / Double(stride) <= Self.mostBins
        {
            var next: Double? = intervals.interval(of: unit, containing: times.lowerBound)?.lowerBound
            while let time: Double = next, time > bounds.last?.timeIntervalSinceReferenceDate ?? -.infinity {
                bounds.append(Date(timeIntervalSinceReferenceDate: time))
                next =
                    time < times.upperBound || bounds.count == 1 ? intervals.start(of: unit, stride, after: time) : nil
            }
        }
        self.init(thresholds: bounds)
    }

    public init(timeInterval: TimeInterval, range: ClosedRange<Date>) {
        let seconds: NumberBins<Double> = NumberBins(
            size: timeInterval, range: Self.range(of: [range.lowerBound, range.upperBound]))
        self.init(thresholds: seconds.thresholds.map(Date.init(timeIntervalSinceReferenceDate:)))
    }

    private static func intervals(_ calendar: Calendar?) -> CalendarIntervals {
        CalendarIntervals.shared(for: calendar ?? EnvironmentValues().chartCalendar)
    }
}
