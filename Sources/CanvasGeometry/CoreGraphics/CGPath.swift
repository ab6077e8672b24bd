import Foundation

/// Which areas of a path are inside it.
public enum CGPathFillRule: Int, Sendable {
    case winding, evenOdd
}

public enum CGPathElementType: Int32, Sendable {
    case moveToPoint, addLineToPoint, addQuadCurveToPoint, addCurveToPoint, closeSubpath
}

/// One step of a `CGPath`. Its points are the control points and then the end, and last only as long as the call.
public struct CGPathElement {
    public var type: CGPathElementType
    public var points: UnsafeMutablePointer<CGPoint>
}

/// Core Graphics' face on `Path`.
public class CGPath: Equatable {
    package var path: Path

    package init(_ path: Path) { self.path = path }

    public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(Path(rect).applying(transform?.pointee ?? .identity))
    }

    public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(Path(ellipseIn: rect).applying(transform?.pointee ?? .identity))
    }

    public convenience init(
        roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat,
        transform: UnsafePointer<CGAffineTransform>?
    ) {
        let rounded: Path = Path(roundedRect: rect, cornerWidth: cornerWidth, cornerHeight: cornerHeight)
        self.init(rounded.applying(transform?.pointee ?? .identity))
    }

    public static func == (left: CGPath, right: CGPath) -> Bool { left.path == right.path }

    public var isEmpty: Bool { path.isEmpty }
    public var currentPoint: CGPoint { path.currentPoint ?? .zero }
    /// The bounds with the control points.
    public var boundingBox: CGRect { path.controlBounds ?? .null }
    /// The bounds without the control points.
    public var boundingBoxOfPath: CGRect { path.boundingRect }

    public func contains(
        _ point: CGPoint, using rule: CGPathFillRule = .winding, transform: CGAffineTransform = .identity
    ) -> Bool {
        path.contains(point.applying(transform), eoFill: rule == .evenOdd)
    }

    public func copy() -> CGPath? { CGPath(path) }
    public func copy(using transform: UnsafePointer<CGAffineTransform>?) -> CGPath? { mutableCopy(using: transform) }
    public func mutableCopy() -> CGMutablePath? { CGMutablePath(path) }

    public func mutableCopy(using transform: UnsafePointer<CGAffineTransform>?) -> CGMutablePath? {
        CGMutablePath(path.applying(transform?.pointee ?? .identity))
    }

    public func copy(
        strokingWithWidth lineWidth: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat,
        transform: CGAffineTransform = .identity
    ) -> CGPath {
        let style: StrokeStyle = StrokeStyle(
            lineWidth: lineWidth, lineCap: lineCap, lineJoin: lineJoin, miterLimit: miterLimit)
        return CGPath(path.strokedPath(style).applying(transform))
    }

    public func copy(dashingWithPhase phase: CGFloat, lengths: [CGFloat], transform: CGAffineTransform = .identity)
        -> CGPath
    {
        CGPath(path.dashed(StrokeStyle(dash: lengths, dashPhase: phase), tolerance: 0).applying(transform))
    }

    public func applyWithBlock(_ block: (UnsafePointer<CGPathElement>) -> Void) {
        let points: UnsafeMutablePointer<CGPoint> = .allocate(capacity: 3)
        defer { points.deallocate() }
        for element in path.elements {
            var next: UnsafeMutablePointer<CGPoint> = points
            element.forEachPoint { point in
                next.initialize(to: point)
                next += 1
            }
            let type: CGPathElementType =
                switch element {
                case .move: .moveToPoint
                case .line: .addLineToPoint
                case .quadCurve: .addQuadCurveToPoint
                case .curve: .addCurveToPoint
                case .closeSubpath: .closeSubpath
                }
            withUnsafePointer(to: CGPathElement(type: type, points: points), block)
        }
    }
}

extension Path {
    public init(_ path: CGPath) { self = path.path }

    public var cgPath: CGPath { CGPath(self) }
}
