import Foundation

extension CGRect {
    init(x: ClosedRange<Double>, y: ClosedRange<Double>) {
        self.init(inlineX: x.lowerBound, y: y.lowerBound, width: x.length, height: y.length)
    }

    init(center: PlotPoint, size: CGSize) {
        self.init(
            inlineX: CGFloat(center.x) - size.width / 2, y: CGFloat(center.y) - size.height / 2, width: size.width,
            height: size.height)
    }

    subscript(axis: Axis) -> ClosedRange<Double> {
        axis == .horizontal ? ClosedRange(between: minX, and: maxX) : ClosedRange(between: minY, and: maxY)
    }

    func expanded(by margin: CGFloat) -> CGRect { insetBy(dx: -margin, dy: -margin) }

    /// A rectangle of `size`, aligned within this one.
    func aligning(_ size: CGSize, to alignment: Alignment) -> CGRect {
        let across: CGFloat = alignment.horizontal == .leading ? 0 : alignment.horizontal == .trailing ? 1 : 0.5
        let down: CGFloat = alignment.vertical == .top ? 0 : alignment.vertical == .bottom ? 1 : 0.5
        let x: CGFloat = minX + (width - size.width) * across
        let y: CGFloat = minY + (height - size.height) * down
        return CGRect(x: x, y: y, width: size.width, height: size.height)
    }

    /// Cuts a strip off one edge and returns it.
    @discardableResult
    mutating func take(_ amount: CGFloat, from edge: Edge) -> CGRect {
        let side: CGRectEdge =
            edge == .top ? .minYEdge : edge == .bottom ? .maxYEdge : edge == .leading ? .minXEdge : .maxXEdge
        let parts: (slice: CGRect, remainder: CGRect) = divided(atDistance: Swift.max(0, amount), from: side)
        self = parts.remainder
        return parts.slice
    }

    /// How far one edge of `inner` lies inside that of this rectangle.
    func inset(of inner: CGRect, at edge: Edge) -> CGFloat {
        switch edge {
        case .top: inner.minY - minY
        case .leading: inner.minX - minX
        case .bottom: maxY - inner.maxY
        case .trailing: maxX - inner.maxX
        }
    }

    /// Moves along one axis by the least that brings it inside `limits`, or as near as its size allows.
    func moved(inside limits: CGRect, along axis: Axis) -> CGRect {
        let own: ClosedRange<Double> = self[axis]
        let shift: Double = Swift.max(
            limits[axis].lowerBound - own.lowerBound, Swift.min(0, limits[axis].upperBound - own.upperBound))
        return offsetBy(dx: axis == .horizontal ? shift : 0, dy: axis == .horizontal ? 0 : shift)
    }

    func moved(inside limits: CGRect) -> CGRect {
        moved(inside: limits, along: .horizontal).moved(inside: limits, along: .vertical)
    }
}

extension Edge {
    /// The axis along which a strip at this edge has its thickness.
    var thicknessAxis: Axis { self == .top || self == .bottom ? .vertical : .horizontal }
}
