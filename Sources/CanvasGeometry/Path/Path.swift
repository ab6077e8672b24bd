import Foundation

/// The outline of a two-dimensional shape: subpaths of lines and Bézier curves.
public struct Path: Sendable {
    /// One step of a path.
    public enum Element: Equatable, Sendable {
        case move(to: CGPoint)
        case line(to: CGPoint)
        case quadCurve(to: CGPoint, control: CGPoint)
        case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
        case closeSubpath
    }

    /// What a renderer needs in order to pick a fast way to draw.
    @usableFromInline package enum Storage: Sendable {
        /// One rectangle, with no negative side.
        case rectangle(CGRect)
        /// One closed ellipse in a rectangle with no negative side. Only `forEach` tells its start and direction.
        case ellipse(CGRect)
        /// Anything else. The first element, if there is one, is a move.
        case elements([Element])
    }

    /// A whole path that is common enough to be kept without allocating.
    @usableFromInline enum Primitive: Sendable {
        case rectangle(CGRect)
        case ellipse(CGRect)
        case wholeTurn(center: CGPoint, radius: CGFloat, start: Angle, clockwise: Bool)
    }

    /// When this is set, `list` is empty.
    @usableFromInline var primitive: Primitive?
    @usableFromInline var list: [Element]
    /// The index in `list` of the last move, which spares `currentPoint` a search.
    @usableFromInline var lastMove: Int

    /// An empty path.
    @inlinable public init() {
        primitive = nil
        list = []
        lastMove = 0
    }

    /// A path built by a closure.
    @inlinable public init(_ callback: (inout Path) -> Void) {
        self.init()
        callback(&self)
    }

    @inlinable package var storage: Storage {
        switch primitive {
        case nil: return .elements(list)
        case .rectangle(let rect): return .rectangle(rect)
        case .ellipse(let rect): return .ellipse(rect)
        case .wholeTurn(let center, let radius, _, _):
            let side: CGFloat = radius + radius
            return .ellipse(CGRect(inlineX: center.x - radius, y: center.y - radius, width: side, height: side))
        }
    }

    /// All the elements. This allocates only for a rectangle or an ellipse.
    @inlinable package var elements: [Element] {
        if primitive == nil { return list }
        var copy: Path = self
        copy.prepareList()
        return copy.list
    }

    @inlinable public var isEmpty: Bool { primitive == nil && list.isEmpty }

    /// Where the next line or curve would start, or nil in an empty path.
    public var currentPoint: CGPoint? {
        let all: [Element] = elements
        return all.last.flatMap { $0.endPoint ?? all[lastMove].endPoint }
    }

    /// Calls `body` with each element in order.
    @inlinable public func forEach(_ body: (Element) -> Void) {
        if let primitive {
            primitive.forEachElement(body)
        } else {
            for element in list { body(element) }
        }
    }

    /// Readies an empty list for appending, and spells out the primitive if there is one.
    @usableFromInline mutating func prepareList() {
        list.reserveCapacity(16)
        guard let shape: Primitive = primitive else { return }
        primitive = nil
        shape.forEachElement { list.append($0) }
    }
}

extension Path: Equatable {
    /// Paths are equal when their elements are, however they were built.
    public static func == (left: Path, right: Path) -> Bool { left.elements == right.elements }
}

extension Path.Element {
    /// The point where the element ends, or nil for a close.
    @inlinable package var endPoint: CGPoint? {
        switch self {
        case .move(let end), .line(let end), .quadCurve(let end, _), .curve(let end, _, _): end
        case .closeSubpath: nil
        }
    }

    /// The same kind of element with every point replaced.
    @inlinable package func mapPoints(_ map: (CGPoint) -> CGPoint) -> Path.Element {
        switch self {
        case .move(let end): .move(to: map(end))
        case .line(let end): .line(to: map(end))
        case .quadCurve(let end, let control): .quadCurve(to: map(end), control: map(control))
        case .curve(let end, let first, let second): .curve(to: map(end), control1: map(first), control2: map(second))
        case .closeSubpath: .closeSubpath
        }
    }

    /// Calls `body` with the control points and then the end point.
    @inlinable package func forEachPoint(_ body: (CGPoint) -> Void) {
        switch self {
        case .move(let end), .line(let end):
            body(end)
        case .quadCurve(let end, let control):
            body(control)
            body(end)
        case .curve(let end, let first, let second):
            body(first)
            body(second)
            body(end)
        case .closeSubpath:
            break
        }
    }
}
