extension CGSize {
    init(_ main: CGFloat, along axis: Axis, across cross: CGFloat) {
        self = axis == .horizontal ? CGSize(width: main, height: cross) : CGSize(width: cross, height: main)
    }

    package subscript(axis: Axis) -> CGFloat { axis == .horizontal ? width : height }
}

extension CGPoint {
    init(_ main: CGFloat, along axis: Axis, across cross: CGFloat) {
        self = axis == .horizontal ? CGPoint(inlineX: main, y: cross) : CGPoint(inlineX: cross, y: main)
    }

    subscript(axis: Axis) -> CGFloat { axis == .horizontal ? x : y }

    func moved(by offset: CGPoint) -> CGPoint { CGPoint(inlineX: x + offset.x, y: y + offset.y) }
    func relative(to origin: CGPoint) -> CGPoint { CGPoint(inlineX: x - origin.x, y: y - origin.y) }

    /// The origin of a rectangle of `size` whose `anchor` is at this point.
    func origin(of size: CGSize, anchor: UnitPoint) -> CGPoint {
        CGPoint(inlineX: x - anchor.x.times(size.width), y: y - anchor.y.times(size.height))
    }
}

extension CGRect {
    init(at origin: CGPoint, _ size: CGSize) {
        self.init(inlineX: origin.x, y: origin.y, width: size.width, height: size.height)
    }

    init(_ size: CGSize) { self.init(inlineX: 0, y: 0, width: size.width, height: size.height) }
}

extension EdgeInsets {
    var finiteOrZero: EdgeInsets {
        EdgeInsets(
            top: top.finiteOrZero, leading: leading.finiteOrZero, bottom: bottom.finiteOrZero,
            trailing: trailing.finiteOrZero)
    }
}

extension CGFloat {
    /// The product, where no part of an infinite length is zero.
    func times(_ length: CGFloat) -> CGFloat { isZero ? 0 : self * length }

    var finiteOrZero: CGFloat { isFinite ? self : 0 }

    /// The length with NaN and negative values made zero.
    var nonNegative: CGFloat { native > 0 ? self : 0 }
}
