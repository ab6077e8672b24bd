/// A style that is also a view: a rectangle of that style, which takes the space offered.
protocol StyleView: ShapeStyle, View where Body == Never {}

extension StyleView {
    public var body: Never { noBody() }
    public func _makeNode(parent: _ViewNode) -> _ViewNode { Rectangle().fill(self)._makeNode(parent: parent) }
    public func _assign(to node: _ViewNode) { Rectangle().fill(self)._assign(to: node) }
}

extension Color: View, StyleView {}
extension LinearGradient: View, StyleView {}
extension RadialGradient: View, StyleView {}
extension EllipticalGradient: View, StyleView {}
extension AngularGradient: View, StyleView {}
