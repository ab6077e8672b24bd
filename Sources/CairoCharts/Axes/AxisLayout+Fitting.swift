import Foundation

/// Gives labels their shape before the plot is known: they wrap, then slant, then stand on end.
extension AxisLayout {
    /// Lengths before the start of the plot and after its end.
    typealias Reach = (before: Double, after: Double)

    /// The most of a chart that labels may take from the plot: usually, and to keep a name whole.
    private static let usualShare: Double = 0.4
    private static let greatestShare: Double = 0.6
    private static let mostLines: Double = 3

    func fitLabels(of row: inout Row, room: CGSize, spare: Reach) {
        let depth: Double = Double(room[axis.crossing])
        let pitch: Double = pitch(of: row.labels)
        if axis == .vertical {
            row.labels = fitted(beside: row, pitch: pitch, room: room)
        } else if row.labels.contains(where: { !$0.label.isLevel }) {
            row.labels = turned(row.labels, pitch: pitch, depth: depth * Self.greatestShare)
        } else if domain.kind == .category, row.labels.first?.options.collisions.method == .automatic,
            row.labels.contains(where: { $0.label.size.width > pitch - ChartLook.labelGap })
        {
            row.labels = rearranged(row, pitch: pitch, depth: depth, spare: spare)
        } else {
            row.labels = row.labels.changed { $0.limit(height: depth * Self.usualShare) }
        }
    }

    /// How much shorter the plot must be at each end for turned labels to stay inside the chart.
    func reach(spare: Reach) -> Reach {
        let all: [Reach] = rows.map { reach(of: $0.labels, at: $0.edge, spare: spare) }
        return (all.map(\.before).max() ?? 0, all.map(\.after).max() ?? 0)
    }

    /// The share of a turned label's box that lies before the end that is nearest to the plot.
    func share(ofTurned label: ChartLabel, at edge: Edge) -> Double {
        let lean: Double = Double(label.uprightSize.width) * abs(cos(label.tilt)) / 2 / max(1, label.size.width)
        return (sin(2 * label.tilt) < 0) == (edge == .bottom) ? 0.5 + lean : 0.5 - lean
    }

    /// How much of the axis a label keeps from its neighbours.
    func footprint(of label: ChartLabel) -> Double {
        let ink: Double =
            Double(label.uprightSize.height) - (1 - ChartLook.inkShare) * min(13, label.uprightSize.height)
        if axis == .vertical { return label.isLevel && domain.kind == .category ? ink : label.size.height }
        return label.isLevel ? label.size.width : min(label.size.width, ink / abs(sin(label.tilt)))
    }

    /// Where along the axis each label stands, from 0 to 1.
    private func places(of labels: [TickLabel]) -> [Double] {
        let scale: ContinuousScale = ContinuousScale(
            domain: domain.domain, from: runsBackwards ? 1 : 0, to: runsBackwards ? 0 : 1, type: domain.type)
        return labels.map { scale.position(of: $0.tick.code + (domain.kind == .category ? 0.5 : 0)) }
    }

    /// The distance between the closest two labels.
    private func pitch(of labels: [TickLabel]) -> Double {
        let sorted: [Double] = places(of: labels).sorted()
        return expectedLength * (zip(sorted, sorted.dropFirst()).map { $1 - $0 }.filter { $0 > 0 }.min() ?? 1)
    }

    private func reach(of labels: [TickLabel], at edge: Edge, spare: Reach) -> Reach {
        var reach: Reach = (0, 0)
        guard axis == .horizontal else { return reach }
        for (source, place) in zip(labels, places(of: labels)) where !source.label.isLevel {
            let width: Double = source.label.size.width
            let before: Double = width * share(ofTurned: source.label, at: edge)
            // Drawing in one end moves a label less the further it is from that end.
            reach.before = max(reach.before, (before - spare.before - place * expectedLength) / max(0.5, 1 - place))
            reach.after = max(
                reach.after, (width - before - spare.after - (1 - place) * expectedLength) / max(0.5, place))
        }
        func padded(_ length: Double) -> Double { length > 0 ? min(length + 3, expectedLength / 2) : 0 }
        return (padded(reach.before), padded(reach.after))
    }

    private func fitted(beside row: Row, pitch: Double, room: CGSize) -> [TickLabel] {
        func limited(to share: Double) -> [TickLabel] {
            row.labels.changed { (label: inout ChartLabel) in
                let width: CGFloat = row.isInside ? room.width - 8 : room.width * share
                guard label.isLevel else { return label.limit(width: room.height * share, height: width) }
                let wraps: Bool =
                    domain.kind == .category && label.uprightSize.width > width && label.narrowestWidth <= width
                let lines: CGFloat = wraps ? (row.isInside ? pitch / 2 : pitch) : 0
                label.limit(width: width, height: min(room.height * share, max(lines, label.uprightSize.height)))
            }
        }
        let cut: Int = limited(to: Self.usualShare).truncatedCount
        return limited(
            to: cut > 0 && limited(to: Self.greatestShare).truncatedCount < cut ? Self.greatestShare : Self.usualShare)
    }

    /// Labels at the angle that they have, wrapped or cut to a depth.
    private func turned(_ labels: [TickLabel], pitch: Double, depth: Double) -> [TickLabel] {
        labels.changed { (label: inout ChartLabel) in
            guard !label.isLevel, label.size.height > depth else { return }
            let (rise, run): (Double, Double) = (abs(sin(label.tilt)), abs(cos(label.tilt)))
            let line: Double = label.uprightSize.height
            let height: Double = (pitch * rise).limited(to: line...line * Self.mostLines)
            let width: Double = (depth - height * run) / rise
            label.limit(width: width, height: label.narrowestWidth <= width ? height : line)
        }
    }

    /// The first arrangement that keeps every name whole, or else the one that loses the fewest.
    private func rearranged(_ row: Row, pitch: Double, depth: Double, spare: Reach) -> [TickLabel] {
        let width: Double = pitch - Double(ChartLook.labelGap)
        let mayTurn: Bool = !row.isInside && row.labels.allSatisfy { $0.options.orientation == .automatic }
        func arranged(at degrees: Double, depth: Double) -> [TickLabel]? {
            guard degrees != 0 else {
                // Cut any shorter than this, a label says too little to be worth having.
                guard width >= 30 || row.labels.allSatisfy({ $0.label.narrowestWidth <= width }) else { return nil }
                return row.labels.changed {
                    let lines: Double = $0.uprightSize.width > width && $0.narrowestWidth <= width ? Self.mostLines : 1
                    $0.limit(width: width, height: min(depth, $0.uprightSize.height * lines))
                }
            }
            guard mayTurn else { return nil }
            let labels: [TickLabel] = turned(
                row.labels.changed { $0.turn = .degrees(degrees) }, pitch: pitch, depth: depth)
            let reach: Reach = reach(of: labels, at: row.edge, spare: spare)
            let kept: Double = 1 - (reach.before + reach.after) / expectedLength
            return kept >= 0.75 && labels.allSatisfy { footprint(of: $0.label) <= pitch * kept } ? labels : nil
        }
        var best: (degrees: Double, share: Double, cut: Int)?
        for share: Double in [Self.usualShare, Self.greatestShare] {
            for degrees: Double in [0, -45, -90] {
                guard let labels: [TickLabel] = arranged(at: degrees, depth: depth * share) else { continue }
                let cut: Int = labels.truncatedCount
                if cut == 0 { return labels }
                if cut < best?.cut ?? .max { best = (degrees, share, cut) }
            }
        }
        // Views are shared between the arrangements, so the chosen one is made last.
        if let best, let labels: [TickLabel] = arranged(at: best.degrees, depth: depth * best.share) { return labels }
        // Some must go. Short ones read best level, and more long ones stay if they stand on end.
        guard mayTurn, row.labels.contains(where: { $0.label.size.width > 3 * $0.label.size.height }) else {
            return row.labels.changed { $0.shorten(to: expectedLength / 3) }
        }
        return turned(row.labels.changed { $0.turn = .degrees(-90) }, pitch: pitch, depth: depth * Self.usualShare)
    }
}

extension [AxisLayout.TickLabel] {
    fileprivate var truncatedCount: Int { count(where: \.label.isTruncated) }

    fileprivate func changed(_ change: (inout ChartLabel) -> Void) -> Self {
        var labels: Self = self
        for index: Int in indices { change(&labels[index].label) }
        return labels
    }
}
