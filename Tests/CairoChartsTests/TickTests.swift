import Testing

@testable import CairoCharts

struct TickTests {
    private static let english: Locale = Locale(identifier: "en_US")
    private static let exact: NumberTicks.Wishes = NumberTicks.Wishes(roundsLowerBound: false, roundsUpperBound: false)

    /// The lowest and highest data, then the domain and step that Swift Charts chooses on iOS.
    private static let measured: [[Double]] = [
        [0, 5, 0, 6, 2], [0, 7, 0, 8, 2], [0, 9, 0, 10, 5], [0, 12, 0, 15, 5], [0, 30, 0, 30, 10], [0, 50, 0, 60, 20],
        [0, 90, 0, 100, 25], [0, 137, 0, 150, 50], [0, 195, 0, 200, 50], [0, 209, 0, 300, 100], [0, 390, 0, 400, 100],
        [0, 916, 0, 1_000, 250], [-1, 1, -1, 1, 0.5], [-137, 125, -200, 200, 100],
    ]

    @Test(arguments: measured)
    func domainsGrowToTheTicksThatAppleChooses(row: [Double]) {
        let ticks: NumberTicks = .linear(over: row[0]...row[1])
        #expect(ticks.domain == row[2]...row[3])
        #expect(ticks.values == Array(stride(from: row[2], through: row[3], by: row[4])))
    }

    @Test func anExplicitDomainIsKept() {
        #expect(
            NumberTicks.linear(over: 25...225, Self.exact)
                == NumberTicks(domain: 25...225, values: [50, 100, 150, 200]))
    }

    @Test(arguments: [(3, 3), (4, 5), (11, 11), (0, 2), (-5, 2)])
    func desiredCountIsAHint(desired: Int, count: Int) {
        #expect(NumberTicks.linear(over: 0...100, NumberTicks.Wishes(count: desired)).values.count == count)
    }

    @Test func anyRangeGetsAFewDistinctTicksThatCoverIt() {
        var generator: SeededGenerator = SeededGenerator(seed: 8)
        for _ in 0..<1_000 {
            let size: Double = pow(10, .random(in: -320...307, using: &generator))
            let low: Double = size * .random(in: -1...1, using: &generator)
            let high: Double = max(low.nextUp, low + size * pow(10, .random(in: -15...0, using: &generator)))
            let ticks: NumberTicks = .linear(over: low...high)
            let slack: Double = (high - low) / 1e6 + high.ulp
            let covers: Bool = ticks.domain.lowerBound <= low + slack && ticks.domain.upperBound >= high - slack
            #expect(covers && (2...5).contains(Set(ticks.values).count), "\(low)...\(high) gave \(ticks)")
        }
    }

    @Test func logarithmicTicksArePowersOfTen() {
        #expect(NumberTicks.logarithmic(over: 3...4_000).values == [1, 10, 100, 1_000, 10_000])
        #expect(NumberTicks.logarithmic(over: 0.02...0.09).values == [0.01, 0.02, 0.05, 0.1])
        #expect(NumberTicks.logarithmic(over: 1...1e12).values == [1, 1e2, 1e4, 1e6, 1e8, 1e10, 1e12])
        #expect(
            NumberTicks.symmetricLogarithmic(over: -50...700, slope: 1, .init()).values == [
                -100, -10, 0, 10, 100, 1_000,
            ])
    }

    @Test func aStrideStaysOnDecimals() {
        #expect(NumberTicks.stride(by: 0.1, over: 0...0.35, .init())?.values == [0, 0.1, 0.2, 0.3, 0.4])
    }

    private static let labelled: [(ClosedRange<Double>, [String])] = [
        (0...6_000, ["0", "2,000", "4,000", "6,000"]), (0...1.4, ["0", "0.5", "1.0", "1.5"]),
        (-0.65...0.65, ["-1.0", "-0.5", "0", "0.5", "1.0"]), (0...0.1 + 0.2, ["0", "0.1", "0.2", "0.3"]),
        (1e9 + 0.1...1e9 + 0.4, ["1,000,000,000.1", "1,000,000,000.2", "1,000,000,000.3", "1,000,000,000.4"]),
        (-1e308...1e308, ["-1E308", "-5E307", "0", "5E307", "1E308"]),
    ]

    @Test(arguments: labelled)
    func labelsAreDistinctAndFreeOfRoundingNoise(range: ClosedRange<Double>, labels: [String]) {
        #expect(TickLabels.numbers(NumberTicks.linear(over: range).values, locale: Self.english) == labels)
    }

    private static let dated: [(String, String, [String])] = [
        ("2022-05-02", "2022-05-03", ["12 AM", "6 AM", "12 PM", "6 PM", "12 AM"]),
        ("2022-05-02", "2022-05-04", ["May 2", "12 PM", "May 3", "12 PM", "May 4"]),
        ("2022-05-02", "2022-05-09", ["May 2", "May 4", "May 6", "May 8"]),
        ("2022-05-02", "2022-06-01", ["May 8", "May 15", "May 22", "May 29"]),
        ("2021-07-01", "2022-01-01", ["Jul", "Sep", "Nov", "Jan"]),
        ("2021-08-01", "2022-08-01", ["Oct 2021", "Jan 2022", "Apr 2022", "Jul 2022"]),
        ("1880-01-01", "2023-01-01", ["1900", "1950", "2000"]),
    ]

    @Test(arguments: dated)
    func dateTicksFallOnRoundDates(start: String, end: String, labels: [String]) {
        let intervals: CalendarIntervals = CalendarIntervals(calendar("UTC"))
        let ticks: DateTicks = .automatic(over: time(start)...time(end), Self.exact, in: intervals)
        #expect(
            TickLabels.dates(ticks, in: intervals, locale: Self.english).map { $0.replacing("\u{202F}", with: " ") }
                == labels)
    }

    private static let strides: [(zone: String, count: Int, ticks: [String])] = [
        ("Europe/Berlin", 1, ["2026-03-29T00:00:00+01:00", "2026-03-30T00:00:00+02:00", "2026-03-31T00:00:00+02:00"]),
        ("Europe/Berlin", 1, ["2026-10-25T00:00:00+02:00", "2026-10-26T00:00:00+01:00", "2026-10-27T00:00:00+01:00"]),
        (
            "America/Sao_Paulo", 1,
            ["2018-11-03T00:00:00-03:00", "2018-11-04T01:00:00-02:00", "2018-11-05T00:00:00-02:00"]
        ),
        ("UTC", 3, ["2025-07-29", "2025-08-01", "2025-08-04", "2025-08-07"]),
    ]

    @Test(arguments: strides)
    func dayTicksStartTheLocalDay(zone: String, count: Int, ticks: [String]) {
        let times: [Double] = ticks.map(time)
        let found: DateTicks? = .stride(
            by: .day, count: count, over: times[0]...times[times.count - 1], Self.exact,
            in: CalendarIntervals(calendar(zone)))
        #expect(found?.values == times)
    }

    @Test func hourTicksFollowTheClockAcrossItsChange() {
        let ticks: [Double] = ["2026-03-29T00:00:00+01:00", "2026-03-29T06:00:00+02:00", "2026-03-29T12:00:00+02:00"]
            .map(time)
        let day: ClosedRange<Double> = ticks[0]...ticks[0] + 23 * 3_600
        let found: DateTicks = .automatic(over: day, Self.exact, in: CalendarIntervals(calendar("Europe/Berlin")))
        #expect(Array(found.values.prefix(3)) == ticks)
    }

    @Test func rememberedIntervalsAreTheCalendarsAndAreBounded() {
        let zoned: Calendar = calendar("Australia/Lord_Howe")
        let intervals: CalendarIntervals = CalendarIntervals(zoned)
        var generator: SeededGenerator = SeededGenerator(seed: 2)
        for _ in 0..<2_000 {
            let unit: CalendarUnit = [.minute, .day, .week, .month, .quarter, .year].randomElement(using: &generator)!
            let moment: Date = Date(timeIntervalSinceReferenceDate: .random(in: -3e7...3e7, using: &generator))
            let start: Double? = zoned.dateInterval(of: unit.component, for: moment)?.start
                .timeIntervalSinceReferenceDate
            #expect(
                intervals.interval(of: unit, containing: moment.timeIntervalSinceReferenceDate)?.lowerBound == start)
        }
        for day: Int in 0...CalendarIntervals.capacity {
            _ = intervals.interval(of: .day, containing: Double(day) * 86_400)
        }
        #expect(intervals.known.count < CalendarIntervals.capacity)
    }

    @Test(arguments: [
        (ScaleType.linear, 50.5), (.log, 10), (.squareRoot, 30.25), (.symmetricLog, 202.0.squareRoot() - 1),
    ])
    func scalesPutTheirOwnMeanInTheMiddle(type: ScaleType, mean: Double) {
        let scale: ContinuousScale = ContinuousScale(domain: 1...100, from: 200, to: 0, type: type)
        #expect(abs(scale.position(of: mean) - 100) < 1e-9)
        #expect(abs(scale.value(at: 100) - mean) < 1e-9)
    }

    @Test func binsCoverTheirData() {
        let bins: NumberBins<Double> = NumberBins(data: [3, 18, 40], desiredCount: 4)
        #expect(bins.thresholds == [0, 10, 20, 30, 40])
        #expect([-1, 0, 10, 19.9, 40, 41].map(bins.index(for:)) == [-1, 0, 1, 1, 3, 4])
        #expect(NumberBins(size: 4, range: 1...10).thresholds == [1, 5, 9, 13])
        let months: DateBins = DateBins(unit: .month, range: date("2024-01-20")...date("2024-02-02"))
        #expect(months.thresholds == ["2024-01-01", "2024-02-01", "2024-03-01"].map(date))
    }

    @Test func everyValueOfTheDataHasABin() {
        let sum: Double = 0.1 + 0.2
        #expect(NumberBins(data: [0, sum], desiredCount: 3).thresholds == [0, 0.1, 0.2, sum])
        #expect(NumberBins(data: [-sum, .nan, 0], desiredCount: 3).thresholds == [-sum, -0.2, -0.1, 0])
        #expect(NumberBins<UInt8>(data: [0, 255], desiredCount: 3).thresholds == [0, 100, 200, 255])
        #expect(NumberBins<Int8>(range: -128...127, desiredCount: 4).thresholds == [-128, -100, 0, 100, 127])
    }

    @Test func oneValueHasABinWithSomeWidth() {
        #expect(NumberBins(data: [5.0, 5]).thresholds == [5, 5.5] && NumberBins(data: [0.0]).thresholds == [0, 1])
        #expect(NumberBins(size: 2, range: 5...5).thresholds == [5, 7])
        let day: Date = date("2024-01-20")
        #expect(DateBins(unit: .day, range: day...day, calendar: calendar("UTC")).thresholds == [day, day + 86_400])
        #expect(DateBins(data: [day + 60, day + 60], calendar: calendar("UTC")).thresholds == [day, day + 86_400])
    }

    @Test func binsNeitherOverflowNorRunAway() {
        #expect(NumberBins<Int8>(size: 100, range: -100...120).thresholds == [-100, 0, 100, 120])
        #expect(NumberBins<Int8>(size: 1, range: -100...100).count == 200)
        #expect(NumberBins(size: Decimal(1) / 10, range: 0...1)[3].lowerBound == Decimal(3) / 10)
        #expect(NumberBins(size: 1e-300, range: 0...1.0).isEmpty && NumberBins(range: 0...1.0, count: .max).isEmpty)
        let ages: ClosedRange<Date> = Date.distantPast...Date.distantFuture
        #expect(DateBins(unit: .second, range: ages).isEmpty && DateBins(unit: .quarter, by: .max, range: ages).isEmpty)
    }
}
