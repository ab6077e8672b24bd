import Foundation

/// How far a plot is drawn in from the start and the end of each axis.
typealias PlotInsets = AxisPair<(start: Double, end: Double)>

extension PlotLayout {
    /// The insets that keep the picture's edge from cutting off a mark whose value is inside the plot. Nil if it cuts
    /// off none.
    func insetsToFit(in picture: CGRect) -> PlotInsets? {
        guard !isWindow else { return nil }
        var overflow: Overflow = Overflow(plot: frame, picture: picture)
        for mark: Mark in list.marks { include(mark, in: &overflow) }
        for series: Series in list.series {
            for mark: Mark in series.decorated { include(mark, in: &overflow) }
            let reach: Double = Double(geometry.stroke(of: series.first)?.lineWidth ?? 0) / 2
            guard reach > overflow.margin(along: series.first.direction) else { continue }
            for end: Double in geometry.edges(of: series).ends {
                overflow.include(end, reach: reach, along: series.first.direction)
            }
        }
        for cloud: PointCloud in list.clouds where overflow.isNear(geometry.largestSymbol(of: cloud)) {
            for index: Int in cloud.xs.indices { include(cloud.mark(at: index), in: &overflow) }
        }
        for (label, _) in annotations.symbols {
            overflow.include(label.frame.offsetBy(dx: -frame.minX, dy: -frame.minY), along: Axis.allCases)
        }
        let insets: PlotInsets = overflow.insets
        return insets.x == (0, 0) && insets.y == (0, 0) ? nil : insets
    }

    private func include(_ mark: Mark, in overflow: inout Overflow) {
        switch mark.form.kind {
        case .point, .line, .area:
            guard let frame: CGRect = geometry.frame(of: mark), overflow.isCloseToEdge(frame),
                let figure: Figure = geometry.figure(of: mark, in: frame)
            else { return }
            let ink: CGRect = figure.path.boundingRect.expanded(by: (figure.stroke?.lineWidth ?? 0) / 2)
            overflow.include(ink, along: Axis.allCases)
        case .bar, .rectangle, .rule:
            // Only a mark that is centred on a value reaches past the end of its scale.
            guard mark.x.form == .value || mark.y.form == .value, let frame: CGRect = geometry.frame(of: mark) else {
                return
            }
            let ink: CGRect = frame.expanded(by: (geometry.stroke(of: mark)?.lineWidth ?? 0) / 2)
            overflow.include(ink, along: Axis.allCases.filter { mark[$0].form == .value })
        case .sector:
            return
        }
    }
}

/// Gathers how far marks reach past the picture, in the plot's coordinates.
private struct Overflow {
    private(set) var insets: PlotInsets = PlotInsets { _ in (0, 0) }
    private let lengths: AxisPair<Double>
    private let limits: AxisPair<ClosedRange<Double>>

    init(plot: CGRect, picture: CGRect) {
        lengths = AxisPair { plot[$0].length }
        limits = AxisPair { picture.offsetBy(dx: -plot.minX, dy: -plot.minY)[$0] }
    }

    /// The least room between the plot and the picture's edge.
    func margin(along axis: Axis) -> Double { min(-limits[axis].lowerBound, limits[axis].upperBound - lengths[axis]) }

    // No symbol's ink reaches further from its centre than the symbol's own size.

    func isNear(_ symbolSize: CGSize) -> Bool {
        Axis.allCases.contains { symbolSize[$0] > margin(along: $0) }
    }

    func isCloseToEdge(_ symbol: CGRect) -> Bool {
        let reach: Extent = Extent(symbol).expanded(
            by: PlotPoint(symbol.size.width.native, symbol.size.height.native) / 2)
        return reach.minX < limits.x.lowerBound || reach.maxX > limits.x.upperBound || reach.minY < limits.y.lowerBound
            || reach.maxY > limits.y.upperBound
    }

    mutating func include(_ ink: CGRect, along axes: [Axis]) {
        guard !ink.isNull else { return }
        for axis: Axis in axes { include(ink[axis].middle, reach: ink[axis].length / 2, along: axis) }
    }

    mutating func include(_ center: Double, reach: Double, along axis: Axis) {
        let length: Double = lengths[axis]
        // The slack allows for a shape, such as a triangle, whose middle is not its value.
        let slack: Double = 0.5 + reach / 4
        guard length > 0, center > -slack, center < length + slack else { return }
        // An inset moves a mark less the further it is from that edge. The plot keeps at least half of its room.
        func inset(excess: Double, share: Double) -> Double {
            excess > 0.01 ? min(excess / share.limited(to: 0.5...1), length / 4) : 0
        }
        let start: Double = inset(excess: limits[axis].lowerBound - (center - reach), share: 1 - center / length)
        let end: Double = inset(excess: center + reach - limits[axis].upperBound, share: center / length)
        insets[axis] = (max(insets[axis].start, start), max(insets[axis].end, end))
    }
}
