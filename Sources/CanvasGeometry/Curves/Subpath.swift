import Foundation

/// A run of connected segments within a path.
struct Subpath {
    let start: Vector
    let isClosed: Bool
    fileprivate let list: [Path.Element]
    /// The places in `list` of the lines and curves.
    fileprivate let range: Range<Int>

    /// False for a bare move.
    var isDrawn: Bool { isClosed || !range.isEmpty }

    /// Calls `body` with each segment. That includes the closing line, unless it would add nothing.
    ///
    /// - Parameter alwaysClosing: Whether an open subpath is closed too, as it is for filling.
    func forEachSegment(alwaysClosing: Bool = false, _ body: (Segment) -> Void) {
        var current: Vector = start
        for index in range {
            let segment: Segment = segment(at: index, from: current)
            body(segment)
            current = segment.end
        }
        // A subpath that only closes is a dot, which a round cap makes visible.
        if isClosed || alwaysClosing, current != start || range.isEmpty { body(.line(current, start)) }
    }

    /// The segment that `forEachSegment` gives after `number` others.
    func segment(_ number: Int) -> Segment {
        let index: Int = range.lowerBound + number
        let from: Vector = number == 0 ? start : Vector(list[index - 1].endPoint!)
        return index == range.upperBound ? .line(from, start) : segment(at: index, from: from)
    }

    @inline(__always)
    private func segment(at index: Int, from current: Vector) -> Segment {
        switch list[index] {
        case .line(let end): .line(current, Vector(end))
        case .quadCurve(let end, let control): .quadratic(current, Vector(control), Vector(end))
        case .curve(let end, let first, let second): .cubic(current, Vector(first), Vector(second), Vector(end))
        case .move, .closeSubpath: preconditionFailure("a subpath's range holds only lines and curves")
        }
    }

    /// Adds the subpath to `path`, element for element.
    func append(to path: inout Path) {
        path.move(to: start.point)
        path.list.append(contentsOf: list[range])
        if isClosed { path.closeSubpath() }
    }
}

extension Path {
    /// Calls `body` with each subpath. What follows a close without a move is a new subpath with the same start.
    func forEachSubpath(_ body: (Subpath) -> Void) {
        let all: [Element] = elements
        var start: Vector = .zero
        var index: Int = 0
        while index < all.count {
            if case .move(let point) = all[index] {
                start = Vector(point)
                index += 1
            }
            let first: Int = index
            while index < all.count, all[index].isLineOrCurve { index += 1 }
            let isClosed: Bool = index < all.count && all[index].endPoint == nil
            body(Subpath(start: start, isClosed: isClosed, list: all, range: first..<index))
            if isClosed { index += 1 }
        }
    }

    /// Each subpath by itself.
    package var subpaths: [Path] {
        var paths: [Path] = []
        forEachSubpath { subpath in paths.append(Path { subpath.append(to: &$0) }) }
        return paths
    }

    func forEachSegment(alwaysClosing: Bool = false, _ body: (Segment) -> Void) {
        forEachSubpath { $0.forEachSegment(alwaysClosing: alwaysClosing, body) }
    }
}

extension Path.Element {
    fileprivate var isLineOrCurve: Bool {
        switch self {
        case .line, .quadCurve, .curve: true
        case .move, .closeSubpath: false
        }
    }
}
