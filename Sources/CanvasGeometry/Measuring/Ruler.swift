/// A path's segments with the distance along the path to each.
struct Ruler: RandomAccessCollection, Sendable {
    /// A parameter of one of the segments.
    typealias Place = (index: Int, parameter: Double)

    private let path: Path
    /// The distance to the start of each segment, and then to the end.
    private(set) var marks: [Double] = [0]
    private var subpaths: [(subpath: Subpath, segments: Range<Int>)] = []

    init(_ path: Path) {
        self.path = path
        marks.reserveCapacity(path.list.count + 5)
        path.forEachSubpath { subpath in
            let first: Int = endIndex
            subpath.forEachSegment { marks.append(length + $0.length) }
            subpaths.append((subpath, first..<endIndex))
        }
    }

    var startIndex: Int { 0 }
    var endIndex: Int { marks.count - 1 }

    subscript(index: Int) -> Segment {
        let owner: Int = subpaths.indices.partitioningIndex { subpaths[$0].segments.upperBound > index }
        return subpaths[owner].subpath.segment(index - subpaths[owner].segments.lowerBound)
    }

    var length: Double { marks[marks.count - 1] }
    var start: Vector? { subpaths.first?.subpath.start }
    var isOneLoop: Bool { subpaths.count == 1 && subpaths[0].subpath.isClosed }

    /// The place on a segment that has length, or nil if none has. The distance is clamped, and NaN counts as 0.
    func place(at distance: Double) -> Place? {
        guard length > 0 else { return nil }
        let target: Double = distance > 0 ? distance : 0
        guard target < length else { return (indices.partitioningIndex { marks[$0 + 1] >= length }, 1) }
        let index: Int = indices.partitioningIndex { marks[$0 + 1] > target }
        return (index, self[index].parameter(after: target - marks[index]))
    }

    func distance(to place: Place) -> Double {
        marks[place.index] + self[place.index].part(from: 0, to: place.parameter).length
    }

    func point(at distance: Double) -> CGPoint? {
        (place(at: distance).map { self[$0.index].point(at: $0.parameter) } ?? start)?.point
    }

    func tangent(at distance: Double) -> CGVector? {
        place(at: distance).flatMap { self[$0.index].direction(at: $0.parameter) }
            .map { CGVector(dx: $0.x, dy: $0.y) }
    }

    func part(fromFraction from: Double, to: Double) -> Path {
        guard from < to, from < 1, to > 0 else { return Path() }
        if from <= 0 && to >= 1 { return path }
        let (low, high): (Double, Double) = (Swift.max(from, 0) * length, Swift.min(to, 1) * length)
        var result: Path = Path()
        let first: Int = subpaths.indices.partitioningIndex { marks[subpaths[$0].segments.upperBound] >= low }
        for (subpath, range) in subpaths[first...] {
            if marks[range.lowerBound] > high { break }
            if marks[range.lowerBound] >= low && marks[range.upperBound] <= high {
                subpath.append(to: &result)
                continue
            }
            let begin: Int = range.partitioningIndex { marks[$0 + 1] > low }
            for index in begin..<range.upperBound {
                let (segment, before, after): (Segment, Double, Double) = (
                    subpath.segment(index - range.lowerBound), marks[index], marks[index + 1]
                )
                guard before < high else { break }
                let head: Double = segment.parameter(after: low - before)
                let tail: Double = after <= high ? 1 : segment.parameter(after: high - before)
                let piece: Segment = before >= low && after <= high ? segment : segment.part(from: head, to: tail)
                if index == begin { result.move(to: piece.start.point) }
                result.append(piece.element)
            }
        }
        return result
    }
}
