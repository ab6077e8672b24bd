import Testing

@testable import CairoCharts

struct RandomChartTests {
    private static let numbers: [Double] = [
        0, 1, -1, 2.5, 40, 1e-9, 1e9, 1e18, 1e308, -1e308, .greatestFiniteMagnitude, .leastNonzeroMagnitude, .nan,
        .infinity, -.infinity,
    ]

    private static let size: CGSize = CGSize(width: 120, height: 90)

    private final class Dice {
        var generator: SeededGenerator

        init(seed: Int) { generator = SeededGenerator(seed: UInt64(seed)) }

        func pick<Value>(_ values: [Value]) -> Value { values[.random(in: values.indices, using: &generator)] }
        var number: Double { pick(RandomChartTests.numbers) }
        /// Usually the plain value, so that one bad argument does not hide all the others.
        func rarely(_ plain: Double) -> CGFloat { pick([plain, plain, plain, plain, number]) }
    }

    private func mark<X: Plottable>(_ dice: Dice, x: () -> PlottableValue<X>) -> some ChartContent {
        let y: () -> PlottableValue<Double> = { .value("y", dice.number) }
        let stacking: MarkStackingMethod = dice.pick([.standard, .normalized, .center, .unstacked])
        let size: MarkDimension = dice.pick([
            .automatic, .fixed(dice.rarely(5)), .ratio(dice.rarely(1)), .inset(dice.rarely(1)),
        ])
        let marks: [any ChartContent] = [
            BarMark(x: x(), y: y(), width: size, stacking: stacking), LineMark(x: x(), y: y()),
            PointMark(x: x(), y: y()),
            AreaMark(x: x(), y: y(), stacking: stacking), AreaMark(x: x(), yStart: y(), yEnd: y()), RuleMark(y: y()),
            RectangleMark(xStart: x(), xEnd: x(), y: y(), height: size),
            SectorMark(angle: y(), innerRadius: size, angularInset: dice.rarely(1)),
        ]
        return AnyChartContent(dice.pick(marks))
            .foregroundStyle(by: .value("s", dice.pick([1, 1, dice.number])))
            .symbolSize(by: .value("s", dice.number))
            .position(by: .value("s", dice.pick([1, 2])))
            .interpolationMethod(dice.pick([.linear, .monotone, .catmullRom, .stepCenter]))
            .cornerRadius(dice.rarely(2))
            .offset(x: dice.rarely(0))
            .annotation(position: dice.pick([.top, .leading, .overlay]), spacing: dice.rarely(2)) { Text("a") }
    }

    private func chart(seed: Int) -> some View {
        let dice: Dice = Dice(seed: seed)
        let marks: [any ChartContent] = (0..<dice.pick([1, 3, 8])).map { _ in
            switch seed % 3 {
            case 0: mark(dice) { .value("x", dice.number) }
            case 1: mark(dice) { .value("x", "\(dice.number)") }
            default:
                mark(dice) {
                    .value("x", Date(timeIntervalSince1970: dice.number), unit: dice.pick([.second, .day, .year]))
                }
            }
        }
        let types: [ScaleType] = [
            .linear, .linear, .log, .symmetricLog(slopeAtZero: dice.rarely(1)), .power(exponent: dice.rarely(2)),
        ]
        let values: [AxisMarkValues] = [
            .automatic, .stride(by: dice.number),
            .automatic(minimumStride: dice.number, desiredCount: dice.pick([0, 9, .max])),
            .stride(by: dice.pick([.hour, .month, .year]), count: dice.pick([1, .max]), roundUpperBound: true),
        ]
        return Chart { AnyChartContent(parts: marks) }
            .chartXScale(range: .plotDimension(padding: dice.rarely(0)), type: dice.pick(types))
            .chartYScale(domain: dice.pick([[], [], [dice.number, dice.number]]), type: dice.pick(types))
            .chartXVisibleDomain(length: dice.rarely(0))
            .chartForegroundStyleScale(type: dice.pick(types))
            .chartXAxis { AxisMarks(values: dice.pick(values)) }
            .chartYAxis {
                AxisMarks(values: dice.pick(values)) {
                    AxisTick(length: dice.rarely(3))
                    AxisValueLabel(horizontalSpacing: dice.rarely(3), verticalSpacing: dice.rarely(3))
                }
            }
            .chartLegend(spacing: dice.rarely(4))
    }

    /// Any numbers at all give a picture or a `ChartError`, and never a trap, a hang or another fault.
    @Test func noNumbersBreakAChart() {
        let drawn: Int = (0..<150).count { seed in
            isDrawn(seed: seed) { try ImageRenderer(content: chart(seed: seed), size: Self.size).bitmap() }
        }
        #expect(drawn > 90)
    }

    /// A spring that overshoots is interrupted twice, by charts that have little in common.
    @Test func noNumbersBreakAnAnimation() {
        let drawn: Int = (0..<12).count { seed in
            let timeline: Timeline = Timeline(size: Self.size, framesPerSecond: 4, duration: 1) {
                TimelineView(.animation) { context in
                    let step: Int = Int(context.date.timeIntervalSince1970 * 4)
                    chart(seed: seed + step * (1 + seed % 3)).animation(.bouncy(extraBounce: 0.4), value: step)
                }
            }
            return isDrawn(seed: seed) {
                try timeline.bitmap(frame: 3, options: RenderOptions(startDate: Date(timeIntervalSince1970: 0)))
            }
        }
        #expect(drawn >= 3)
    }

    private func isDrawn(seed: Int, render: () throws -> Bitmap) -> Bool {
        do {
            _ = try render()
            return true
        } catch {
            #expect("\(error)".contains("the chart's"), "seed \(seed)")
            return false
        }
    }
}
