import Foundation

extension Path {
    /// The stretches of the dashed centre line that are near `rect`, to be stroked without dashes.
    ///
    /// Hidden length only advances the pattern. Segments that are not finite break the line.
    /// - Parameters:
    ///   - rect: What is visible, enlarged by the stroke's reach. `.infinite` keeps everything.
    ///   - dash: The pattern. One that is not valid gives a solid line.
    ///   - dashPhase: How far into the pattern each subpath starts.
    ///   - tolerance: A length too small to see. A finer pattern is enlarged to it, and keeps its share of ink.
    ///   - lineCap: With square caps, a dash of no length is made `tolerance` long so that it has a direction.
    ///   - lineWidth: The width that the dashes will be stroked with, which limits how many there may be.
    package func visibleStroke(
        within rect: CGRect, dash: [CGFloat], dashPhase: CGFloat, tolerance: CGFloat, lineCap: CGLineCap = .round,
        lineWidth: CGFloat = 0
    ) -> Path {
        guard let area: CGRect = rect.standardizedUnlessNull else { return Path() }
        let window: Window = Window(rect.isInfinite ? .everything : Box(area))
        // Wide dashes overlap, and each costs in proportion to the width, so fewer of them are allowed.
        let fewest: Double = lineCap == .butt ? 4096 : 256
        let byWidth: Double = lineWidth.native > 0 ? Swift.max(fewest, 1e8 * tolerance.native / lineWidth.native) : 1e6
        let pattern: DashPattern? = DashPattern(dash, phase: dashPhase).map {
            affordable($0, in: window, tolerance: tolerance.native, mostDashes: Swift.min(byWidth, 1e6))
        }
        var dasher: Dasher = Dasher(pattern: pattern, dotLength: lineCap == .square ? tolerance.native : 0)
        forEachSubpath { subpath in
            dasher.pattern?.restart()
            subpath.forEachSegment { segment in
                guard segment.isFinite else { return dasher.pen.lift() }
                window.cut(segment) { piece, isNear in isNear ? dasher.draw(piece) : dasher.skip(piece) }
            }
            dasher.pen.endSubpath(isClosed: subpath.isClosed)
        }
        return dasher.pen.path
    }

    /// The pattern, enlarged if it is too fine to see or would make more dashes than any picture can show.
    private func affordable(_ pattern: DashPattern, in window: Window, tolerance: Double, mostDashes: Double)
        -> DashPattern
    {
        let mostInSegment: Double = 65_536
        let mostInPath: Double = mostDashes + Double(list.count)
        var spacing: Double = tolerance
        var shared: Double = 0
        forEachSegment { segment in
            guard segment.isFinite else { return }
            window.cut(segment) { piece, isNear in
                guard isNear else { return }
                let length: Double = Swift.min(piece.controlLength, .greatestFiniteMagnitude)
                spacing = Swift.max(spacing, length / mostInSegment)
                shared += length / mostInPath
            }
        }
        let period: Double = Swift.max(spacing, shared) * Double(pattern.dashesInPeriod)
        var result: DashPattern = pattern
        if period > pattern.period { result.stretch(toPeriod: Swift.min(period, .greatestFiniteMagnitude)) }
        return result
    }
}

/// Passes the dashes of each segment to a pen.
private struct Dasher {
    var pattern: DashPattern?
    let dotLength: Double
    var pen: Pen = Pen()

    mutating func skip(_ segment: Segment) {
        pen.lift()
        pattern?.skip(segment.length)
    }

    mutating func draw(_ segment: Segment) {
        guard var dashes: DashPattern = pattern else { return pen.draw(segment) }
        defer { pattern = dashes }
        var lengthLeft: Double = segment.length
        var parameter: Double = 0
        while dashes.remaining < lengthLeft {
            let next: Double = segment.parameter(after: dashes.remaining, from: parameter)
            if dashes.isInDash, dashes.remaining > 0 {
                pen.draw(segment.part(from: parameter, to: next))
            } else if dashes.isInDash, !pen.isDown {
                drawDot(on: segment, at: parameter)
            }
            pen.lift()
            lengthLeft -= dashes.remaining
            parameter = next
            dashes.step()
        }
        if dashes.isInDash { pen.draw(segment.part(from: parameter, to: 1)) }
        dashes.skip(lengthLeft)
    }

    private mutating func drawDot(on segment: Segment, at parameter: Double) {
        let center: Vector = segment.point(at: parameter)
        let half: Vector = (segment.direction(at: parameter) ?? .zero) * (dotLength / 2)
        pen.draw(.line(center - half, center + half))
    }
}
