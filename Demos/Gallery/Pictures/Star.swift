import CairoCanvas

/// A star with any number of points. While that number is fractional, the last point is still growing.
struct Star: InsettableShape {
    var points: Double = 5

    /// The radius of the inner corners, as a fraction of the outer.
    var innerRatio: Double = 0.45
    var insetAmount: Double = 0

    var animatableData: AnimatablePair<Double, Double> {
        get { AnimatablePair(points, innerRatio) }
        set { (points, innerRatio) = (newValue.first, newValue.second) }
    }

    func inset(by amount: CGFloat) -> Star {
        Star(points: points, innerRatio: innerRatio, insetAmount: insetAmount + amount)
    }

    func path(in rect: CGRect) -> Path {
        // Every edge is equally far from the centre, so moving them all inwards only scales the star.
        let step: Double = .pi / points
        let edgeDistance: Double = innerRatio * sin(step) / hypot(innerRatio * sin(step), 1 - innerRatio * cos(step))
        let radius: Double = Double(min(rect.width, rect.height)) / 2 - insetAmount / edgeDistance
        let count: Int = Int(points.rounded(.up))
        let corners: [CGPoint] = (0..<(2 * count)).map { (index: Int) -> CGPoint in
            let isLast: Bool = index == 2 * count - 1
            let growth: Double = isLast ? points - Double(count - 1) : 1
            let turn: Double = step * (Double(index) - 1 + growth) - step
            let length: Double =
                radius * (index.isMultiple(of: 2) ? innerRatio : innerRatio + (1 - innerRatio) * growth)
            return CGPoint(x: Double(rect.midX) + length * sin(turn), y: Double(rect.midY) - length * cos(turn))
        }
        return Path { path in
            path.addLines(corners)
            path.closeSubpath()
        }
    }
}

struct StarPicture: View {
    private let star: Star = Star(points: 7, innerRatio: 0.55)

    var body: some View {
        star.fill(RadialGradient(colors: [.yellow, .orange, .pink], center: .center, startRadius: 10, endRadius: 100))
            .overlay(star.strokeBorder(.indigo, lineWidth: 7))
            .frame(width: 204, height: 204)
    }
}
