import Foundation

/// Writes a length of time, in English. Foundation on Linux declares this class and leaves it unavailable.
public final class DateComponentsFormatter {
    public enum UnitsStyle: Sendable {
        case positional, abbreviated, short, full, spellOut, brief
    }

    public struct ZeroFormattingBehavior: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// The positional style drops leading zeros, and the others drop all.
        public static let `default`: Self = Self(rawValue: 1)
        public static let dropLeading: Self = Self(rawValue: 2)
        public static let dropMiddle: Self = Self(rawValue: 4)
        public static let dropTrailing: Self = Self(rawValue: 8)
        public static let dropAll: Self = [.dropLeading, .dropMiddle, .dropTrailing]
        public static let pad: Self = Self(rawValue: 1 << 16)
    }

    private struct Unit {
        let flag: NSCalendar.Unit
        let component: Calendar.Component
        let abbreviated: String
        let short: String
        let full: String

        var isOnClock: Bool { [.hour, .minute, .second].contains(component) }
    }

    private typealias Part = (unit: Unit, count: Int)

    private static let units: [Unit] = [
        Unit(flag: .year, component: .year, abbreviated: "y", short: "yr", full: "year"),
        Unit(flag: .month, component: .month, abbreviated: "mo", short: "mth", full: "month"),
        Unit(flag: .weekOfMonth, component: .weekOfMonth, abbreviated: "w", short: "wk", full: "week"),
        Unit(flag: .day, component: .day, abbreviated: "d", short: "day", full: "day"),
        Unit(flag: .hour, component: .hour, abbreviated: "h", short: "hr", full: "hour"),
        Unit(flag: .minute, component: .minute, abbreviated: "m", short: "min", full: "minute"),
        Unit(flag: .second, component: .second, abbreviated: "s", short: "sec", full: "second"),
    ]

    public var unitsStyle: UnitsStyle = .positional
    /// Empty allows every unit from years to seconds. What is less than the smallest is dropped.
    public var allowedUnits: NSCalendar.Unit = []
    public var zeroFormattingBehavior: ZeroFormattingBehavior = .default
    /// Zero is no limit. The last unit that is kept is rounded.
    public var maximumUnitCount: Int = 0
    public var includesApproximationPhrase: Bool = false
    public var includesTimeRemainingPhrase: Bool = false
    public var calendar: Calendar? = .current

    public init() {}

    public func string(from interval: TimeInterval) -> String? {
        let start: Date = Date(timeIntervalSinceReferenceDate: 0)
        return string(from: start, to: start + abs(interval), isNegative: interval < 0, in: steadyCalendar)
    }

    public func string(from components: DateComponents) -> String? {
        steadyCalendar.date(byAdding: components, to: Date(timeIntervalSinceReferenceDate: 0))
            .flatMap { string(from: $0.timeIntervalSinceReferenceDate) }
    }

    public func string(from startDate: Date, to endDate: Date) -> String? {
        string(
            from: min(startDate, endDate), to: max(startDate, endDate), isNegative: endDate < startDate,
            in: calendar ?? .current)
    }

    /// A bare length has no place in the year, so no change of the clocks falls within it.
    private var steadyCalendar: Calendar {
        var steady: Calendar = calendar ?? .current
        steady.timeZone = .gmt
        return steady
    }

    private func string(from start: Date, to end: Date, isNegative: Bool, in calendar: Calendar) -> String? {
        let units: [Unit] = Self.units.filter { allowedUnits.isEmpty || allowedUnits.contains($0.flag) }
        // A calendar counts no further than some thousands of years.
        guard !units.isEmpty, end.timeIntervalSince(start) < 1e11 else { return nil }
        func shownParts(until end: Date) -> [Part] {
            let counts: DateComponents = calendar.dateComponents(Set(units.map(\.component)), from: start, to: end)
            return droppingZeros(from: units.map { ($0, counts.value(for: $0.component) ?? 0) })
        }
        var parts: [Part] = shownParts(until: end)
        if maximumUnitCount > 0, parts.count > maximumUnitCount {
            parts = Array(parts.prefix(maximumUnitCount))
            let below: Date = parts.reduce(start) {
                calendar.date(byAdding: $1.unit.component, value: $1.count, to: $0) ?? $0
            }
            if let above: Date = calendar.date(byAdding: parts[parts.count - 1].unit.component, value: 1, to: below),
                above.timeIntervalSince(end) < end.timeIntervalSince(below)
            {
                parts = Array(shownParts(until: above).prefix(maximumUnitCount))
            }
        }
        let sign: String = isNegative && parts.contains { $0.count != 0 } ? "-" : ""
        return (includesApproximationPhrase ? "About " : "") + sign + words(for: parts)
            + (includesTimeRemainingPhrase ? " remaining" : "")
    }

    private func droppingZeros(from parts: [Part]) -> [Part] {
        var behavior: ZeroFormattingBehavior = zeroFormattingBehavior
        if behavior.contains(.default) { behavior.formUnion(unitsStyle == .positional ? .dropLeading : .dropAll) }
        let first: Int = parts.firstIndex { $0.count != 0 } ?? parts.count - 1
        let last: Int = parts.lastIndex { $0.count != 0 } ?? first
        return parts.indices.filter { (index: Int) in
            if index == first || parts[index].count != 0 { return true }
            // A position means something only while those after it are there.
            if unitsStyle == .positional, parts[index].unit.isOnClock, index > first { return true }
            return !behavior.contains(index < first ? .dropLeading : index > last ? .dropTrailing : .dropMiddle)
        }
        .map { parts[$0] }
    }

    private func words(for parts: [Part]) -> String {
        func name(_ singular: String, _ part: Part) -> String { part.count == 1 ? singular : singular + "s" }
        func short(_ part: Part) -> String { part.unit.isOnClock ? part.unit.short : name(part.unit.short, part) }
        func abbreviated(_ part: Part) -> String { "\(part.count)\(part.unit.abbreviated)" }
        switch unitsStyle {
        case .abbreviated: return parts.map(abbreviated).joined(separator: " ")
        case .brief: return parts.map { "\($0.count)\(short($0))" }.joined(separator: " ")
        case .short: return parts.map { "\($0.count) \(short($0))" }.joined(separator: ", ")
        case .full: return parts.map { "\($0.count) \(name($0.unit.full, $0))" }.joined(separator: ", ")
        case .spellOut:
            let numbers: NumberFormatter = NumberFormatter()
            (numbers.locale, numbers.numberStyle) = (Locale(identifier: "en_US"), .spellOut)
            return parts.map { "\(numbers.string(from: NSNumber(value: $0.count)) ?? "") \(name($0.unit.full, $0))" }
                .joined(separator: ", ")
        case .positional:
            let clock: [String] = parts.filter(\.unit.isOnClock).enumerated().map { (place: Int, part: Part) in
                (part.count < 10 && (place > 0 || zeroFormattingBehavior.contains(.pad)) ? "0" : "") + "\(part.count)"
            }
            let days: [String] = parts.filter { !$0.unit.isOnClock }.map(abbreviated)
            return (days + (clock.isEmpty ? [] : [clock.joined(separator: ":")])).joined(separator: " ")
        }
    }
}
