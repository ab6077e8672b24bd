import Foundation

/// Corners of a rectangle.
public struct UIRectCorner: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let topLeft: UIRectCorner = UIRectCorner(rawValue: 1)
    public static let topRight: UIRectCorner = UIRectCorner(rawValue: 2)
    public static let bottomLeft: UIRectCorner = UIRectCorner(rawValue: 4)
    public static let bottomRight: UIRectCorner = UIRectCorner(rawValue: 8)
    public static let allCorners: UIRectCorner = UIRectCorner(rawValue: .max)
}

/// A set of a rectangle's sides.
public struct UIRectEdge: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let top: UIRectEdge = UIRectEdge(rawValue: 1)
    public static let left: UIRectEdge = UIRectEdge(rawValue: 2)
    public static let bottom: UIRectEdge = UIRectEdge(rawValue: 4)
    public static let right: UIRectEdge = UIRectEdge(rawValue: 8)
    public static let all: UIRectEdge = [.top, .left, .bottom, .right]
}

/// UIKit's face on `Path`. Draw it as `Path(bezier.cgPath)`, which takes the outline and not the line properties.
open class UIBezierPath {
    public var lineWidth: CGFloat = 1
    public var lineCapStyle: CGLineCap = .butt
    public var lineJoinStyle: CGLineJoin = .miter
    public var miterLimit: CGFloat = 10
    public var usesEvenOddFillRule: Bool = false
    private var path: Path = Path()

    public init() {}

    public convenience init(cgPath: CGPath) { self.init(path: cgPath.path) }
    public convenience init(rect: CGRect) { self.init(path: Path(rect)) }
    public convenience init(ovalIn rect: CGRect) { self.init(path: Path(ellipseIn: rect)) }

    public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
        self.init(path: Path(roundedRect: rect, cornerRadius: cornerRadius))
    }

    /// As in UIKit, only the width of `cornerRadii` counts.
    public convenience init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
        func radius(_ corner: UIRectCorner) -> CGFloat { corners.contains(corner) ? cornerRadii.width : 0 }
        let radii: RectangleCornerRadii = RectangleCornerRadii(
            topLeading: radius(.topLeft), bottomLeading: radius(.bottomLeft), bottomTrailing: radius(.bottomRight),
            topTrailing: radius(.topRight))
        self.init(path: Path(roundedRect: rect, cornerRadii: radii))
    }

    public convenience init(
        arcCenter: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        self.init()
        addArc(withCenter: arcCenter, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
    }

    private convenience init(path: Path) {
        self.init()
        self.path = path
    }

    public var cgPath: CGPath {
        get { path.cgPath }
        set { path = newValue.path }
    }

    public var isEmpty: Bool { path.isEmpty }
    public var bounds: CGRect { path.boundingRect }
    public var currentPoint: CGPoint { path.currentPoint ?? .zero }

    public func contains(_ point: CGPoint) -> Bool { path.contains(point, eoFill: usesEvenOddFillRule) }
    public func move(to point: CGPoint) { path.move(to: point) }
    public func addLine(to point: CGPoint) { path.addLine(to: point) }
    public func addQuadCurve(to end: CGPoint, controlPoint: CGPoint) {
        path.addQuadCurve(to: end, control: controlPoint)
    }

    public func addCurve(to end: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
        path.addCurve(to: end, control1: controlPoint1, control2: controlPoint2)
    }

    /// Unlike `Path`'s, this `clockwise` means clockwise on screen.
    public func addArc(
        withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        path.addOpenArc(
            center: center, radius: radius, startAngle: .radians(startAngle.native),
            endAngle: .radians(endAngle.native),
            clockwise: !clockwise)
    }

    public func close() { path.closeSubpath() }
    public func removeAllPoints() { path = Path() }
    public func append(_ other: UIBezierPath) { path.addPath(other.path) }
    public func apply(_ transform: CGAffineTransform) { path = path.applying(transform) }
    public func reversing() -> UIBezierPath { copy(with: path.reversed) }
    public func copy() -> Any { copy(with: path) }

    private func copy(with outline: Path) -> UIBezierPath {
        let result: UIBezierPath = UIBezierPath(path: outline)
        result.lineWidth = lineWidth
        result.lineCapStyle = lineCapStyle
        result.lineJoinStyle = lineJoinStyle
        result.miterLimit = miterLimit
        result.usesEvenOddFillRule = usesEvenOddFillRule
        return result
    }
}
