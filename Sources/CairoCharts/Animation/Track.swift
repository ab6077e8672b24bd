import Foundation

/// A sprite on its way from one layout to the next.
final class Track {
    private(set) var sprite: Sprite
    /// When a sprite that is leaving will be gone.
    private(set) var departure: Double?
    /// The points of the pose, which include those that are leaving.
    private(set) var points: PointOrder
    var paint: ArrangedPaint = ArrangedPaint()
    private var pose: AnimatedValue<Numbers>
    private var opacity: AnimatedValue<Double>
    private var thickness: AnimatedValue<Double>

    init(_ sprite: Sprite, isPresent: Bool, under change: ArrangedChange) {
        self.sprite = sprite
        points = PointOrder(sprite.points)
        pose = AnimatedValue(Numbers(sprite.pose(isPresent: isPresent)))
        opacity = AnimatedValue(sprite.opacity(isPresent: isPresent))
        thickness = AnimatedValue(sprite.thickness)
        if let foreground: AnyShapeStyle = sprite.foreground { paint.set(foreground, under: change) }
    }

    func pose(at time: Double) -> [Double] { pose.value(at: time).values }
    func thickness(at time: Double) -> CGFloat { CGFloat(max(0, thickness.value(at: time))) }
    func opacity(at time: Double) -> Double { opacity.value(at: time).limited(to: 0...1) }

    /// How far it has faded in, from 0 to 1.
    func presence(at time: Double) -> Double { sprite.opacity > 0 ? min(1, opacity(at: time) / sprite.opacity) : 1 }

    /// The bounds of a mark, whose pose is two opposite corners.
    func frame(at time: Double) -> CGRect {
        let corners: [Double] = pose(at: time)
        return CGRect(
            x: ClosedRange(between: corners[0], and: corners[2]), y: ClosedRange(between: corners[1], and: corners[3]))
    }

    /// Heads for a sprite's place, or out of the chart. Returns whether anything has to move.
    func move(to target: Sprite, isPresent: Bool, under change: ArrangedChange) -> Bool {
        let (animation, now): (Animation?, Double) = (change.animation, change.now)
        let end: Double = now + (animation?.totalDuration ?? 0)
        if target.points != sprite.points {
            let earlier: PointOrder = points.renamed(ifUnrelatedTo: target.points)
            points = earlier.merged(with: target.points, at: now, leavingUntil: end)
            pose.transform { Numbers(points.spread($0.values, of: earlier.ids)) }
        }
        let place: Numbers = Numbers(points.spread(target.pose(isPresent: isPresent), of: target.points))
        let shown: Double = target.opacity(isPresent: isPresent)
        let moves: Bool = place != pose.target || shown != opacity.target || target.thickness != thickness.target
        pose.move(to: place, with: animation, at: now)
        opacity.move(to: shown, with: animation, at: now)
        thickness.move(to: target.thickness, with: animation, at: now)
        if let foreground: AnyShapeStyle = target.foreground { paint.set(foreground, under: change) }
        (sprite, departure) = (target, isPresent ? nil : end)
        return moves
    }
}
