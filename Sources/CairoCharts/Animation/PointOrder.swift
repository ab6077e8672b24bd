/// The points of a line or area while it morphs: those that it is heading for, with those that are leaving among them.
struct PointOrder {
    /// A point's position along the series, and its two edges.
    static let numbersInPoint: Int = 3

    private(set) var ids: [PointID]
    private var departures: [PointID: Double] = [:]

    init(_ ids: [PointID]) { self.ids = ids }

    /// Data with all new ids is matched in order, so that the series still morphs.
    func renamed(ifUnrelatedTo target: [PointID]) -> PointOrder {
        Set(target).isDisjoint(with: ids)
            ? PointOrder(Array(target.prefix(ids.count)) + Array(ids.dropFirst(target.count))) : self
    }

    /// The target's points, and those that have not yet left.
    func merged(with target: [PointID], at now: Double, leavingUntil end: Double) -> PointOrder {
        var result: PointOrder = PointOrder(
            target.keepingLeavers(of: ids.filter { departures[$0] ?? end > now }) { $0 })
        for id: PointID in Set(result.ids).subtracting(target) { result.departures[id] = departures[id] ?? end }
        return result
    }

    /// Numbers for these points, from those of the `known` points. Any other lies on the way between its neighbours.
    func spread(_ numbers: [Double], of known: [PointID]) -> [Double] {
        guard known != ids, !numbers.isEmpty else { return numbers }
        let places: [PointID: Int] = Dictionary(zip(known, known.indices)) { first, _ in first }
        let anchors: [(index: Int, place: Int)] = ids.enumerated().compactMap { index, id in
            places[id].map { (index, $0) }
        }
        guard !anchors.isEmpty else { return [] }
        var result: [Double] = []
        var next: Int = 0
        for index: Int in ids.indices {
            if anchors[next].index < index, next + 1 < anchors.count { next += 1 }
            let after: (index: Int, place: Int) = anchors[next]
            let before: (index: Int, place: Int) = index < after.index ? anchors[max(0, next - 1)] : after
            let share: Double = Double(index - before.index) / Double(max(1, after.index - before.index))
            for lane: Int in 0..<Self.numbersInPoint {
                let from: Double = numbers[before.place * Self.numbersInPoint + lane]
                result.append(from + (numbers[after.place * Self.numbersInPoint + lane] - from) * share)
            }
        }
        return result
    }
}
