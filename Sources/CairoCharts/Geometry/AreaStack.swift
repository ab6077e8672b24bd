/// The two edges of an area. A NaN in any of the three columns is a gap.
struct AreaEdges: Equatable {
    var positions: [Double] = []
    var starts: [Double] = []
    var ends: [Double] = []

    func isGap(at index: Int) -> Bool { (positions[index] + starts[index] + ends[index]).isNaN }

    mutating func append(position: Double, start: Double, end: Double) {
        positions.append(position)
        starts.append(start)
        ends.append(end)
    }
}

/// Piles areas on one another, the first at the bottom.
enum AreaStack {
    /// Replaces each area's values, which are in `ends`, with the edges of its layer.
    ///
    /// The layers are sampled at every position that any of them has, so they neither cross nor leave holes.
    static func stack(_ areas: [AreaEdges], by method: MarkStackingMethod) -> [AreaEdges] {
        if areas.count == 1 { return [alone(areas[0], by: method)] }
        let grid: [Double] = Set(areas.flatMap(\.positions).filter(\.isFinite)).sorted()
        var places: [Double: Int] = [:]
        for (place, position) in grid.enumerated() { places[position] = place }
        var samples: [Samples] = areas.map { Samples($0, grid: grid, places: places) }
        taper(&samples, gridCount: grid.count)

        var stacks: [Stack] = Array(repeating: Stack(), count: grid.count)
        let layers: [[Stack.Layer]] = samples.map { (area: Samples) -> [Stack.Layer] in
            // A zero in an area that lies below the axis must stay on that side.
            let isBelow: Bool = area.values.allSatisfy { $0 <= 0 } && area.values.contains { $0 < 0 }
            return zip(area.places, area.values).map { (place: Int, value: Double) -> Stack.Layer in
                let bottom: Double = stacks[place].bottom
                return value == 0 && isBelow ? Stack.Layer(start: bottom, end: bottom) : stacks[place].add(value)
            }
        }
        return zip(samples, layers).map { (area: Samples, layers: [Stack.Layer]) -> AreaEdges in
            let placed: [Stack.Layer] = zip(area.places, layers).map { stacks[$0].place($1, by: method) }
            return AreaEdges(positions: Array(grid[area.places]), starts: placed.map(\.start), ends: placed.map(\.end))
        }
    }

    /// An area with nothing to lie on keeps its order and its gaps.
    static func alone(_ area: AreaEdges, by method: MarkStackingMethod) -> AreaEdges {
        let layers: [Stack.Layer] = area.ends.map { (value: Double) -> Stack.Layer in
            guard value.isFinite else { return Stack.Layer(start: 0, end: .nan) }
            var stack: Stack = Stack()
            let layer: Stack.Layer = stack.add(value)
            return stack.place(layer, by: method)
        }
        return AreaEdges(positions: area.positions, starts: layers.map(\.start), ends: layers.map(\.end))
    }

    /// Where an area stops under another that goes on, it thins to nothing by the next position.
    private static func taper(_ samples: inout [Samples], gridCount: Int) {
        // Whether an area further up runs from each place to the next.
        var isBridged: [Bool] = Array(repeating: false, count: gridCount)
        for index: Int in samples.indices.reversed() where !samples[index].values.isEmpty {
            let own: Range<Int> = samples[index].places
            if isBridged[own.upperBound - 1] { samples[index].values.append(0) }
            if own.lowerBound > 0, isBridged[own.lowerBound - 1] {
                samples[index].values.insert(0, at: 0)
                samples[index].first -= 1
            }
            for place: Int in own.dropLast() { isBridged[place] = true }
        }
    }

    /// One area's values at each grid position from its first to its last.
    private struct Samples {
        var first: Int = 0
        var values: [Double] = []

        var places: Range<Int> { first..<first + values.count }

        init(_ area: AreaEdges, grid: [Double], places: [Double: Int]) {
            let own: [Int?] = area.positions.map { places[$0] }
            guard let low: Int = own.compactMap(\.self).min(), let high: Int = own.compactMap(\.self).max() else {
                return
            }
            first = low
            values = Array(repeating: .nan, count: high - low + 1)
            for case (let place?, let value) in zip(own, area.ends) {
                let earlier: Double = values[place - low].isNaN ? 0 : values[place - low]
                values[place - low] = (earlier + (value.isFinite ? value : 0)).limited(to: .finite)
            }
            var before: Int = 0
            for after: Int in values.indices.dropFirst() where !values[after].isNaN {
                let across: ContinuousScale = ContinuousScale(
                    domain: grid[low + before]...grid[low + after], from: 0, to: 1)
                for missing: Int in before + 1..<after {
                    let share: Double = across.position(of: grid[low + missing])
                    values[missing] = values[before] * (1 - share) + values[after] * share
                }
                before = after
            }
        }
    }
}
