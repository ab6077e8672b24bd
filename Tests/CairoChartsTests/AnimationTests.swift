import Testing

@testable import CairoCharts

/// Each chart is 200 by 100 and all plot. Its animation is linear and takes a second.
struct AnimationTests {
    /// Shows each step's chart in turn, every half second from the start.
    private struct Steps<Content: View>: View {
        var count: Int = 2
        var animations: [Animation?] = [.linear(duration: 1), .linear(duration: 1)]
        let content: (Int) -> Content
        @State private var step: Int = 0

        var body: some View {
            content(step).onAppear {
                withAnimation(animations[0]) { step = 1 }
                guard count > 2 else { return }
                DispatchQueue.main.asyncAfter(deadline: .now() + 0.5) { withAnimation(animations[1]) { step = 2 } }
            }
        }
    }

    private static let size: CGSize = CGSize(width: 200, height: 100)

    private func picture(at time: Double, @ViewBuilder of content: @escaping () -> some View) throws -> Bitmap {
        try Timeline(size: Self.size, framesPerSecond: 4, duration: 3, content: content).bitmap(frame: Int(time * 4))
    }

    private func picture<Content: ChartContent>(
        at time: Double, steps: Int = 2, second: Animation? = .linear(duration: 1),
        @ChartContentBuilder _ content: @escaping (Int) -> Content
    ) throws -> Bitmap {
        try picture(at: time) {
            Steps(count: steps, animations: [.linear(duration: 1), second]) { step in
                Chart { content(step) }.chartYScale(domain: 0...10).bare()
            }
        }
    }

    @Test(arguments: [(0, 80), (0.25, 65), (0.5, 50), (1, 20), (2, 20)] as [(Double, Int)])
    func aBarGrows(time: Double, top: Int) throws {
        #expect(try picture(at: time) { bars([[2, 8][$0]]) }.runs(of: .blue, x: 100) == [top..<100])
    }

    @Test func theAnimationModifierAnimatesAndAPlainChangeDoesNot() throws {
        func top(_ animation: Animation?) throws -> [Range<Int>] {
            try picture(at: 0.5) {
                Steps(animations: [nil]) { step in
                    Chart { bars([[2, 8][step]]) }.chartYScale(domain: 0...10).bare().animation(animation, value: step)
                }
            }.runs(of: .blue, x: 100)
        }
        #expect(try top(.linear(duration: 1)) == [50..<100] && top(nil) == [20..<100])
    }

    /// At 0.75 s the first move of +6 is three quarters done, and the second of −4 a quarter: 2 + 4.5 − 1.
    @Test func interruptedAnimationsAddUp() throws {
        #expect(try picture(at: 0.75, steps: 3) { bars([[2, 8, 4][$0]]) }.runs(of: .blue, x: 100) == [45..<100])
    }

    @Test func aPlainChangeMovesOnlyItsOwnMarkAtOnce() throws {
        let shown: Bitmap = try picture(at: 0.75, steps: 3, second: nil) { bars([[2, 1], [8, 1], [8, 9]][$0]) }
        #expect(shown.runs(of: .blue, x: 50) == [35..<100] && shown.runs(of: .blue, x: 150) == [10..<100])
    }

    @Test func aBarChangesSignByWayOfZero() throws {
        let shown: Bitmap = try picture(at: 0.25) {
            Steps { step in Chart { bars([[4, -4][step]]) }.chartYScale(domain: -5...5).bare() }
        }
        #expect(shown.runs(of: .blue, x: 100) == [30..<50])
    }

    @Test func marksFollowTheirIds() throws {
        let rows: [(name: String, value: Int)] = [("a", 8), ("b", 2)]
        let shown: Bitmap = try picture(at: 0.25) { step in
            ForEach(step == 0 ? rows : rows.reversed(), id: \.name) {
                BarMark(x: .value("x", $0.name), y: .value("y", $0.value))
            }
        }
        // The tall bar is 70 wide, and a quarter of the way from 15 to 115.
        #expect(shown.runs(of: .blue, y: 50) == [40..<110])
    }

    /// Half of 007AFF over white is 80BDFF.
    @Test(arguments: [[[4], [4, 8]], [[4, 8], [4]]] as [[[Double]]])
    func aBarThatComesOrGoesIsHalfAsTallAndFadedMidway(values: [[Double]]) throws {
        let shown: Bitmap = try picture(at: 0.5) { bars(values[$0]) }
        #expect(shown[170, 59].red == 255 && abs(Int(shown[170, 60].red) - 128) <= 1)
    }

    @Test func aLineAndAnAreaMorph() throws {
        let line: Bitmap = try picture(at: 0.5) { CairoChartsTests.line([[2, 2], [8, 8]][$0]) }
        #expect(line.runs(of: .blue, x: 100) == [49..<51])
        let area: Bitmap = try picture(at: 0.25) { step in
            ForEach(0..<2) { AreaMark(x: .value("x", $0), y: .value("y", [2, 10][step])) }
        }
        #expect(area.runs(of: .blue, x: 100) == [60..<100])
    }

    /// The window moves from x = 0...2 to 1...3. Midway the peak at 1 is at 50, and the point at 2 is at 150.
    @Test func aLineScrollsWithItsIds() throws {
        let shown: Bitmap = try picture(at: 0.5) {
            Steps { step in
                Chart(step...step + 2, id: \.self) { LineMark(x: .value("x", $0), y: .value("y", $0 == 1 ? 8 : 2)) }
                    .chartXScale(domain: step...step + 2).chartYScale(domain: 0...10).bare()
            }
        }
        #expect(shown[50, 20].red < 30 && shown[100, 50].red < 60 && shown.runs(of: .blue, x: 190) == [79..<81])
    }

    @Test func aLineWithAllNewIdsAndMorePointsStillMorphs() throws {
        let shown: Bitmap = try picture(at: 0.5) { step in
            ForEach([0..<2, 10..<15][step], id: \.self) {
                LineMark(x: .value("x", $0 % 10), y: .value("y", 2 + 6 * step))
            }
        }
        #expect(shown.runs(of: .blue, x: 100) == [49..<51] && shown.runs(of: .blue, x: 180) == [49..<51])
    }

    /// The new point goes from its neighbour, at (100, 80), to (150, 20).
    @Test func aNewSymbolStaysOnItsLine() throws {
        let shown: Bitmap = try picture(at: 0.5) {
            Steps { step in
                Chart {
                    line(Array([2, 2, 8].prefix(2 + step))).symbol(.square).symbolSize(CGSize(width: 22, height: 22))
                }
                .chartXScale(domain: -1...3).chartYScale(domain: 0...10).bare()
            }
        }
        #expect(abs(Int(shown[133, 58].red) - 128) <= 1 && shown[137, 58].red == 255 && shown[150, 20].red == 255)
    }

    /// The lower layer goes from 2 to 6, and the new one from nothing to 4.
    @Test func aNewLayerOpensOnTheOneBelow() throws {
        let shown: Bitmap = try picture(at: 0.5) { step in
            ForEach(0..<2 + 2 * step, id: \.self) {
                AreaMark(x: .value("x", $0 % 2), y: .value("y", $0 < 2 ? 2 + 4 * step : 4))
                    .foregroundStyle(by: .value("s", "\($0 / 2)"))
            }
        }
        #expect(shown.runs(of: .blue, x: 100) == [60..<100] && shown.runs(of: .green, x: 100) == [40..<60])
    }

    /// The first sector goes from a quarter of the pie to three quarters, or from all of it to none.
    @Test(arguments: [[[1, 3], [3, 1]], [[1], [0, 1]]] as [[[Double]]])
    func sectorsMeetAtSixOClockMidway(values: [[Double]]) throws {
        let shown: Bitmap = try picture(at: 0.5) { pie(values[$0]) }
        let (left, right): ([Range<Int>], [Range<Int>]) = (shown.runs(of: .green, y: 80), shown.runs(of: .blue, y: 80))
        #expect(left.count == 1 && right.count == 1 && left.last?.upperBound == right.first?.lowerBound)
        #expect(right.first?.lowerBound == 100)
    }

    @Test func pointsOfAPlotMoveAndColorsMix() throws {
        let shown: Bitmap = try picture(at: 0.5) { step in
            PointPlot([2.0 + 6 * Double(step)], x: .value("x", "a"), y: .value("y", \.self))
                .foregroundStyle(step == 0 ? Color.black : Color(white: 1))
        }
        // A lightness of a half in Oklab is an eighth of the light, which is 99 in sRGB.
        #expect(abs(Int(shown[100, 50].red) - 99) <= 1 && shown[100, 44].red == 255 && shown[100, 55].red == 255)
    }

    /// The labels leave a plot from 2 to 98. As its domain doubles, 9 goes from 26 to 62, and 6 from 50 to 74.
    @Test func gridLinesLabelsAndAnnotationsFollowTheScale() throws {
        let shown: Bitmap = try picture(at: 0.5) {
            Steps { step in
                Chart {
                    bars([6]).annotation(spacing: 0) { Color.orange.frame(width: 10, height: 6) }
                }
                .chartYScale(domain: 0...[12, 24][step]).chartXAxis(.hidden)
                .chartYAxis {
                    AxisMarks(values: [9]) {
                        AxisGridLine(stroke: StrokeStyle(lineWidth: 2)).foregroundStyle(.red)
                        AxisValueLabel { Color.green.frame(width: 6, height: 4) }
                    }
                }
            }
        }
        #expect(shown.runs(of: .red, x: 5) == [43..<45] && shown.runs(of: .green, x: 197) == [42..<46])
        #expect(shown.runs(of: .blue, x: 95) == [62..<98] && shown.runs(of: .orange, x: 95) == [56..<62])
    }

    @Test func masksAndPlotStylesMoveToo() throws {
        let shown: Bitmap = try picture(at: 0.5) {
            Steps { step in
                Chart { RectangleMark().mask { bars([[2, 8][step]]) } }
                    .chartYScale(domain: 0...10).bare().chartPlotStyle { $0.background(.green) }
            }
        }
        #expect(shown.runs(of: .blue, x: 100) == [50..<100] && shown.runs(of: .green, x: 100) == [0..<50])
    }

    @Test func completionWaitsForTheMarks() throws {
        struct Waiting: View {
            @State private var value: Double = 2
            @State private var isDone: Bool = false

            var body: some View {
                Chart { bars([value]) }.chartYScale(domain: 0...2).bare().background(isDone ? Color.red : .white)
                    .onAppear {
                        withAnimation(.linear(duration: 1)) {
                            value = 1.5
                        } completion: {
                            isDone = true
                        }
                    }
            }
        }
        #expect(try [0.75, 1.25].map { try picture(at: $0) { Waiting() }.color(x: 2, y: 50) } == [.white, .red])
    }

    /// An animation that has not yet begun, or has all but ended, must show what the chart at rest does.
    @Test func theEndsOfAnAnimationAreTheChartsAtRest() throws {
        func chart(_ step: Int) -> some View {
            Chart(step..<4 + 3 * step, id: \.self) { index in
                let x: PlottableValue<Int> = .value("x", index)
                let y: Double = index == 2 ? .nan : Double(index * 7 % 5 + 1) * Double(1 + 9 * step)
                AreaMark(x: x, y: .value("y", y / 2)).foregroundStyle(Color.pink.gradient).opacity(0.5)
                BarMark(x: x, y: .value("y", y)).foregroundStyle(by: .value("s", "Bar \(index % 2 + step)"))
                LineMark(x: x, y: .value("y", y + 1)).symbol(.square.strokeBorder())
            }
            .chartYAxis { AxisMarks { value in AxisValueLabel { HStack { Text("\(value.index)") } } } }
            .padding(8)
        }
        for (step, animation) in [Animation.linear(duration: 1).delay(5), .linear(duration: 1.000_001)].enumerated() {
            let moving: Bitmap = try picture(at: 1) { Steps(animations: [animation], content: chart) }
            let resting: Bitmap = try picture(at: 0) { chart(step) }
            // Labels that stay show their new text at once, so the y axis is left out.
            let differing: Int = (0..<170).map { x in
                (0..<100).count { abs(Int(moving[x, $0].green) - Int(resting[x, $0].green)) > 24 }
            }.reduce(0, +)
            #expect(differing < 10, "step \(step)")
        }
    }
}

extension View {
    fileprivate func bare() -> some View { chartXAxis(.hidden).chartYAxis(.hidden).chartLegend(.hidden) }
}
