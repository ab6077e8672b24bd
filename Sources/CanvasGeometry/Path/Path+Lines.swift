import Foundation

extension Path {
    /// Begins a new subpath.
    @inlinable public mutating func move(to end: CGPoint) {
        if list.isEmpty { prepareList() }
        lastMove = list.count
        list.append(.move(to: end))
    }

    /// Adds a straight line. In an empty path it only moves to `end`.
    @inlinable public mutating func addLine(to end: CGPoint) {
        if list.isEmpty, beginIfEmpty(at: end) { return }
        list.append(.line(to: end))
    }

    /// Adds a quadratic Bézier curve. In an empty path it starts at the control point.
    @inlinable public mutating func addQuadCurve(to end: CGPoint, control: CGPoint) {
        if list.isEmpty { beginIfEmpty(at: control) }
        list.append(.quadCurve(to: end, control: control))
    }

    /// Adds a cubic Bézier curve. In an empty path it starts at the first control point.
    @inlinable public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        if list.isEmpty { beginIfEmpty(at: control1) }
        list.append(.curve(to: end, control1: control1, control2: control2))
    }

    /// Joins the current subpath's end to its start. A line that follows continues from that start.
    @inlinable public mutating func closeSubpath() {
        guard let last: Element = list.last, last.endPoint != nil else { return }
        list.append(.closeSubpath)
    }

    /// Adds a subpath of straight lines through the points.
    public mutating func addLines(_ lines: [CGPoint]) {
        guard let first: CGPoint = lines.first else { return }
        // One spare place for the close that often follows. Later calls rely on the array's geometric growth.
        if list.isEmpty { list.reserveCapacity(Swift.max(lines.count + 1, 16)) }
        move(to: first)
        for point in lines.dropFirst() { list.append(.line(to: point)) }
    }

    /// Adds the subpaths of another path.
    @inlinable public mutating func addPath(_ path: Path, transform: CGAffineTransform = .identity) {
        if isEmpty {
            self = path.applying(transform)
        } else {
            appendElements(of: path, transform: transform)
        }
    }

    /// Adds one element by the rules of the method that makes it.
    @inlinable package mutating func append(_ element: Element) {
        switch element {
        case .move(let end): move(to: end)
        case .line(let end): addLine(to: end)
        case .quadCurve(let end, let control): addQuadCurve(to: end, control: control)
        case .curve(let end, let first, let second): addCurve(to: end, control1: first, control2: second)
        case .closeSubpath: closeSubpath()
        }
    }

    @usableFromInline mutating func appendElements(of path: Path, transform: CGAffineTransform) {
        let isIdentity: Bool = transform.isIdentity
        // swift-format-ignore: ReplaceForEachWithForLoop
        path.forEach { element in append(isIdentity ? element : element.mapPoints { $0.applying(transform) }) }
    }

    /// Readies the list, and returns whether the path was empty and so now begins with a move to `point`.
    @discardableResult @usableFromInline mutating func beginIfEmpty(at point: CGPoint) -> Bool {
        prepareList()
        guard list.isEmpty else { return false }
        list.append(.move(to: point))
        return true
    }
}
