import Foundation

/// Passes the dashes of each segment to a pen, and enlarges those that are too fine to see or too many to draw.
struct Dasher {
    /// More dashes than this on one segment are enlarged until there are this many.
    private static var mostInSegment: Double { 65_536 }
    /// No picture can show a million dashes on one segment, so little time is spent on such a segment.
    private static var hopelessCount: Double { 1e6 }
    private static var tokenCount: Double { 1024 }

    var pen: Pen = Pen()
    /// The share of its dashes that each segment keeps, so that the whole path stays within its limit.
    var share: Double = 1
    /// The pattern as it was given. It keeps its place even where `enlarged` is drawn in its stead.
    private var exact: DashPattern
    /// The pattern scaled to one dash a unit.
    private var enlarged: DashPattern
    /// The lengths along x and y that are too small to see.
    private let tolerance: Vector
    private let dotLength: Double

    init(_ pattern: DashPattern, tolerance: Vector, lineCap: CGLineCap) {
        (exact, enlarged) = (pattern, pattern.normalized)
        self.tolerance = tolerance
        // A square cap needs a direction, so a dash of no length is given a little.
        dotLength = lineCap == .square ? min(tolerance.x, tolerance.y) : 0
    }

    /// About how many dashes a segment gets before `share` applies, and whether that is all that it asks for.
    func count(on segment: Segment) -> (dashes: Double, isAll: Bool) {
        let wanted: Double = segment.controlLength / exact.spacing
        func steps(_ from: Vector, _ to: Vector) -> Double {
            Vector(x: (to.x - from.x) / tolerance.x, y: (to.y - from.y) / tolerance.y).length
        }
        let ends: Double = steps(segment.start, segment.control1) + steps(segment.control2, segment.end)
        let discernible: Double = Double.minimum(wanted, ends + steps(segment.control1, segment.control2))
        let dashes: Double = discernible < Self.hopelessCount ? min(discernible, Self.mostInSegment) : Self.tokenCount
        return (dashes, dashes == wanted)
    }

    mutating func beginSubpath() {
        exact.restart()
        enlarged.restart()
    }

    mutating func skip(_ segment: Segment) {
        pen.lift()
        exact.skip(segment.length)
    }

    mutating func draw(_ segment: Segment) {
        let (dashes, isAll): (Double, Bool) = count(on: segment)
        let length: Double = segment.length
        if isAll && share == 1 {
            exact = draw(segment, length: length, with: exact, unit: 1)
        } else {
            let unit: Double = Double.minimum(segment.controlLength / (dashes * share), .greatestFiniteMagnitude)
            enlarged = draw(segment, length: length, with: enlarged, unit: unit)
            exact.skip(length)
        }
    }

    /// Draws with a pattern whose lengths are in multiples of `unit`, and returns the pattern moved on.
    private mutating func draw(_ segment: Segment, length: Double, with pattern: DashPattern, unit: Double)
        -> DashPattern
    {
        var dashes: DashPattern = pattern
        var unitsLeft: Double = length / unit
        var parameter: Double = 0
        while dashes.remaining < unitsLeft {
            let next: Double = segment.parameter(after: dashes.remaining * unit, from: parameter)
            if dashes.isInDash, dashes.remaining > 0 {
                pen.draw(segment.part(from: parameter, to: next))
            } else if dashes.isInDash, !pen.isDown {
                drawDot(on: segment, at: parameter)
            }
            pen.lift()
            unitsLeft -= dashes.remaining
            parameter = next
            dashes.step()
        }
        if dashes.isInDash { pen.draw(segment.part(from: parameter, to: 1)) }
        dashes.skip(unitsLeft)
        return dashes
    }

    private mutating func drawDot(on segment: Segment, at parameter: Double) {
        let center: Vector = segment.point(at: parameter)
        let half: Vector = (segment.direction(at: parameter) ?? .zero) * (dotLength / 2)
        pen.draw(.line(center - half, center + half))
    }
}
