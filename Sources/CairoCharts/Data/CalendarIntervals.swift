import Foundation

/// Finds the day, month or other unit around a time, in seconds since the reference date.
///
/// `Calendar` takes about 4 µs to answer, several times the cost of a whole mark, and the charts of a batch ask about
/// the same days. So each thread remembers a bounded number of answers.
final class CalendarIntervals {
    static let capacity: Int = 16_384
    /// `Calendar` clamps dates outside these, about 4700 BC and AD 500,000.
    private static let supportedTimes: ClosedRange<Double> = -2.1e11...1.5e13
    private static let ofThread: ThreadLocal<Recent> = ThreadLocal()

    let calendar: Calendar
    /// Keyed by unit and by the interval's start, counted in typical lengths.
    private(set) var known: [Int: Range<Double>] = [:]

    init(_ calendar: Calendar) {
        self.calendar = calendar
    }

    /// This thread's instance for `calendar`. It keeps those of the last four calendars.
    static func shared(for calendar: Calendar) -> CalendarIntervals {
        let recent: [CalendarIntervals] = ofThread.value?.instances ?? []
        if let match: CalendarIntervals = recent.first(where: { $0.calendar == calendar }) { return match }
        let made: CalendarIntervals = CalendarIntervals(calendar)
        ofThread.value = Recent(instances: [made] + recent.prefix(3))
        return made
    }

    /// The unit that contains `time`, or nil if the calendar does not reach that far.
    func interval(of unit: CalendarUnit, containing time: Double) -> Range<Double>? {
        guard Self.supportedTimes.contains(time) else { return nil }
        let length: Double = unit.typicalLength
        let count: Double = (time / length).rounded(.down)
        if unit <= .minute { return count * length..<(count + 1) * length }
        for earlier: Int in 0...1 {
            let match: Range<Double>? = known[(Int(count) - earlier) * 8 + unit.rawValue]
            if let match, match.contains(time) { return match }
        }
        let date: Date = Date(timeIntervalSinceReferenceDate: time)
        guard let found: DateInterval = calendar.dateInterval(of: unit.component, for: date) else { return nil }
        let start: Double = found.start.timeIntervalSinceReferenceDate
        let interval: Range<Double> = start..<start + found.duration
        if known.count >= Self.capacity { known.removeAll(keepingCapacity: true) }
        known[Int((start / length).rounded(.down)) * 8 + unit.rawValue] = interval
        return interval
    }

    /// The start of the unit that is `count` units after the one that begins at `start`.
    func start(of unit: CalendarUnit, _ count: Int, after start: Double) -> Double? {
        if unit <= .hour { return start + Double(count) * unit.typicalLength }
        // Aiming at the middle of the unit steps over days that begin late or are short.
        var middle: Double = start + unit.typicalLength / 2
        if unit <= .week {
            middle += Double(count) * unit.typicalLength
        } else {
            // Calendar ignores added quarters.
            let later: Date? = calendar.date(
                byAdding: unit == .year ? .year : .month, value: unit == .quarter ? count * 3 : count,
                to: Date(timeIntervalSinceReferenceDate: middle))
            middle = later?.timeIntervalSinceReferenceDate ?? .nan
        }
        return interval(of: unit, containing: middle)?.lowerBound
    }

    func component(_ component: Calendar.Component, at time: Double) -> Int {
        calendar.component(component, from: Date(timeIntervalSinceReferenceDate: time))
    }

    private final class Recent {
        let instances: [CalendarIntervals]

        init(instances: [CalendarIntervals]) {
            self.instances = instances
        }
    }
}
