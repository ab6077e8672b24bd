import CairoCanvas

extension CGPoint {
    func moved(by distance: Double, towards radians: Double) -> CGPoint {
        CGPoint(x: Double(x) + distance * cos(radians), y: Double(y) + distance * sin(radians))
    }

    func distance(to other: CGPoint) -> Double { hypot(other.x - x, other.y - y) }
    func bearing(of other: CGPoint) -> Double { atan2(other.y - y, other.x - x) }
}

extension Path {
    init(ellipseAt center: CGPoint, radii: CGSize) {
        let corner: CGPoint = CGPoint(x: center.x - radii.width, y: center.y - radii.height)
        self.init(ellipseIn: CGRect(origin: corner, size: CGSize(width: 2 * radii.width, height: 2 * radii.height)))
    }

    init(discAt center: CGPoint, radius: Double) {
        self.init(ellipseAt: center, radii: CGSize(width: radius, height: radius))
    }

    init(through points: [CGPoint]) {
        self.init()
        addLines(points)
    }
}
