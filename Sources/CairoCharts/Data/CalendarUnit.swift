import Foundation

/// The calendar components that have a length, from the shortest.
enum CalendarUnit: Int, Comparable, Sendable {
    case second, minute, hour, day, week, month, quarter, year

    init?(_ component: Calendar.Component) {
        switch component {
        case .second: self = .second
        case .minute: self = .minute
        case .hour: self = .hour
        case .day, .weekday, .weekdayOrdinal, .dayOfYear: self = .day
        case .weekOfYear, .weekOfMonth: self = .week
        case .month: self = .month
        case .quarter: self = .quarter
        case .year, .yearForWeekOfYear: self = .year
        default: return nil
        }
    }

    var component: Calendar.Component {
        switch self {
        case .second: .second
        case .minute: .minute
        case .hour: .hour
        case .day: .day
        case .week: .weekOfYear
        case .month: .month
        case .quarter: .quarter
        case .year: .year
        }
    }

    /// The average length in seconds.
    var typicalLength: Double {
        switch self {
        case .second: 1
        case .minute: 60
        case .hour: 3_600
        case .day: 86_400
        case .week: 604_800
        case .month: 2_629_746
        case .quarter: 7_889_238
        case .year: 31_556_952
        }
    }

    static func < (first: CalendarUnit, second: CalendarUnit) -> Bool { first.rawValue < second.rawValue }
}
