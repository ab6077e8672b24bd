import Foundation

extension AxisLayout {
    /// Where the axis goes, in the chart's coordinates.
    struct Place {
        let scale: PlotScale
        /// Where the marks are drawn.
        let plot: CGRect
        /// The plot with whatever `chartPlotStyle` put around it.
        let container: CGRect
        /// What labels must stay inside.
        let limits: CGRect
    }

    private struct Candidate {
        var label: ChartLabel
        let source: TickLabel
        let row: Int
        /// The point along the axis that the label is tied to, and the share of the label that lies before it.
        var anchor: Double
        var share: Double
        var extent: ClosedRange<Double> = 0...0
        /// Its place among the labels that were meant to show.
        var number: Int = 0

        var collisions: AxisValueLabelCollisionResolution { source.options.collisions }
    }

    mutating func place(_ place: Place) {
        scale = place.scale
        var wanted: [Candidate] = []
        var candidates: [Candidate] = []
        for (index, row) in rows.enumerated() {
            var own: [Candidate] = row.labels.compactMap { candidate(for: $0, row: index, place) }
            own.sort { $0.anchor < $1.anchor }
            own = withoutStranded(own, place)
            for number: Int in own.indices { own[number].number = wanted.count + number }
            wanted += own
            let kept: [Candidate] = thinned(own, place).compactMap { fitted($0, place) }
            candidates += kept
            placeLines(of: row, labelled: kept.map(\.source.tick.code), place)
        }
        let shown: [Candidate] = withoutOverlaps(candidates)
        for candidate: Candidate in shown {
            var label: ChartLabel = candidate.label
            label.place(at: origin(of: candidate, place))
            labels.append(label)
        }
        let numbers: Set<Int> = Set(shown.map(\.number))
        warn(ofLeftOut: wanted.filter { !numbers.contains($0.number) })
    }

    private mutating func warn(ofLeftOut candidates: [Candidate]) {
        // The rest of a row of round numbers or dates tells as much, so long as two are left.
        let missed: [String] =
            candidates.filter {
                domain.kind == .category || labels.count < 2 || (rows[$0.row].needsEveryLabel && $0.collisions.thins)
            }.map(\.source.name) + rows.filter(\.needsEveryLabel).flatMap(\.skipped).map(\.text)
        if !missed.isEmpty {
            warnings.append("the chart's \(domain.name) axis has no room for the labels \(quoted(missed))")
        }
        warnings += labels.truncationWarnings(about: "\(domain.name) labels")
    }

    /// Leaves out numbers and dates that would start at their ticks and run off the end, as Apple's charts do. If the
    /// scale could not be read without one, it ends at its tick instead.
    private func withoutStranded(_ row: [Candidate], _ place: Place) -> [Candidate] {
        guard axis == .horizontal, domain.kind != .category else { return row }
        func isStranded(_ candidate: Candidate) -> Bool {
            candidate.share == 0
                && (candidate.anchor >= place.plot.maxX || candidate.anchor + length(of: candidate) > place.limits.maxX)
        }
        let kept: [Candidate] = row.filter { !isStranded($0) }
        guard kept.count < 2, var last: Candidate = row.last, isStranded(last), kept.isEmpty || !hasBands else {
            return kept
        }
        (last.anchor, last.share) = (last.anchor - 2 * last.source.options.spacing.x, 1)
        return kept + [last]
    }

    /// Nil if the position is outside the plot.
    func position(of tick: AxisDomain.Tick, isCentered: Bool, _ place: Place) -> Double? {
        let scale: ContinuousScale = place.scale.scale
        var position: Double = scale.position(of: tick.code)
        if isCentered, let next: Double = tick.next { position = (position + scale.position(of: next)) / 2 }
        let isInside: Bool =
            position >= min(scale.start, scale.end) - 0.5 && position <= max(scale.start, scale.end) + 0.5
        return isInside ? place.plot[axis].lowerBound + position : nil
    }

    private func candidate(for source: TickLabel, row index: Int, _ place: Place) -> Candidate? {
        let row: Row = rows[index]
        let isCentered: Bool = source.part.isCentered ?? (domain.kind == .category)
        guard var anchor: Double = position(of: source.tick, isCentered: isCentered, place) else { return nil }
        var share: Double = 0.5
        if axis == .vertical && row.isInside && domain.kind == .category {
            if isCentered { anchor -= bandLength(place) / 2 }
            return Candidate(label: source.label, source: source, row: index, anchor: anchor + 2, share: 0)
        } else if axis == .horizontal && !source.label.isLevel {
            share = self.share(ofTurned: source.label, at: row.edge)
            return Candidate(label: source.label, source: source, row: index, anchor: anchor, share: share)
        } else if let own: UnitPoint = source.options.anchor {
            share = Double(axis == .horizontal ? own.x : own.y)
        } else if !isCentered && row.preset != .aligned {
            share = axis == .horizontal ? 0 : row.isInside ? 1 : 0.5
        }
        anchor += Double(source.options.spacing[axis]) * (1 - 2 * share) * (axis == .horizontal ? 1 : 0.25)
        return Candidate(label: source.label, source: source, row: index, anchor: anchor, share: share)
    }

    func bandLength(_ place: Place) -> Double {
        abs(place.scale.scale.end - place.scale.scale.start) / domain.domain.length
    }

    private func length(of candidate: Candidate) -> Double { Double(candidate.label.size[axis]) }

    /// The part of the axis that a label keeps from its neighbours, from its anchor.
    private func span(of candidate: Candidate, longest: Double = .infinity) -> ClosedRange<Double> {
        let length: Double = min(longest, footprint(of: candidate.label))
        let share: Double = candidate.label.isLevel ? candidate.share : 0.5
        return -length * share...length * (1 - share)
    }

    private func gap(after candidate: Candidate) -> Double {
        Double(
            candidate.collisions.minimumSpacing
                ?? (axis == .horizontal && candidate.label.isLevel ? ChartLook.labelGap : 0))
    }

    /// Keeps every second, third or later label of a crowded row, and shortens those that may be shortened.
    private func thinned(_ row: [Candidate], _ place: Place) -> [Candidate] {
        guard let first: Candidate = row.first, first.collisions.thins else { return row }
        let shortens: Bool =
            axis == .horizontal && first.label.isLevel && first.collisions.method == .truncate
        // Cut any shorter than this, a label says too little to be worth having.
        let shortest: Double = shortens ? 30 : .infinity
        let gap: Double = gap(after: first)
        let every: Int =
            (1...row.count).first { (every: Int) -> Bool in
                stride(from: every, to: row.count, by: every).allSatisfy { (index: Int) -> Bool in
                    let (before, after): (Candidate, Candidate) = (row[index - every], row[index])
                    let longest: Double = every == 1 ? shortest : 2 * shortest
                    let needed: Double =
                        span(of: before, longest: longest).upperBound - span(of: after, longest: longest).lowerBound
                    return after.anchor - before.anchor + 0.01 >= needed + gap * (every == 1 ? 1 : 2)
                        || (every == 1 && after.anchor == before.anchor)
                }
            } ?? row.count
        var kept: [Candidate] = stride(from: 0, to: row.count, by: every).map { row[$0] }
        if shortens {
            let pitches: [Double] = zip(kept, kept.dropFirst()).map { $1.anchor - $0.anchor }.filter { $0 > 0 }
            let room: Double = (pitches.min() ?? place.scale.length) - gap
            for index: Int in kept.indices { kept[index].label.shorten(to: room) }
        }
        guard every > 1, kept.count > 2, axis == .horizontal, domain.kind == .category else { return kept }
        // Moved inside the chart, a label at either end would stand under another's narrow band.
        return kept.filter {
            let start: Double = $0.anchor - length(of: $0) * $0.share
            return place.limits[axis].contains(start) && place.limits[axis].contains(start + length(of: $0))
        }
    }

    /// Works out a label's extent, and keeps it inside the limits. Nil if it has no room.
    private func fitted(_ candidate: Candidate, _ place: Place) -> Candidate? {
        var fitted: Candidate = candidate
        let limits: ClosedRange<Double> = place.limits[axis]
        if axis == .horizontal && candidate.label.isLevel { fitted.label.shorten(to: limits.length) }
        let length: Double = length(of: fitted)
        let start: Double = max(
            limits.lowerBound, min(candidate.anchor - length * candidate.share, limits.upperBound - length))
        let offset: Double = Double(candidate.source.part.offset[axis])
        guard (start + offset + length).isFinite else { return nil }
        fitted.extent = start + offset...start + offset + length
        return fitted
    }

    /// Drops each label that would overlap one of higher priority, or an earlier one.
    private func withoutOverlaps(_ candidates: [Candidate]) -> [Candidate] {
        var kept: [Candidate] = []
        var taken: [CGRect] = []
        let ranked: [Candidate] = candidates.sorted { $0.collisions.priority > $1.collisions.priority }
        for candidate: Candidate in ranked {
            // Labels at different depths, or on different sides, do not meet.
            let row: Row = rows[candidate.row]
            let side: Double = (row.edge == .top || row.edge == .leading ? 1e6 : 0) + (row.isInside ? 2e6 : 0)
            let depth: CGFloat =
                candidate.source.options.spacing[axis.crossing]
                + candidate.source.part.offset[axis.crossing]
            let reach: Double = Double(candidate.collisions.minimumSpacing ?? 0) / 2 - 0.01
            let width: Double = footprint(of: candidate.label)
            let middle: Double =
                candidate.extent.lowerBound + candidate.extent.length
                * (candidate.label.isLevel ? 0.5 : candidate.share)
            let box: CGRect = CGRect(
                x: middle - width / 2 - reach, y: side + Double(depth), width: width + 2 * reach,
                height: Double(candidate.label.size[axis.crossing]) * 0.7)
            guard candidate.collisions.method == .disabled || !taken.contains(where: box.intersects) else { continue }
            kept.append(candidate)
            taken.append(box)
        }
        return kept
    }

    private func origin(of candidate: Candidate, _ place: Place) -> CGPoint {
        let row: Row = rows[candidate.row]
        let across: Axis = axis.crossing
        let depth: Double = Double(candidate.label.size[across])
        let spacing: Double = Double(distance(of: candidate.source))
        let isAtEnd: Bool = row.edge == .bottom || row.edge == .trailing
        let box: ClosedRange<Double> = (row.isInside ? place.plot : place.container)[across]
        let edge: Double = isAtEnd ? box.upperBound : box.lowerBound
        var start: Double = isAtEnd != row.isInside ? edge + spacing : edge - spacing - depth
        if let alignment: Alignment = candidate.source.options.alignment, !row.isInside {
            let deepest: Double = Double(thickness(of: row)) - spacing
            let first: Double = isAtEnd ? start : edge - spacing - deepest
            let gutter: CGRect = CGRect(x: first, y: first, width: deepest, height: deepest)
            start = gutter.aligning(CGSize(width: depth, height: depth), to: alignment)[across].lowerBound
        }
        start += Double(candidate.source.part.offset[across])
        let along: Double = candidate.extent.lowerBound
        return axis == .horizontal ? CGPoint(x: along, y: start) : CGPoint(x: start, y: along)
    }
}
