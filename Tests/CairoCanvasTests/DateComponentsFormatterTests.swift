import CairoCanvas
import Foundation
import Testing

struct DateComponentsFormatterTests {
    private let formatter: DateComponentsFormatter = DateComponentsFormatter()

    @Test(arguments: [
        (DateComponentsFormatter.UnitsStyle.positional, "2d 1:00:05"), (.abbreviated, "2d 1h 5s"),
        (.brief, "2days 1hr 5sec"), (.short, "2 days, 1 hr, 5 sec"), (.full, "2 days, 1 hour, 5 seconds"),
        (.spellOut, "two days, one hour, five seconds"),
    ])
    func eachStyleHasItsWords(style: DateComponentsFormatter.UnitsStyle, expected: String) {
        formatter.unitsStyle = style
        #expect(formatter.string(from: 2 * 86_400 + 3_605.9) == expected)
        #expect(formatter.string(from: DateComponents(day: 2, hour: 1, second: 5)) == expected)
    }

    @Test func theLargestAllowedUnitTakesTheRest() {
        formatter.allowedUnits = [.minute, .second]
        #expect([3_725, 60, 7, 0, -70].map { formatter.string(from: $0) } == ["62:05", "1:00", "7", "0", "-1:10"])
        formatter.zeroFormattingBehavior = .pad
        #expect(formatter.string(from: 7) == "00:07")
        formatter.unitsStyle = .abbreviated
        #expect(formatter.string(from: 7) == "0m 7s")
        #expect([.nan, .infinity, 1e300].allSatisfy { formatter.string(from: $0 as Double) == nil })
    }

    @Test func theLastUnitThatIsKeptIsRounded() {
        (formatter.unitsStyle, formatter.maximumUnitCount) = (.abbreviated, 1)
        #expect([4_000, 6_600, 3_590].map { formatter.string(from: $0) } == ["1h", "2h", "1h"])
        (formatter.includesApproximationPhrase, formatter.includesTimeRemainingPhrase) = (true, true)
        #expect(formatter.string(from: 300) == "About 5m remaining")
    }

    @Test func monthsBetweenDatesAreTheCalendars() {
        formatter.calendar?.timeZone = .gmt
        formatter.unitsStyle = .full
        // From 1 February 1970 to 10 March.
        let start: Date = Date(timeIntervalSince1970: 31 * 86_400)
        #expect(formatter.string(from: start, to: start + 37 * 86_400) == "1 month, 1 week, 2 days")
    }
}
