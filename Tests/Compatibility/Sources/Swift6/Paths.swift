import CairoCanvas

struct Triangle: InsettableShape {
    var lean: CGFloat = 0
    var drop: CGFloat = 0
    var insetAmount: CGFloat = 0

    var animatableData: AnimatablePair<CGFloat, CGFloat> {
        get { AnimatablePair(lean, drop) }
        set { (lean, drop) = (newValue.first, newValue.second) }
    }

    func inset(by amount: CGFloat) -> some InsettableShape {
        Triangle(lean: lean, drop: drop, insetAmount: insetAmount + amount)
    }

    func path(in rect: CGRect) -> Path {
        let rect = rect.insetBy(dx: insetAmount, dy: insetAmount)
        var path = Path()
        path.move(to: CGPoint(x: rect.midX + lean, y: rect.minY + drop))
        path.addLine(to: CGPoint(x: rect.maxX, y: rect.maxY))
        path.addLine(to: CGPoint(x: rect.minX, y: rect.maxY))
        path.closeSubpath()
        return path
    }
}

var pathSamples: [Sample] {
    let (start, middle, end) = (CGPoint(x: 10, y: 20), CGPoint(x: 90, y: 5), CGPoint(x: 120, y: 130))
    return [
        Sample("Shape, move, addLine, closeSubpath") { Triangle() },
        Sample("Path { }") { Path { $0.addLines([start, middle, end]) } },
        Sample("Path(ellipseIn:)") { Path(ellipseIn: box) },
        Sample(
            "addCurve",
            path: { path in
                path.move(to: start)
                path.addCurve(to: end, control1: middle, control2: .zero)
            }),
        Sample(
            "addQuadCurve",
            path: { path in
                path.move(to: start)
                path.addQuadCurve(to: end, control: middle)
            }),
        Sample(
            "addArc",
            path: {
                $0.addArc(center: end, radius: 20, startAngle: .zero, endAngle: Angle(degrees: 90), clockwise: true)
            }),
        Sample("addRect", path: { $0.addRect(box) }),
        Sample("addEllipse", path: { $0.addEllipse(in: box) }),
        Sample("addPath, path(in:)", path: { $0.addPath(Triangle().path(in: box)) }),
        Sample("applying, CGAffineTransform", path: { $0 = Path(box).applying(CGAffineTransform(rotationAngle: 0.2)) }),
        Sample("offsetBy", path: { $0 = Path(box.offsetBy(dx: 4, dy: 0)).offsetBy(dx: 0, dy: 9) }),
        Sample("UIBezierPath, cgPath") {
            Path(
                UIBezierPath(
                    roundedRect: box, byRoundingCorners: [.topLeft], cornerRadii: CGSize(width: 20, height: 20)
                ).cgPath)
        },
    ]
}
