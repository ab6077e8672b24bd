import Foundation

/// A slice of a ring. Angles are radians clockwise from 12 o'clock.
struct Sector {
    var center: PlotPoint
    var innerRadius: Double
    var outerRadius: Double
    var start: Double
    var end: Double
    /// How far each straight edge is moved in, parallel to itself.
    var inset: Double = 0
    var cornerRadius: Double = 0

    /// Where a label over the slice belongs.
    var middle: PlotPoint {
        if end - start > 6.28 && innerRadius == 0 { return center }
        return point(at: (start + end) / 2, radius: max((innerRadius + outerRadius) / 2, outerRadius * 0.6))
    }

    /// Other places along the slice for a label, from the rim inwards.
    var labelPlaces: [PlotPoint] {
        let (outer, inner): (Double, Double) = (outerRadius * 0.92, max(innerRadius, outerRadius * 0.25))
        return (0...16).map { point(at: (start + end) / 2, radius: outer + (inner - outer) * Double($0) / 16) }
    }

    var path: Path {
        var path: Path = Path()
        let half: Double = (end - start) / 2
        guard half > 0, outerRadius > innerRadius else { return path }
        if half >= .pi - 1e-9 {
            addArc(to: &path, around: center, radius: outerRadius, from: 0, by: 2 * .pi)
            path.closeSubpath()
            guard innerRadius > 0 else { return path }
            path.move(to: CGPoint(point(at: 0, radius: innerRadius)))
            addArc(to: &path, around: center, radius: innerRadius, from: 0, by: -2 * .pi)
            path.closeSubpath()
            return path
        }
        let opening: Double = sin(min(half, .pi / 2))
        let fitting: Double = (outerRadius * opening - inset) / (1 + opening)
        guard fitting > 0 else { return path }
        let hole: Double = max(innerRadius, inset)
        let corner: Double = max(0, min(cornerRadius, fitting, (outerRadius - hole) / 2))
        // A corner's centre lies this far from the uninset edge.
        let clearance: Double = inset + corner

        let outerTurn: Double = asin(min(1, clearance / (outerRadius - corner)))
        let first: PlotPoint = point(at: start + outerTurn, radius: outerRadius - corner)
        let second: PlotPoint = point(at: end - outerTurn, radius: outerRadius - corner)
        addArc(to: &path, around: first, radius: corner, from: start - .pi / 2, by: .pi / 2 + outerTurn)
        addArc(to: &path, around: center, radius: outerRadius, from: start + outerTurn, by: 2 * (half - outerTurn))
        addArc(to: &path, around: second, radius: corner, from: end - outerTurn, by: .pi / 2 + outerTurn)

        let innerTurn: Double = hole > 0 ? asin(min(1, clearance / (hole + corner))) : .pi / 2
        if innerTurn < half {
            let third: PlotPoint = point(at: end - innerTurn, radius: hole + corner)
            let fourth: PlotPoint = point(at: start + innerTurn, radius: hole + corner)
            addArc(to: &path, around: third, radius: corner, from: end + .pi / 2, by: .pi / 2 - innerTurn)
            addArc(to: &path, around: center, radius: hole, from: end - innerTurn, by: -2 * (half - innerTurn))
            addArc(to: &path, around: fourth, radius: corner, from: start + innerTurn + .pi, by: .pi / 2 - innerTurn)
        } else {
            // The edges meet before they reach the hole.
            let tip: PlotPoint = point(at: start + half, radius: clearance / opening)
            addArc(to: &path, around: tip, radius: corner, from: end + .pi / 2, by: .pi - 2 * half)
        }
        path.closeSubpath()
        return path
    }

    private func point(at angle: Double, radius: Double) -> PlotPoint {
        center + PlotPoint(sin(angle), -cos(angle)) * radius
    }

    private func addArc(
        to path: inout Path, around pivot: PlotPoint, radius: Double, from angle: Double, by sweep: Double
    ) {
        if radius > 0 {
            path.addRelativeArc(
                center: CGPoint(pivot), radius: radius, startAngle: .radians(angle - .pi / 2), delta: .radians(sweep))
        } else if path.isEmpty {
            path.move(to: CGPoint(pivot))
        } else {
            path.addLine(to: CGPoint(pivot))
        }
    }
}
