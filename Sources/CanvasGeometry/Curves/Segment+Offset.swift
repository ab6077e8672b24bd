import Foundation

extension Segment {
    /// One cubic that runs `distance` to the left of this cubic on screen, given the directions at this one's ends.
    ///
    /// It is nil if one cubic cannot keep within `tolerance`, or if the curve turns left so tightly that the true
    /// offset runs backwards.
    func offsetToLeft(by distance: Double, leaving first: Vector, arriving last: Vector, tolerance: Double) -> Segment?
    {
        let chord: Vector = end - start
        let span: Double = chord.length
        guard span > 0, first.dot(chord) > 0.7 * span, last.dot(chord) > 0.7 * span,
            (control2 - control1).dot(chord) >= 0
        else { return nil }
        let startBend: Double = (bend(at: 0)?.leftCurvature ?? 0) * distance
        let endBend: Double = (bend(at: 1)?.leftCurvature ?? 0) * distance
        guard startBend < Self.tightestBend, endBend < Self.tightestBend else { return nil }

        let startShift: Vector = first.perpendicular * -distance
        let endShift: Vector = last.perpendicular * -distance
        // Handles that grow with the chord are exact for an arc of a circle. The end that bends more gets more.
        let growth: Double = (endShift - startShift).dot(chord) / span / span
        let lean: Double = min(max((endBend - startBend) / 2, -(1 + growth) / 2), (1 + growth) / 2)
        let firstShift: Vector = startShift + (control1 - start) * (growth + lean)
        let secondShift: Vector = endShift + (control2 - end) * (growth - lean)
        for step in 1...3 {
            let parameter: Double = Double(step) / 4
            guard let (direction, curvature) = bend(at: parameter) else { continue }
            let rest: Double = 1 - parameter
            let head: Vector = (startShift * rest + firstShift * (3 * parameter)) * (rest * rest)
            let tail: Vector = (secondShift * (3 * rest) + endShift * parameter) * (parameter * parameter)
            let error: Double = (head + tail).cross(direction) - distance
            guard curvature * distance < Self.tightestBend, error.magnitude <= tolerance else { return nil }
        }
        return .cubic(start + startShift, control1 + firstShift, control2 + secondShift, end + endShift)
    }

    /// The largest curvature times distance. Its excess over 1 covers a Bézier circle stroked right to its centre, as
    /// pie charts are.
    private static var tightestBend: Double { 1.03 }

    /// Nil where the cubic pauses.
    @inline(__always)
    private func bend(at parameter: Double) -> (direction: Vector, leftCurvature: Double)? {
        let velocity: Vector = velocity(at: parameter)
        let slowness: Double = 1 / velocity.length
        guard slowness.isFinite else { return nil }
        let middle: Vector = control2 - control1
        let early: Vector = (middle - (control1 - start)) * (6 * (1 - parameter))
        let late: Vector = ((end - control2) - middle) * (6 * parameter)
        let direction: Vector = velocity * slowness
        return (direction, (early + late).cross(direction) * slowness * slowness)
    }
}
