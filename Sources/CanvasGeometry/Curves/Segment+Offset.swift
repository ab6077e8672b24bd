import Foundation

extension Segment {
    /// One cubic that runs `distance` to the left of this cubic on screen.
    ///
    /// It is nil if one cubic cannot keep within `tolerance`, or if the curve turns left so tightly that the true
    /// offset runs backwards.
    func offsetToLeft(by distance: Double, tolerance: Double) -> Segment? {
        let chord: Vector = end - start
        guard let along: Vector = chord.direction, let first: Vector = startDirection, let last: Vector = endDirection,
            first.dot(along) > 0.7, last.dot(along) > 0.7, (control2 - control1).dot(along) >= 0
        else { return nil }
        let newStart: Vector = start - first.perpendicular * distance
        let newEnd: Vector = end - last.perpendicular * distance
        // Scaling the handles with the chord is exact for an arc of a circle.
        let scale: Double = (newEnd - newStart).dot(along) / chord.length
        let result: Segment = .cubic(
            newStart, newStart + (control1 - start) * scale, newEnd + (control2 - end) * scale, newEnd)
        for step in 0...4 {
            let parameter: Double = Double(step) / 4
            let velocity: Vector = velocity(at: parameter)
            guard let direction: Vector = velocity.direction else { continue }
            let leftCurvature: Double = acceleration(at: parameter).cross(direction) / velocity.dot(velocity)
            let error: Double = (result.point(at: parameter) - point(at: parameter)).cross(direction) - distance
            // The allowance covers a Bézier circle stroked right to its centre, as pie charts are.
            guard leftCurvature * distance < 1.03, error.magnitude <= tolerance else { return nil }
        }
        return result
    }

    private func acceleration(at parameter: Double) -> Vector {
        let middle: Vector = control2 - control1
        return (middle - (control1 - start)).mixed(with: (end - control2) - middle, by: parameter) * 6
    }
}
