/// A subpath that has length, as a morph sees it. Places along it are fractions of that length.
struct Contour {
    static let sampleCount: Int = 64

    let path: Path
    let isClosed: Bool
    /// Whether it ends where it starts, closed or not. A loop's places carry on past 1.
    let isLoop: Bool
    let box: Extent
    /// Evenly spaced points, and their mean.
    private(set) var samples: [Vector] = []
    private(set) var center: Vector = .zero
    /// Roughly the area that it encloses, which is positive if it runs clockwise on screen.
    private(set) var area: Double = 0
    /// The segments that have length, and the place where each starts, followed by 1.
    private(set) var segments: [Segment] = []
    private(set) var joints: [Double] = []

    init?(_ path: Path) {
        let ruler: Ruler = Ruler(path)
        guard ruler.length.isNormal else { return nil }
        self.path = path
        isClosed = ruler.isOneLoop
        box = Extent(path.boundingRect)
        for index in ruler.indices where ruler.marks[index + 1] - ruler.marks[index] > ruler.length * 1e-12 {
            segments.append(ruler[index])
            joints.append(ruler.marks[index] / ruler.length)
        }
        joints.append(1)
        joints[0] = 0
        isLoop = (segments[0].start - segments[segments.count - 1].end).length <= ruler.length * 1e-9
        samples = (0..<Self.sampleCount).map { point(at: Self.place(ofSample: $0)) }
        center = samples.reduce(Vector.zero, +) * (1 / Double(Self.sampleCount))
        area = zip(samples, samples.dropFirst() + [samples[0]]).reduce(0) {
            $0 + ($1.0 - center).cross($1.1 - center) / 2
        }
    }

    static func place(ofSample index: Int) -> Double { (Double(index) + 0.5) / Double(sampleCount) }

    var reversed: Contour { Contour(path.reversed) ?? self }

    /// Near enough to the point at a place for comparing shapes, and quick.
    func point(at place: Double) -> Vector {
        let local: Double = place - place.rounded(.down)
        let index: Int = segmentIndex(at: local)
        return segments[index].point(at: (local - joints[index]) / (joints[index + 1] - joints[index]))
    }

    /// The stretch between two places that have no joint between them.
    func piece(from low: Double, to high: Double) -> Segment {
        let turns: Double = ((low + high) / 2).rounded(.down)
        let index: Int = segmentIndex(at: (low + high) / 2 - turns)
        let segment: Segment = segments[index]
        func parameter(at place: Double) -> Double {
            let share: Double = (place - turns - joints[index]) / (joints[index + 1] - joints[index])
            return share < 1e-9 ? 0 : share > 1 - 1e-9 ? 1 : segment.parameter(after: share * segment.length)
        }
        return segment.part(from: parameter(at: low), to: parameter(at: high))
    }

    /// The places of the joints strictly between two places at most a turn apart, in order.
    func joints(from low: Double, to high: Double) -> [Double] {
        let turns: Double = low.rounded(.down)
        var index: Int = segmentIndex(at: low - turns) + 1
        var places: [Double] = []
        while joint(index) + turns < high {
            places.append(joint(index) + turns)
            index += 1
        }
        return places
    }

    /// The place of a joint, counting on round the loop.
    func joint(_ index: Int) -> Double { joints[index % segments.count] + Double(index / segments.count) }

    /// The places where it turns sharply, one way or the other.
    func corners(turningClockwise: Bool) -> [Double] {
        segments.indices.dropFirst(isLoop ? 0 : 1).filter { index in
            guard let before: Vector = segments[(index + segments.count - 1) % segments.count].endDirection,
                let after: Vector = segments[index].startDirection
            else { return false }
            return before.dot(after) < 0.85 && (before.cross(after) > 0) == turningClockwise
        }.map { joints[$0] }
    }

    /// The index of the segment at a place within `0...1`.
    func segmentIndex(at place: Double) -> Int { (0..<segments.count - 1).partitioningIndex { joints[$0 + 1] > place } }
}
