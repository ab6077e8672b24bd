import Testing

@testable import CairoCharts

/// The second axis, shared scales, colour bars, axis styles and mirroring.
struct ScaleTests {
    @Test func aSecondAxisHasItsOwnDomainTicksAndTitle() throws {
        let chart: Rendered = try Rendered(width: 400) {
            bars([150, 300])
            ForEach(0..<2) {
                BarMark(x: .value("x", "\($0)"), y: .value("y", 0.7), width: 6).foregroundStyle(.red).secondaryYAxis()
            }
        } modify: {
            $0.chartYAxisLabel("Rain").chartSecondaryYAxisLabel("Share")
        }
        let second: AxisLayout = try #require(chart.layout.plot.secondaryAxis)
        #expect(chart.domain(.vertical) == 0...300 && second.labels.compactMap(\.string) == ["1.5", "1.0", "0.5", "0"])
        #expect(second.labels.map(\.frame.midY) == chart.labels(.vertical).map(\.frame.midY))
        #expect(
            chart.labels(.vertical)[0].frame.maxX < chart.plot.minX && second.labels[0].frame.minX > chart.plot.maxX)
        // The bars of the two axes do not stack on one another.
        #expect([0.1, 0.45, 0.49].map { chart.color(0.75, $0) } == [.red, .red, .blue])
        let titles: [CGRect] = chart.layout.accessories.map(\.frame)
        #expect(titles[0].minX == 0 && titles[1].maxX == 400 && titles[0].minY == titles[1].minY)
    }

    @Test func aSecondAxisTakesItsOwnScale() throws {
        let chart: Rendered = try Rendered {
            line([0, 0, 0])
            PointPlot([(1.0, 100.0), (1, -1)], x: .value("x", \.0), y: .value("y", \.1)).foregroundStyle(Color.red)
                .secondaryYAxis()
        } modify: {
            $0.chartSecondaryYScale(domain: 1...10_000, type: .log)
        }
        #expect(chart.color(0.5, 0.5) == .red)
        #expect(chart.warnings == ["the chart left out 1 second y value that is zero or negative on a log scale"])
    }

    @Test func aValueListedTwiceLeavesTheOthersTheirStyles() throws {
        let names: [String] = ["a", "a", "b"]
        let chart: Rendered = try Rendered {
            ForEach(["a", "b"], id: \.self) {
                BarMark(x: .value("x", $0), y: .value("y", 1)).foregroundStyle(by: .value("s", $0))
            }
        } modify: {
            $0.chartForegroundStyleScale(domain: names) { (name: String) -> Color in name == "a" ? .red : .green }
        }
        #expect([0.25, 0.75].map { chart.color($0, 0.4) } == [.red, .green])
    }

    @Test func aSecondAxisNamesTheCategoriesThatItLeavesOut() throws {
        let chart: Rendered = try Rendered {
            line([0, 1])
            ForEach(["a", "b"], id: \.self) { PointMark(x: .value("x", 1), y: .value("y", $0)).secondaryYAxis() }
        } modify: {
            $0.chartSecondaryYScale(domain: ["a"])
        }
        #expect(chart.warnings == ["the chart left out \"b\", which its second y domain does not list"])
    }

    @Test(arguments: [false, true])
    func smallMultiplesAgree(sharesY: Bool) throws {
        var plots: [Int: (frame: CGRect, top: Double)] = [:]
        func panel(_ index: Int, _ names: [String], _ value: Double) -> some View {
            Chart(names, id: \.self) {
                BarMark(x: .value("x", $0), y: .value("y", value)).foregroundStyle(by: .value("s", $0))
            }
            .chartOverlay { proxy in
                GeometryReader { geometry in
                    let _ = plots.updateValue(
                        (geometry[proxy.plotAreaFrame], proxy.yDomain(dataType: Double.self)[1]), forKey: index)
                }
            }
        }
        let panels = VStack {
            panel(0, ["Ash", "Birch"], 3)
            panel(1, ["Cedar", "Ash"], 30_000)
        }
        let renderer = ImageRenderer(
            content: panels.sharedChartScales(y: sharesY).padding(), size: CGSize(width: 300, height: 400))
        let bitmap: Bitmap = try renderer.bitmap()
        #expect(
            plots[0]?.frame == plots[1]?.frame && plots[0]?.top == (sharesY ? 30_000 : 3) && plots[1]?.top == 30_000)
        // Cedar is the third name, and Ash is blue in both.
        #expect([70, 190].map { bitmap.color(x: $0, y: 300) } == [.orange, .blue])
        let swatches: [Int] = (0..<400).filter { y in bitmap.runs(of: .green, y: y).contains { $0.count < 10 } }
        #expect(!swatches.isEmpty && swatches.allSatisfy { $0 > 365 })
    }

    @Test(arguments: [false, true])
    func smallMultiplesShareASecondAxisWithTheFirst(sharesY: Bool) throws {
        let chart: Rendered = try Rendered(width: 500) {
            line([0, 3])
            line([0, 30]).secondaryYAxis()
        } modify: { (own: AnyView) in
            HStack {
                own
                Chart { line([0, 900]).secondaryYAxis() }
            }
            .sharedChartScales(y: sharesY)
        }
        #expect(chart.layout.plot.secondaryAxis.map { $0.domain.domain.contains(900) } == sharesY)
    }

    @Test(arguments: [("2024-02-03", "Nov 14", "Feb 3"), ("2026-01-02", "Nov 14, 2023", "Jan 2, 2026")])
    func aColourBarOfDatesNamesTheirYearsIfItMust(end: String, first: String, last: String) throws {
        let chart: Rendered = try Rendered {
            ForEach(["2023-11-14", end], id: \.self) {
                PointMark(x: .value("x", $0)).foregroundStyle(by: .value("", date($0 + "T12:00:00Z")))
            }
        } modify: {
            $0.environment(\.timeZone, .gmt)
        }
        #expect(chart.legendTexts == [first, last])
    }

    @Test(arguments: [
        (Gradient.viridis, false), (.magma, false), (.blues, false), (.blueRed, true), (.purpleGreen, true),
    ])
    func colourScalesAreEvenInLightness(gradient: Gradient, diverges: Bool) {
        // CIE L*, which is independent of the Oklab that the scales are blended in.
        let lightness: [Double] = gradient.colors(count: 9).map { (color: Color) -> Double in
            let value: Color.Resolved = color.resolve(in: EnvironmentValues())
            let luminance: Double = Double(
                0.2126 * value.linearRed + 0.7152 * value.linearGreen + 0.0722 * value.linearBlue)
            return luminance > 0.008856 ? 116 * cbrt(luminance) - 16 : 903.3 * luminance
        }
        let steps: [Double] = (0..<8).map { (index: Int) -> Double in
            let rise: Double = lightness[index + 1] - lightness[index]
            return diverges && index >= 4 ? -rise : rise
        }
        let mean: Double = steps.reduce(0, +) / 8
        #expect(steps.allSatisfy { abs($0 / mean - 1) < 0.25 }, "\(steps)")
    }

    @Test func aColourBarStandsUprightAtTheSideAndCentresADivergingScale() throws {
        let chart: Rendered = try Rendered(height: 240) {
            ForEach([-1.0, 0, 4], id: \.self) {
                BarMark(x: .value("x", "\($0)"), y: .value("y", 1)).foregroundStyle(by: .value("Change", $0))
            }
        } modify: {
            $0.chartForegroundStyleScale(range: .blueRed, center: 0).chartLegend(position: .trailing)
        }
        let legend: LegendLayout = try #require(chart.layout.legend)
        let bar: CGRect = try #require(legend.colorBar?.frame).offsetBy(dx: legend.origin.x, dy: legend.origin.y)
        #expect(chart.legendTexts == ["-4", "-2", "0", "2", "4", "Change"] && bar.height == 10 * bar.width)
        #expect(chart.color(0.5, 0.3) == 0xF5F5F5 && chart.color(0.83, 0.3) == 0x9A1F21)
        let (top, bottom): (Bitmap.Pixel, Bitmap.Pixel) = (
            chart.bitmap[Int(bar.midX), Int(bar.minY) + 1], chart.bitmap[Int(bar.midX), Int(bar.maxY) - 2]
        )
        #expect(top.red > 2 * top.blue && bottom.blue > 2 * bottom.red)
    }

    @Test func anAxisStyleSurroundsItsLabels() throws {
        let plain: Rendered = try Rendered { bars([4]) }
        let chart: Rendered = try Rendered {
            bars([4])
        } modify: {
            $0.chartYAxisStyle { $0.frame(width: 60).background(.green) }.chartXAxisStyle {
                $0.padding(.top, 10).background(.red)
            }
        }
        #expect(chart.plot.width == 240 && chart.plot.maxY == plain.plot.maxY - 10)
        #expect(chart.color(at: CGPoint(x: 290, y: 50)) == .green && chart.runs(of: .red, x: 60) == [172..<200])
        // The label is drawn over the background, and below the padding.
        let inked: [Int] = (172..<200).filter { y in (110..<130).contains { chart.bitmap.color(x: $0, y: y) != .red } }
        #expect(inked.first ?? 0 >= 186)
    }

    @Test func aRightToLeftChartIsMirroredButItsLabelsAreNot() throws {
        func chart(_ direction: LayoutDirection) throws -> Rendered {
            try Rendered {
                bars([1, 4]).annotation(position: .overlay) {
                    Canvas { context, _ in
                        context.fill(Path(CGRect(x: 0, y: 0, width: 4, height: 8)), with: .color(.red))
                    }.frame(width: 20, height: 8)
                }
            } modify: {
                $0.environment(\.layoutDirection, direction)
            }
        }
        let (plain, mirrored): (Rendered, Rendered) = (try chart(.leftToRight), try chart(.rightToLeft))
        #expect(
            mirrored.runs(of: .blue, y: 30)
                == plain.runs(of: .blue, y: 30).map { 300 - $0.upperBound..<300 - $0.lowerBound })
        let note: CGRect = mirrored.layout.plot.annotations.annotations[1].frame
        #expect(mirrored.color(at: CGPoint(x: 300 - note.maxX + 2, y: note.midY)) == .red)
    }
}
