import Foundation

/// The default text of ticks.
enum TickLabels {
    /// Labels with the locale's grouping and just enough decimals. They share their decimals, except zero, unless they
    /// lie on a scale that spans many magnitudes.
    static func numbers(_ values: [Double], sharesDecimals: Bool = true, locale: Locale) -> [String] {
        let style: FloatingPointFormatStyle<Double> = FloatingPointFormatStyle(locale: locale)
        let sizes: [Double] = values.map(abs).filter { $0 > 0 }
        let isExtreme: Bool = sizes.contains { $0 >= 1e15 } || (sharesDecimals ? sizes.max() : sizes.min()) ?? 1 < 1e-6
        if isExtreme { return values.map { $0 == 0 ? style.format(0) : scientific($0, style) } }
        let gap: Double = zip(values, values.dropFirst()).map { abs($1 - $0) }.filter { $0 > 0 }.min() ?? .infinity
        let shared: Int = values.map { decimals(of: $0, tolerance: min(gap, sizes.max() ?? 0) / 2_000) }.max() ?? 0
        return values.map { (value: Double) -> String in
            let isZero: Bool = value == 0 || (sharesDecimals && gap.isFinite && abs(value) < gap * 1e-9)
            let count: Int = sharesDecimals ? shared : decimals(of: value, tolerance: abs(value) / 2_000)
            return isZero ? style.format(0) : style.precision(.fractionLength(count)).format(value)
        }
    }

    /// Labels that name what changes from one tick to the next. `calendar` carries the time zone.
    static func dates(_ ticks: DateTicks, in calendar: CalendarIntervals, locale: Locale) -> [String] {
        let base: Date.FormatStyle = Date.FormatStyle(
            locale: locale, calendar: calendar.calendar, timeZone: calendar.calendar.timeZone)
        let day: Date.FormatStyle = base.month(.abbreviated).day()
        let style: Date.FormatStyle
        switch ticks.unit {
        case .second: style = base.hour().minute().second()
        case .minute: style = base.hour().minute()
        case .hour: style = base.hour()
        case .day, .week: style = day
        case .month, .quarter:
            let inside: [Double] = ticks.values.filter { $0 < ticks.domain.upperBound }
            let years: Set<Int> = Set(inside.map { calendar.component(.year, at: $0) })
            let isLong: Bool = ticks.domain.length > 0.9 * CalendarUnit.year.typicalLength
            style = years.count > 1 && isLong ? base.month(.abbreviated).year() : base.month(.abbreviated)
        case .year: style = base.year()
        }
        // Over several days, hours alone would repeat.
        let namesDays: Bool = ticks.unit <= .hour && ticks.domain.length > 25 * 3_600
        return ticks.values.map { (time: Double) -> String in
            let startsDay: Bool = namesDays && calendar.interval(of: .day, containing: time)?.lowerBound == time
            return (startsDay ? day : style).format(Date(timeIntervalSinceReferenceDate: time))
        }
    }

    /// The unit whose labels tell these dates apart.
    static func unit(of times: [Double], in calendar: CalendarIntervals) -> CalendarUnit {
        let gap: Double = zip(times, times.dropFirst()).map { abs($1 - $0) }.min() ?? .infinity
        if gap >= 23 * 3_600 {
            let whole: CalendarUnit? = [CalendarUnit.year, .month].first { (unit: CalendarUnit) -> Bool in
                times.count > 1 && times.allSatisfy { calendar.interval(of: unit, containing: $0)?.lowerBound == $0 }
            }
            return whole ?? .day
        }
        return [CalendarUnit.hour, .minute].first { (unit: CalendarUnit) -> Bool in
            times.allSatisfy { calendar.interval(of: unit, containing: $0)?.lowerBound == $0 }
        } ?? .second
    }

    private static func decimals(of value: Double, tolerance: Double) -> Int {
        (0..<20).first { (count: Int) -> Bool in
            let scale: Double = pow(10, Double(count))
            return abs((value * scale).rounded() / scale - value) <= tolerance
        } ?? 20
    }

    private static func scientific(_ value: Double, _ style: FloatingPointFormatStyle<Double>) -> String {
        style.notation(.scientific).precision(.significantDigits(1...16)).format(value)
    }
}
