/// A point or rectangle of one view, which a `GeometryProxy` can give in the coordinates of another.
public struct Anchor<Value> {
    /// A way to pick a value from a view's bounds.
    public struct Source {
        fileprivate let rect: (CGRect) -> CGRect
        fileprivate let value: (CGRect) -> Value

        func anchor(in element: Element) -> Anchor<Value> {
            let local: CGRect = rect(CGRect(element.frame.size))
            return Anchor(element: element, local: local, global: element.convert(local, to: .global), value: value)
        }
    }

    fileprivate weak var element: Element?
    fileprivate let local: CGRect
    /// Where it was when it was made, which is what makes two anchors equal.
    fileprivate let global: CGRect
    fileprivate let value: (CGRect) -> Value

    var inPicture: Value { value(global) }

    func resolved(in target: Element) -> Value {
        let fromGlobal: ProjectionTransform = target.transform(to: .global).inverted()
        guard let element, !element.node.isRemoved else { return value(global.bounds(under: fromGlobal)) }
        return value(local.bounds(under: element.transform(to: .global).concatenating(fromGlobal)))
    }
}

// Anchors are only resolved on their render's thread.
extension Anchor: @unchecked Sendable where Value: Sendable {}

extension Anchor: Equatable where Value: Equatable {
    public static func == (left: Anchor, right: Anchor) -> Bool { left.global == right.global }
}

extension Anchor.Source where Value == CGRect {
    public static var bounds: Self { Self(rect: { $0 }, value: { $0 }) }

    public static func rect(_ rect: CGRect) -> Self { Self(rect: { _ in rect }, value: { $0 }) }
}

extension Anchor.Source where Value == CGPoint {
    public static func point(_ point: CGPoint) -> Self {
        Self(rect: { _ in CGRect(at: point, .zero) }, value: \.origin)
    }

    public static func unitPoint(_ point: UnitPoint) -> Self {
        Self(rect: { CGRect(at: point.point(in: $0), .zero) }, value: \.origin)
    }

    public static var topLeading: Self { unitPoint(.topLeading) }
    public static var top: Self { unitPoint(.top) }
    public static var topTrailing: Self { unitPoint(.topTrailing) }
    public static var leading: Self { unitPoint(.leading) }
    public static var center: Self { unitPoint(.center) }
    public static var trailing: Self { unitPoint(.trailing) }
    public static var bottomLeading: Self { unitPoint(.bottomLeading) }
    public static var bottom: Self { unitPoint(.bottom) }
    public static var bottomTrailing: Self { unitPoint(.bottomTrailing) }
}
