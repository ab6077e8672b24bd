import CairoCanvas

/// The lamp's cone of light, and the pool that it makes on the desk.
struct Beam {
    private static let reach: Double = 1250
    private static let halfAngle: Double = 0.36

    let bulb: CGPoint
    let aim: Double

    /// How brightly a point is lit, from 0 to 1.
    func brightness(at point: CGPoint) -> Double {
        let apex: CGPoint = bulb.moved(by: -Lamp.shadeRadius / tan(Self.halfAngle), towards: aim)
        let offAxis: Double = abs(apex.bearing(of: point) - aim) / Self.halfAngle
        let isAhead: Bool = cos(bulb.bearing(of: point) - aim) > 0
        return isAhead ? max(0, 1 - pow(offAxis, 4)) * max(0, 1 - bulb.distance(to: point) / Self.reach) : 0
    }

    func drawPool(in context: GraphicsContext) {
        let (near, far): (CGPoint, CGPoint) = (edge(1).end, edge(-1).end)
        let strength: Double = max(0, 1 - pow(bulb.distance(to: near) / Self.reach, 2))
        let width: Double = min(max(far.x - near.x, 300), 820)
        let middle: Double = near.x + width * 0.4
        context.screened.patch(Color(hex: 0xFF9A45).opacity(0.4 * strength), atX: middle, radius: width * 1.15)
        context.screened.patch(.lamplight.opacity(0.9 * strength), atX: middle, radius: width * 0.68)
    }

    /// Nested cones give the light a soft edge. Their lengths differ, or their 8-bit steps would add up to rings.
    func drawCone(in context: GraphicsContext) {
        let haze: [Color] = [0.14, 0.082, 0.046, 0.023, 0.008, 0].map { Color(hex: 0xFFC46B).opacity($0) }
        for (spread, length) in [(1.04, 0.74), (1.01, 0.87), (0.97, 0.8), (0.92, 0.93), (0.85, 1)] {
            context.screened.fill(
                cone(spread: spread),
                with: .radialGradient(
                    Gradient(colors: haze), center: bulb, startRadius: 0, endRadius: Self.reach * length))
        }
    }

    func drawBloom(in context: GraphicsContext) {
        context.screened.glow(.lamplight.opacity(0.5), at: bulb, radii: CGSize(width: 170, height: 170))
    }

    private func cone(spread: Double) -> Path {
        let (upper, lower) = (edge(-spread), edge(spread))
        var path: Path = Path(through: [upper.start, upper.end])
        if lower.end.y > -1 {
            // The cone ends in the near half of an ellipse on the desk.
            let radius: CGFloat = (upper.end.x - lower.end.x) / 2
            let flattening: CGAffineTransform = CGAffineTransform(translationX: lower.end.x + radius, y: 0)
                .scaledBy(x: 1, y: Stage.foreshortening)
            path.addRelativeArc(
                center: .zero, radius: radius, startAngle: .zero, delta: .degrees(180), transform: flattening)
        }
        path.addLine(to: lower.end)
        path.addLine(to: lower.start)
        return path
    }

    /// A ray from the rim of the shade to the desk, or to where it has faded. -1 is the top edge and 1 the bottom.
    private func edge(_ side: Double) -> (start: CGPoint, end: CGPoint) {
        let start: CGPoint = bulb.moved(by: Lamp.shadeRadius * min(max(side, -1), 1), towards: aim + .pi / 2)
        let direction: Double = aim + side * Self.halfAngle
        let toDesk: Double = sin(direction) > 0 ? -start.y / sin(direction) : .infinity
        return (start, start.moved(by: min(toDesk, 1.1 * Self.reach), towards: direction))
    }
}
