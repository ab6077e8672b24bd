import CairoCanvas

extension Lamp {
    /// The distance from the head's pivot to the opening of the shade, and the opening's radius.
    static let shadeLength: Double = 150
    static let shadeRadius: Double = 92

    private static let enamel: [Color] = [0xBFD3E6, 0xFBFCFA, 0xD5DFE8, 0x93A6BF, 0x566784, 0x7A7690].map(
        Color.init(hex:))
    private static let steel: Color = Color(hex: 0x3B4763)

    var bulb: CGPoint { head.moved(by: Self.shadeLength, towards: aim) }

    func draw(in context: GraphicsContext) {
        let (hip, elbow, neck): (CGPoint, CGPoint, CGPoint) = (hip, elbow, neck)
        drawArm(from: hip, to: elbow, in: context)
        drawArm(from: elbow, to: neck, in: context)
        drawBase(in: context)
        drawHead(in: context)
        drawJoint(at: hip, radius: 23, in: context)
        drawJoint(at: elbow, radius: 26, in: context)
        drawJoint(at: neck, radius: 20, in: context)
    }

    private func drawBase(in context: GraphicsContext) {
        var context: GraphicsContext = context
        context.translateBy(x: base.x, y: base.y)
        context.rotate(by: tilt)
        let radius: CGFloat = Self.baseRadius
        let radii: CGSize = CGSize(width: radius, height: radius * Stage.foreshortening)
        let sheen: GraphicsContext.Shading = .linearGradient(
            Gradient(colors: Self.enamel.reversed()), startPoint: CGPoint(x: -radius, y: 0),
            endPoint: CGPoint(x: radius, y: 0))

        context.fill(Path(ellipseAt: .zero, radii: radii), with: .color(Color(hex: 0x171C2E)))
        var rim: Path = Path(ellipseAt: CGPoint(x: 0, y: -5), radii: radii)
        rim.addRect(CGRect(x: -radius, y: -20, width: 2 * radius, height: 15))
        context.fill(rim, with: sheen)
        context.fill(rim, with: .color(.shade.opacity(0.28)))

        var dome: Path = Path(ellipseAt: CGPoint(x: 0, y: -20), radii: radii)
        dome.move(to: CGPoint(x: -radius, y: -20))
        dome.addCurve(
            to: CGPoint(x: 0, y: -60), control1: CGPoint(x: -radius, y: -44), control2: CGPoint(x: -50, y: -60))
        dome.addCurve(
            to: CGPoint(x: radius, y: -20), control1: CGPoint(x: 50, y: -60), control2: CGPoint(x: radius, y: -44))
        context.fill(dome, with: sheen)
        context.glow(.shade.opacity(0.45), at: CGPoint(x: -4, y: -42), radii: CGSize(width: 48, height: 13))
    }

    /// Two parallel rods, with a coil that stretches as the lamp folds.
    private func drawArm(from start: CGPoint, to end: CGPoint, in context: GraphicsContext) {
        var context: GraphicsContext = context
        context.translateBy(x: start.x, y: start.y)
        context.rotate(by: .radians(start.bearing(of: end)))
        let length: Double = start.distance(to: end)

        let coilEnd: Double = 215 - 0.19 * hip.distance(to: neck)
        let coil: [CGPoint] = (0...26).map { (turn: Int) -> CGPoint in
            CGPoint(x: 36 + (coilEnd - 36) * Double(turn) / 26, y: turn.isMultiple(of: 2) ? -39 : -25)
        }
        let hooks: [CGPoint] = [CGPoint(x: 8, y: -14), CGPoint(x: 30, y: -32)]
        let wire: [CGPoint] = [CGPoint(x: coilEnd + 6, y: -32), CGPoint(x: length - 42, y: -12)]
        context.stroke(
            Path(through: hooks + coil + wire), with: .color(Color(hex: 0x9FB0C9)),
            style: StrokeStyle(lineWidth: 2.6, lineCap: .round, lineJoin: .round))

        for side: Double in [-12, 12] {
            let rod: Path = Path(roundedRect: CGRect(x: 0, y: side - 6.5, width: length, height: 13), cornerRadius: 4)
            context.fill(rod, with: .vertical(Self.enamel.reversed(), from: side - 6.5, to: side + 6.5))
        }
        let brace: Path = Path(roundedRect: CGRect(x: length - 50, y: -21, width: 15, height: 42), cornerRadius: 5)
        context.fill(brace, with: .color(Self.steel))
    }

    private func drawJoint(at center: CGPoint, radius: Double, in context: GraphicsContext) {
        let (top, bottom): (Double, Double) = (center.y - radius, center.y + radius)
        let brass: [Color] = [Color(hex: 0xFFE3A1), Color(hex: 0xB0742B)]
        context.fill(
            Path(discAt: center, radius: radius),
            with: .vertical([Color(hex: 0x66779A), Self.steel], from: top, to: bottom))
        context.fill(Path(discAt: center, radius: radius * 0.56), with: .vertical(brass, from: top, to: bottom))
        context.fill(Path(discAt: center, radius: radius * 0.2), with: .color(Color(hex: 0x6B4318)))
    }

    private func drawHead(in context: GraphicsContext) {
        var context: GraphicsContext = context
        context.translateBy(x: head.x, y: head.y)
        context.rotate(by: .radians(aim))
        let (length, radius): (CGFloat, CGFloat) = (Self.shadeLength, Self.shadeRadius)

        context.fill(
            Path(roundedRect: CGRect(x: -76, y: -9, width: 24, height: 18), cornerRadius: 5), with: .color(Self.steel))
        context.fill(
            Path(roundedRect: CGRect(x: -62, y: -38, width: 120, height: 76), cornerRadius: 26),
            with: .vertical(Self.enamel, from: -38, to: 38))
        for vent: CGFloat in [-34, -21, -8] {
            let slot: Path = Path(roundedRect: CGRect(x: vent, y: -24, width: 5, height: 26), cornerRadius: 2.5)
            context.fill(slot, with: .color(Color(hex: 0xF2A541)))
        }

        var bell: Path = Path()
        bell.move(to: CGPoint(x: 20, y: -38))
        bell.addCurve(
            to: CGPoint(x: length, y: -radius), control1: CGPoint(x: 44, y: -72), control2: CGPoint(x: 96, y: -88))
        bell.addLine(to: CGPoint(x: length, y: radius))
        bell.addCurve(to: CGPoint(x: 20, y: 38), control1: CGPoint(x: 96, y: 88), control2: CGPoint(x: 44, y: 72))
        bell.addQuadCurve(to: CGPoint(x: 20, y: -38), control: CGPoint(x: 6, y: 0))
        context.fill(bell, with: .vertical(Self.enamel, from: -radius, to: radius))

        let mouth: CGPoint = CGPoint(x: length, y: 0)
        let opening: Path = Path(ellipseAt: mouth, radii: CGSize(width: 27, height: radius))
        let lining: Gradient = Gradient(colors: [.white, Color(hex: 0xFFEDBD), Color(hex: 0xF5B25C)])
        context.fill(opening, with: .radialGradient(lining, center: mouth, startRadius: 20, endRadius: radius))
        context.stroke(opening, with: .color(Color(hex: 0xFFF6E3)), lineWidth: 5)
        context.clip(to: opening)
        context.fill(Path(discAt: CGPoint(x: length - 22, y: 0), radius: 40), with: .color(.white))
    }
}
