import Foundation

/// Cuts segments of any size into the pieces that are near a box and the pieces that miss it.
struct Window {
    let box: Extent
    /// A curve that stays within this is not cut further.
    private let surroundings: Extent

    init(_ box: Extent) {
        self.box = box
        surroundings = box.expanded(by: SIMD2<Double>(box.maxX - box.minX, box.maxY - box.minY) / 8)
    }

    /// Calls `body` with the pieces of a finite segment in order, and whether each is near the box.
    ///
    /// A piece that is not near lies wholly on or beyond one of the box's four edges.
    func cut(_ segment: Segment, _ body: (_ piece: Segment, _ isNear: Bool) -> Void) {
        if let isNear: Bool = nearness(of: segment) {
            body(segment, isNear)
        } else if segment.kind == .line {
            cutLine(segment, from: segment.start, to: segment.end, body)
        } else {
            cutCurve(segment, body)
        }
    }

    /// Nil for a segment that must be cut before there is an answer.
    private func nearness(of segment: Segment) -> Bool? {
        let hull: Extent = segment.controlBox
        guard box.intersects(hull) else { return false }
        return (segment.kind == .line ? box : surroundings).contains(hull) ? true : nil
    }

    private func cutCurve(_ curve: Segment, _ body: (Segment, Bool) -> Void) {
        var pending: [Segment] = [curve]
        // Enough to halve 1e308 down to a pixel several times over. Rounding can stop a piece from ever shrinking.
        var halvingsLeft: Int = 8192
        while let piece: Segment = pending.popLast() {
            if let isNear: Bool = nearness(of: piece) {
                body(piece, isNear)
            } else if halvingsLeft == 0 {
                cut(.line(piece.start, piece.end), body)
            } else {
                halvingsLeft -= 1
                pending.append(piece.part(from: 0.5, to: 1))
                pending.append(piece.part(from: 0, to: 0.5))
            }
        }
    }

    /// Splits the stretch of `line` between two points wherever it crosses the line of an edge.
    private func cutLine(_ line: Segment, from start: Vector, to end: Vector, _ body: (Segment, Bool) -> Void) {
        let piece: Segment = .line(start, end)
        let span: Extent = piece.controlBox
        func edge(_ first: Double, _ second: Double, between low: Double, and high: Double) -> Double? {
            low < first && first < high ? first : low < second && second < high ? second : nil
        }
        let crossing: Vector
        if let x: Double = edge(box.minX, box.maxX, between: span.minX, and: span.maxX) {
            crossing = Vector(x: x, y: Self.height(at: x, through: line.start, line.end))
        } else if let y: Double = edge(box.minY, box.maxY, between: span.minY, and: span.maxY) {
            crossing = Vector(x: Self.height(at: y, through: line.start.transposed, line.end.transposed), y: y)
        } else {
            return body(piece, box.contains(span))
        }
        let middle: Vector = span.clamp(crossing)
        cutLine(line, from: start, to: middle, body)
        cutLine(line, from: middle, to: end, body)
    }

    /// The y of the line through two points at `x`, accurate however far away both points are.
    private static func height(at x: Double, through first: Vector, _ second: Vector) -> Double {
        // A power of two scales without rounding, and keeps the products below from overflowing.
        let scale: Double = max(first.magnitude, second.magnitude) > 1e150 ? 0x1p-520 : 1
        let (start, end): (Vector, Vector) = (first * scale, second * scale)
        // Kahan's determinant: the fused operations recover what cancellation would lose.
        let product: Double = start.x * end.y
        let lost: Double = product.addingProduct(-start.x, end.y)
        let determinant: Double = (-product).addingProduct(start.y, end.x) + lost
        let y: Double = determinant.addingProduct(x * scale, end.y - start.y) / (end.x - start.x) / scale
        return y.isNaN ? first.y : y
    }
}

extension Vector {
    fileprivate var transposed: Vector { Vector(x: y, y: x) }
}
