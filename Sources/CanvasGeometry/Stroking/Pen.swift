import Foundation

/// Collects the stretches of a path that are to be stroked, and keeps the join where a closed subpath meets itself.
struct Pen {
    private(set) var path: Path = Path()
    private(set) var isDown: Bool = false
    private var hasLifted: Bool = false
    /// The elements of the stretch that began at the subpath's start, once it has ended.
    private var opening: Range<Int>?

    /// Adds a segment that follows the last one, unless the pen was lifted in between.
    mutating func draw(_ segment: Segment) {
        if !isDown { path.move(to: segment.start.point) }
        isDown = true
        path.list.append(segment.element)
    }

    mutating func lift() {
        if isDown && !hasLifted { opening = path.lastMove..<path.list.count }
        isDown = false
        hasLifted = true
    }

    mutating func endSubpath(isClosed: Bool) {
        if isClosed, isDown, !hasLifted {
            if case .line = path.list[path.list.count - 1], path.currentPoint == path.list[path.lastMove].endPoint {
                path.list.removeLast()
            }
            path.closeSubpath()
        } else if isClosed, isDown, let opening {
            let continuation: [Path.Element] = Array(path.list[opening].dropFirst())
            path.list.removeSubrange(opening)
            path.list.append(contentsOf: continuation)
            path.lastMove -= opening.count
        }
        (isDown, hasLifted, opening) = (false, false, nil)
    }
}
