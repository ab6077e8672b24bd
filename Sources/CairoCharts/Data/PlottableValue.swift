import Foundation

/// A plotted value without its type or label.
enum PlotValue {
    case single(Datum)
    /// The whole calendar unit around a time. Without a calendar it uses the chart's.
    case unit(Double, CalendarUnit, OwnCalendar?)
    case range(Datum, Datum)

    init(_ date: Date, unit: Calendar.Component, calendar: Calendar?) {
        let time: Double = date.timeIntervalSinceReferenceDate
        self = CalendarUnit(unit).map { .unit(time, $0, calendar.map(OwnCalendar.init)) } ?? .single(.date(time))
    }
}

/// A `Calendar` has no size until run time, so holding one directly would make every mark slow to copy.
final class OwnCalendar {
    let calendar: Calendar

    init(_ calendar: Calendar) { self.calendar = calendar }
}

/// A value to plot. Its label describes it for accessibility on Apple's systems and is never drawn.
public struct PlottableValue<Value: Plottable> {
    let value: PlotValue

    public static func value(_ label: some StringProtocol, _ value: Value) -> PlottableValue {
        PlottableValue(value: .single(value.datum))
    }

    @_disfavoredOverload
    public static func value(_ label: LocalizedStringKey, _ value: Value) -> PlottableValue { .value("", value) }

    public static func value(_ label: Text, _ value: Value) -> PlottableValue { .value("", value) }
}

extension PlottableValue where Value: Comparable {
    public static func value(_ label: some StringProtocol, _ range: Range<Value>) -> PlottableValue {
        PlottableValue(value: .range(range.lowerBound.datum, range.upperBound.datum))
    }

    public static func value(_ label: some StringProtocol, _ range: ChartBinRange<Value>) -> PlottableValue {
        PlottableValue(value: .range(range.lowerBound.datum, range.upperBound.datum))
    }

    public static func value(_ label: Text, _ range: Range<Value>) -> PlottableValue { .value("", range) }

    public static func value(_ label: Text, _ range: ChartBinRange<Value>) -> PlottableValue { .value("", range) }
}

extension PlottableValue where Value == Date {
    /// The whole day, month or other unit that contains `date`.
    public static func value(
        _ label: some StringProtocol, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
    ) -> PlottableValue {
        PlottableValue(value: PlotValue(date, unit: unit, calendar: calendar))
    }

    @_disfavoredOverload
    public static func value(
        _ label: LocalizedStringKey, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
    ) -> PlottableValue {
        .value("", date, unit: unit, calendar: calendar)
    }

    public static func value(_ label: Text, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil)
        -> PlottableValue
    {
        .value("", date, unit: unit, calendar: calendar)
    }
}
