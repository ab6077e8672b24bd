import Foundation

extension Path {
    /// The stretches of a stroke's centre line that can show on a page, to be stroked without dashes.
    ///
    /// - Parameters:
    ///   - style: The stroke. A pattern that is not valid gives a solid line.
    ///   - reach: How far the stroke can lie from the path.
    ///   - page: What is visible, after `transform`.
    ///   - transform: The way from the path to the page.
    ///   - tolerance: A length on the page that is too small to see.
    package func visibleStroke(
        _ style: StrokeStyle, reach: Double, on page: Extent, transform: CGAffineTransform, tolerance: Double
    ) -> Path {
        // Where a transform squashes a slanting direction, the page comes from a long sliver whose upright bounds
        // are mostly hidden. Turning the path keeps its lengths, and stands the sliver upright.
        let turn: CGAffineTransform = transform.turnToPrincipalAxes
        let toPage: CGAffineTransform = turn.inverted().concatenating(transform)
        let smallest: Vector = Vector(
            x: tolerance / hypot(toPage.a.native, toPage.b.native),
            y: tolerance / hypot(toPage.c.native, toPage.d.native))
        // Wide dashes overlap, and each costs in proportion to the width, so fewer of them are allowed.
        let byWidth: Double = 1e8 * Swift.min(smallest.x, smallest.y) / style.lineWidth.native
        let most: Double = Swift.min(Double.maximum(byWidth, style.lineCap == .butt ? 4096 : 256), Self.mostDashes)
        let window: Window = Window(page.applying(toPage.inverted()).expanded(by: reach))
        return applying(turn).dashed(style, in: window, tolerance: smallest, mostDashes: most).applying(turn.inverted())
    }

    /// The whole dashed centre line. A pattern finer than `tolerance` is enlarged to it.
    func dashed(_ style: StrokeStyle, tolerance: Double) -> Path {
        dashed(
            style, in: Window(.everything), tolerance: Vector(x: tolerance, y: tolerance), mostDashes: Self.mostDashes)
    }

    private static var mostDashes: Double { 1e6 }

    /// Hidden length only advances the pattern. Segments that are not finite break the line.
    private func dashed(_ style: StrokeStyle, in window: Window, tolerance: Vector, mostDashes: Double) -> Path {
        guard let pattern: DashPattern = DashPattern(style.dash, phase: style.dashPhase) else {
            return stretches(in: window)
        }
        var dasher: Dasher = Dasher(pattern, tolerance: tolerance, lineCap: style.lineCap)
        var total: Double = 0
        forEachSegment { segment in
            guard segment.isFinite else { return }
            window.cut(segment) { piece, isNear in total += isNear ? dasher.count(on: piece).dashes : 0 }
        }
        dasher.share = Swift.min((mostDashes + Double(list.count)) / total, 1)
        forEachSubpath { subpath in
            dasher.beginSubpath()
            subpath.forEachSegment { segment in
                guard segment.isFinite else { return dasher.pen.lift() }
                window.cut(segment) { piece, isNear in isNear ? dasher.draw(piece) : dasher.skip(piece) }
            }
            dasher.pen.endSubpath(isClosed: subpath.isClosed)
        }
        return dasher.pen.path
    }
}

extension CGAffineTransform {
    /// The rotation that lays the direction stretched most along x, or the identity if all are stretched about alike.
    fileprivate var turnToPrincipalAxes: CGAffineTransform {
        let size: Double = Swift.max(a.native.magnitude, b.native.magnitude, c.native.magnitude, d.native.magnitude)
        let across: Vector = Vector(x: a.native / size, y: b.native / size)
        let down: Vector = Vector(x: c.native / size, y: d.native / size)
        guard across.dot(down).magnitude > across.cross(down).magnitude else { return .identity }
        let angle: Double = atan2(2 * across.dot(down), across.dot(across) - down.dot(down)) / 2
        return CGAffineTransform(rotationAngle: CGFloat(-angle))
    }
}
