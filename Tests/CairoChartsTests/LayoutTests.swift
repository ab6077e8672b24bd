import Testing

@testable import CairoCharts

/// Axes, legends and the room that they take, against measurements of Swift Charts on iOS.
struct LayoutTests {
    @Test func thePlotHasApplesSize() throws {
        let chart: Rendered = try Rendered(width: 350, height: 240) {
            stack([100, 200])
        } modify: {
            $0.frame(width: 310, height: 200)
        }
        #expect(chart.plot.origin == .zero && abs(chart.plot.width - 285) <= 1 && chart.plot.height == 162)
        #expect(chart.labels(.vertical).allSatisfy { abs($0.frame.minX - chart.plot.maxX - 4) < 1 })
        #expect(chart.labels(.vertical).map(\.frame.midY) == [0, 54, 108, 162])
    }

    private static let bare: [@Sendable (AnyView) -> any View] = [
        { $0 }, { $0.chartXAxis(.hidden) }, { $0.chartYAxisLabel("Units").chartXAxisLabel("Place") },
        { $0.chartXAxis { AxisMarks(preset: .aligned, position: .top) }.chartYAxis { AxisMarks(position: .leading) } },
        { $0.chartXAxis { AxisMarks { AxisValueLabel(orientation: .vertical) } } },
        { $0.chartYAxisLabel("Units", position: .leading).chartYAxis { AxisMarks(preset: .inset) } },
    ]

    @Test(arguments: bare.indices)
    func noLabelIsCutOffOrOverlapsWithoutPadding(variant: Int) throws {
        let chart: Rendered = try Rendered {
            ForEach(0..<5) { PointMark(x: .value("x", $0 * 25_000), y: .value("y", $0 * 100)) }
            PointMark(x: .value("x", 100_000), y: .value("y", 250)).annotation { Text("A wide note") }
        } modify: {
            Self.bare[variant]($0)
        }
        let labels: [ChartLabel] = chart.labels(.horizontal) + chart.labels(.vertical) + chart.layout.accessories
        let frames: [CGRect] = (labels + chart.layout.plot.annotations.annotations).map(\.frame)
        #expect(frames.count >= 6 && frames.allSatisfy(CGRect(x: 0, y: 0, width: 300, height: 200).contains))
        let inks: [CGRect] = labels.map { $0.frame.insetBy(dx: 0, dy: 2) }
        #expect(inks.allSatisfy { ink in inks.filter(ink.intersects).count == 1 })
    }

    /// The ink of two marks, at opposite corners of the plot, in square points.
    @Test(arguments: 0..<6)
    func noMarkIsCutOffWithoutPadding(variant: Int) throws {
        let corners: [Double] = [0, 10]
        func each(_ mark: @escaping (PlottableValue<Double>) -> some ChartContent) -> any ChartContent {
            ForEach(corners, id: \.self) { mark(.value("v", $0)) }
        }
        let cases: [(content: any ChartContent, ink: Double)] = [
            (each { PointMark(x: $0, y: $0) }, 2 * 16 * .pi),
            (PointPlot(corners, x: .value("x", \.self), y: .value("y", \.self)).symbolSize(300), 600),
            // A triangle within a circle of diameter 8 / 0.72.
            (each { PointMark(x: $0, y: $0).symbol(.triangle) }, 2 * 40.09),
            (each { PointMark(x: $0, y: $0).symbol { Color.blue.frame(width: 10, height: 20) } }, 400),
            (each { RectangleMark(x: $0, yStart: 20, yEnd: 30) }, 2 * 8 * 10),
            (each { RuleMark(y: $0) }, 2 * 2 * 100),
        ]
        let chart: Rendered = try Rendered(width: 100, height: 80) {
            AnyChartContent(cases[variant].content)
        } modify: {
            $0.chartXAxis(.hidden).chartYAxis(.hidden)
        }
        let ink: Double = (0..<8_000).map { Double(255 - chart.bitmap[$0 % 100, $0 / 100].red) / 255 }.reduce(0, +)
        #expect(abs(ink / cases[variant].ink - 1) < 0.02)
    }

    @Test func aSparklineKeepsItsWidthAtTheEdgesAndPaddingChangesNothing() throws {
        let bare: Rendered = try Rendered {
            line([4, 4, 0, 0])
        } modify: {
            $0.chartXAxis(.hidden).chartYAxis(.hidden)
        }
        #expect(bare.runs(of: .blue, x: 50) == [0..<2] && bare.runs(of: .blue, x: 250) == [198..<200])
        let padded: Rendered = try Rendered {
            line([4, 4, 0, 0]).symbol(.circle)
        } modify: {
            $0.chartXAxis(.hidden).chartYAxis(.hidden).padding(10)
        }
        #expect(padded.plot == CGRect(x: 0, y: 0, width: 280, height: 180))
    }

    @Test func xLabelsStartAfterTheirTicksOrAreCentred() throws {
        func offsets(_ marks: AxisMarks, _ edge: KeyPath<CGRect, CGFloat>) throws -> [CGFloat] {
            let chart: Rendered = try Rendered(width: 400) {
                line([0, 1, 2, 3, 4])
            } modify: {
                $0.chartXAxis { marks }.chartYAxis(.hidden)
            }
            return chart.labels(.horizontal).map { $0.frame[keyPath: edge] }
        }
        #expect(try offsets(AxisMarks(), \.minX) == [4, 104, 204, 304])
        #expect(try offsets(AxisMarks(preset: .aligned), \.midX)[1...3] == [100, 200, 300])
        #expect(try offsets(AxisMarks { AxisValueLabel(centered: true) }, \.midX) == [50, 150, 250, 350])
    }

    @Test func labelsStandAboveHorizontalBars() throws {
        let chart: Rendered = try Rendered(height: 218) {
            ForEach(["First", "Second"], id: \.self) { BarMark(x: .value("x", 4), y: .value("y", $0)) }
        }
        #expect(
            chart.texts(.vertical) == ["First", "Second"] && chart.labels(.vertical).allSatisfy { $0.frame.minX == 4 })
        // Each band is 100 high, and its bar takes 0.7 of the 83 below the label.
        #expect(chart.runs(of: .blue, x: 100) == [29..<88, 129..<188])
    }

    @Test func axisMarksGiveTheirValuesAndViews() throws {
        let chart: Rendered = try Rendered {
            bars([70])
        } modify: {
            $0.chartYAxis {
                AxisMarks(values: [0, 50, 100]) { value in
                    AxisGridLine(stroke: StrokeStyle(lineWidth: 2)).foregroundStyle(.red)
                    if let percent = value.as(Int.self), value.index > 0 {
                        AxisValueLabel("\(percent)% of \(value.count)")
                    }
                }
                AxisMarks(position: .leading, values: [25.0]) {
                    AxisValueLabel { Color.green.frame(width: 30, height: 6) }
                }
            }
        }
        #expect(chart.domain(.vertical) == 0...100 && chart.texts(.vertical) == ["100% of 3", "50% of 3"])
        #expect(chart.plot.minX == 34 && chart.color(-0.1, 0.25) == .green)
        #expect(chart.color(0.05, 0.5) == .red && chart.color(0.5, 0.5) == .blue)
    }

    @Test func crowdedDatesKeepAnEvenStep() throws {
        let chart: Rendered = try Rendered {
            ForEach(0..<28) {
                BarMark(x: .value("x", date("2025-02-01") + Double($0) * 86_400, unit: .day), y: .value("y", 1))
            }
        } modify: {
            $0.chartXAxis { AxisMarks(format: .dateTime.day(), values: .stride(by: .day)) }
        }
        #expect(chart.texts(.horizontal) == stride(from: 1, through: 28, by: 3).map { "\($0)" })
    }

    @Test func domainsCanBeListedReversedAndEdited() throws {
        let listed: Rendered = try Rendered {
            bars([1, 2, 3])
        } modify: {
            $0.chartXScale(domain: ["2", "9", "0"])
        }
        #expect(
            listed.texts(.horizontal) == ["2", "9", "0"] && listed.runs(of: .blue, y: listed.plot.maxY - 2).count == 2)
        #expect(listed.warnings == ["the chart left out \"1\", which its x domain does not list"])
        let edited: Rendered = try Rendered {
            bars([1, 2, 3])
        } modify: {
            $0.chartXScale(domain: .automatic(dataType: String.self) { $0.sort(by: >) }).chartYScale(
                domain: .automatic(reversed: true))
        }
        #expect(edited.texts(.horizontal) == ["2", "1", "0"] && edited.texts(.vertical) == ["0", "1", "2", "3"])
        #expect(edited.color(0.83, 0.9) == .blue && edited.color(0.83, 0.5) == .white)
    }

    @Test func aScrollingChartShowsItsWindow() throws {
        let chart: Rendered = try Rendered {
            bars(Array(repeating: 1, count: 20))
        } modify: {
            $0.chartScrollableAxes(.horizontal).chartXVisibleDomain(length: 3).chartScrollPosition(initialX: "5")
        }
        #expect(chart.texts(.horizontal) == ["5", "6", "7"] && chart.runs(of: .blue, y: 100).count == 3)
    }

    @Test func aTopAnnotationWidensTheDomain() throws {
        let chart: Rendered = try Rendered { bars([30]).annotation { Color.red.frame(width: 20, height: 10) } }
        #expect(chart.domain(.vertical) == 0...40)
        let bar: Range<Int> = try #require(chart.runs(of: .blue, x: chart.plot.midX).first)
        let note: Range<Int> = try #require(chart.runs(of: .red, x: chart.plot.midX).first)
        #expect(note.count == 10 && bar.lowerBound - note.upperBound == 4)
    }

    @Test func aLegendFollowsFirstAppearanceAndWrapsIntoColumns() throws {
        let names: [String] = ["Oranges", "Apples", "Watermelons", "Figs", "Blackcurrants"]
        let content: some ChartContent = ForEach(names, id: \.self) {
            PointMark(x: .value("x", 1)).foregroundStyle(by: .value("s", $0))
        }
        let chart: Rendered = try Rendered(width: 250) { content }
        let frames: [CGRect] = chart.layout.legend?.labels.map(\.frame) ?? []
        #expect(
            chart.legendTexts == names && frames[0].minX == 12 && frames[3].minX == 12
                && frames[4].minX == frames[1].minX)
        let side: Rendered = try Rendered {
            content
        } modify: {
            $0.chartLegend(position: .trailing)
        }
        #expect(side.layout.legend?.origin.x ?? 0 > side.plot.maxX && side.plot.height == 182)
        #expect(
            try Rendered {
                content
            } modify: {
                $0.chartLegend(.hidden)
            }.plot.height == 182)
    }

    @Test func aPlotStyleSurroundsTheMarks() throws {
        let chart: Rendered = try Rendered {
            bars([4])
        } modify: {
            $0.chartPlotStyle { $0.background(.green).padding(10).background(.red) }
        }
        #expect(chart.plot == chart.layout.plot.container.insetBy(dx: 10, dy: 10))
        #expect([-0.02, 0.05, 0.5].map { chart.color($0, 0.6) } == [.red, .green, .blue])
    }

    @Test func aChartWrapsAPlotOfFixedHeight() throws {
        let chart: some View = Chart { bars([4]) }.chartPlotStyle { $0.frame(height: 60) }.chartYAxis(.hidden)
        let bitmap: Bitmap = try ImageRenderer(content: chart).bitmap()
        #expect(bitmap.width == 300 && bitmap.height == 60 + 18)
    }

    @Test func aProxyConvertsBothWays() throws {
        var seen: [ChartProxy] = []
        // A proxy holds the chart, whose overlay holds this list.
        defer { seen = [] }
        let chart: Rendered = try Rendered {
            bars([1, 4])
        } modify: {
            $0.chartYAxis { AxisMarks(position: .leading) }
                .chartOverlay { proxy in
                    let _ = seen.append(proxy)
                    GeometryReader { geometry in
                        let plot: CGRect = geometry[proxy.plotAreaFrame]
                        let point: CGPoint = proxy.position(for: ("0", 3)) ?? .zero
                        Color.red.frame(width: 6, height: 6).position(x: plot.minX + point.x, y: plot.minY + point.y)
                    }
                }
        }
        let proxy: ChartProxy = try #require(seen.last)
        #expect(chart.color(0.25, 0.75) == .red && proxy.plotSize == chart.plot.size)
        #expect(proxy.value(atX: proxy.plotSize.width * 0.8) == "1" && proxy.value(atY: 0) == 4.0)
        #expect(proxy.position(forX: "2") == nil && proxy.position(forY: "0") == nil)
        #expect(proxy.xDomain(dataType: String.self) == ["0", "1"] && proxy.yDomain(dataType: Int.self) == [0, 4])
    }

    @Test func aChartInAnOverlayDoesNotInheritIt() throws {
        let chart: Rendered = try Rendered {
            line([1, 2])
        } modify: {
            $0.chartOverlay { _ in
                Chart { pie([1]).foregroundStyle(.red) }.chartLegend(.hidden).frame(width: 40, height: 40)
            }
        }
        #expect(chart.runs(of: .blue, y: 100).contains { $0.count >= 38 })
    }
}
