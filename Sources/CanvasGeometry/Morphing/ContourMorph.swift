/// Two contours cut into the same number of pieces, each of which becomes its partner.
struct ContourMorph {
    /// A place on each contour that the morph takes one to the other.
    private typealias Anchor = (source: Double, target: Double)

    /// How far round a contour a joint may be slid to meet another.
    private static let reach: Double = 0.125

    private var pieces: [(source: Segment, target: Segment)] = []
    private let isClosed: Bool

    /// A contour that grows from a point or shrinks to it.
    init(_ contour: Contour, point: Vector, isGrowing: Bool) {
        isClosed = contour.isClosed
        pieces = contour.segments.map { segment in
            let dot: Segment = segment.mapPoints { _ in point }
            return isGrowing ? (dot, segment) : (segment, dot)
        }
    }

    init(from source: Contour, to target: Contour) {
        // A loop can open anywhere, so it is the one to be fitted to an open contour.
        if source.isLoop, !target.isLoop {
            self.init(fitting: source, to: target)
            pieces = pieces.map { ($0.target, $0.source) }
        } else {
            self.init(fitting: target, to: source)
        }
    }

    private init(fitting loose: Contour, to fixed: Contour) {
        isClosed = fixed.isClosed && loose.isClosed
        var (loose, fit): (Contour, Fit) = (loose, Fit(of: loose, to: fixed))
        // Loops with an inside have been given their directions, on which their fills depend.
        if !fixed.isLoop || min(fixed.area.magnitude, loose.area.magnitude) < fit.spread * 1e-3 {
            let other: Contour = loose.reversed
            let otherFit: Fit = Fit(of: other, to: fixed)
            if otherFit.misfit < fit.misfit { (loose, fit) = (other, otherFit) }
        }
        let anchors: [Anchor] =
            Self.jointAnchors(fixed, loose, offset: fit.offset) ?? Self.cornerAnchors(fixed, loose, offset: fit.offset)
        for (first, last) in zip(anchors, anchors.dropFirst()) {
            addPieces(of: fixed, and: loose, from: first, to: last)
        }
    }

    func append(at fraction: Double, to path: inout Path) {
        guard let first = pieces.first else { return }
        path.move(to: first.source.start.mixed(with: first.target.start, by: fraction).point)
        for (source, target) in pieces {
            path.append(
                Segment(
                    kind: source.kind, start: source.start,
                    control1: source.control1.mixed(with: target.control1, by: fraction),
                    control2: source.control2.mixed(with: target.control2, by: fraction),
                    end: source.end.mixed(with: target.end, by: fraction)
                ).element)
        }
        if isClosed { path.closeSubpath() }
    }

    /// Cuts the stretch between two anchors at the joints of both contours.
    private mutating func addPieces(of source: Contour, and target: Contour, from first: Anchor, to last: Anchor) {
        let lengths: Anchor = (last.source - first.source, last.target - first.target)
        let cuts: [Double] =
            source.joints(from: first.source, to: last.source).map { ($0 - first.source) / lengths.source }
            + target.joints(from: first.target, to: last.target).map { ($0 - first.target) / lengths.target }
        var low: Double = 0
        for high in cuts.filter({ $0 < 1 - 1e-9 }).sorted() + [1] where high > low + 1e-9 {
            let one: Segment = source.piece(
                from: first.source + lengths.source * low, to: first.source + lengths.source * high)
            let other: Segment = target.piece(
                from: first.target + lengths.target * low, to: first.target + lengths.target * high)
            pieces.append(one.kind == other.kind ? (one, other) : (one.asCubic, other.asCubic))
            low = high
        }
    }

    /// Joint for joint, if the contours are built alike, as two rounded rectangles or two lines of a chart are.
    private static func jointAnchors(_ source: Contour, _ target: Contour, offset: Double) -> [Anchor]? {
        let count: Int = source.segments.count
        guard count == target.segments.count else { return nil }
        let nearest: Int = target.segmentIndex(at: offset)
        let shifts: [Int] = target.isLoop ? (-2...3).map { (nearest + $0 + 2 * count) % count } : [0]
        func misfit(_ shift: Int) -> Double {
            (0..<count).reduce(0) { sum, index in
                let move: Vector = target.segments[(index + shift) % count].start - source.segments[index].start
                return sum + move.dot(move)
            }
        }
        let shift: Int = shifts.min { misfit($0) < misfit($1) } ?? 0
        let anchors: [Anchor] = (0...count).map { (source.joint($0), target.joint($0 + shift)) }
        let slides: [Double] = anchors.dropLast().map { ($0.target - $0.source - offset).remainder(dividingBy: 1) }
        // Joints that all slide one way round a loop, as from a circle's to a square's, would twist it.
        let twists: Bool = source.isLoop && slides.reduce(0, +).magnitude > 0.02 * Double(count)
        return !twists && slides.allSatisfy { $0.magnitude <= 2 * reach } ? anchors : nil
    }

    /// Corners that turn the same way and are each other's nearest, and the ends of an open contour.
    private static func cornerAnchors(_ source: Contour, _ target: Contour, offset: Double) -> [Anchor] {
        func nearest(to place: Double, in places: [Double]) -> Double? {
            let index: Int = places.indices.partitioningIndex { places[$0] >= place }
            return places[max(index - 1, 0)..<min(index + 1, places.count)].min {
                ($0 - place).magnitude < ($1 - place).magnitude
            }
        }
        func laps(_ places: [Double], by shift: Double) -> [Double] {
            [-1.0, 0, 1, 2].flatMap { lap in places.map { $0 + lap + shift } }
        }
        var matches: [Anchor] = []
        for isClockwise in [true, false] {
            let corners: [Double] = source.corners(turningClockwise: isClockwise)
            let (mine, theirs): ([Double], [Double]) =
                (laps(corners, by: 0), laps(target.corners(turningClockwise: isClockwise), by: -offset))
            for corner in corners {
                guard let partner: Double = nearest(to: corner, in: theirs), (partner - corner).magnitude <= reach,
                    nearest(to: partner, in: mine) == corner
                else { continue }
                matches.append((corner, partner + offset))
            }
        }
        matches.sort { $0.source < $1.source }
        let first: Anchor = source.isLoop ? matches.first ?? (0, offset) : (0, offset)
        var anchors: [Anchor] = [first]
        for match in matches where match.target > anchors[anchors.count - 1].target && match.target < first.target + 1 {
            anchors.append(match)
        }
        return anchors + [(first.source + 1, first.target + 1)]
    }
}

/// Where to start a contour so that its points have least far to go to those of another.
private struct Fit {
    private(set) var offset: Double = 0
    /// The mean squared distance between the two, about their centres.
    private(set) var misfit: Double = .infinity
    /// The lesser of their mean squared distances from their own centres.
    let spread: Double

    init(of loose: Contour, to fixed: Contour) {
        let count: Int = Contour.sampleCount
        func meanSquare(_ vector: (Int) -> Vector) -> Double {
            (0..<count).reduce(0) { sum, index in
                let value: Vector = vector(index)
                return sum + value.dot(value)
            } / Double(count)
        }
        spread = min(meanSquare { fixed.samples[$0] - fixed.center }, meanSquare { loose.samples[$0] - loose.center })
        let travel: Vector = loose.center - fixed.center
        for shift in 0..<(loose.isLoop ? count : 1) {
            let value: Double = meanSquare { loose.samples[($0 + shift) % count] - fixed.samples[$0] - travel }
            if value < misfit { (offset, misfit) = (Double(shift) / Double(count), value) }
        }
        var step: Double = 0.5 / Double(count)
        while loose.isLoop, step * Double(loose.segments.count) > 0.01 {
            for place in [offset - step, offset + step] {
                let value: Double = meanSquare {
                    loose.point(at: Contour.place(ofSample: $0) + place) - fixed.samples[$0] - travel
                }
                if value < misfit { (offset, misfit) = (place - place.rounded(.down), value) }
            }
            step /= 2
        }
    }
}
