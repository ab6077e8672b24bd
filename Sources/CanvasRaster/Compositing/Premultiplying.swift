/// The pixel for straight red, green, blue and alpha, each clamped to `0...1`.
@inline(__always)
package func premultipliedPixel(_ color: SIMD4<Float>) -> UInt32 {
    let unit: Lanes = color.clampedToUnit
    let bytes: Quad = (unit * Lanes(unit.w, unit.w, unit.w, 1)).bytes
    return bytes.w &<< 24 | bytes.x &<< 16 | bytes.y &<< 8 | bytes.z
}

/// Fills a gradient's table from straight-alpha stops sorted from 0 to 1, as Cairo interpolates them.
///
/// Up to three entries past the table's end are overwritten.
package func fillGradientTable(
    _ table: UnsafeMutableBufferPointer<UInt32>, stops: [(location: Float, color: SIMD4<Float>)]
) {
    let entries: UnsafeMutablePointer<UInt32> = table.baseAddress!
    let last: Int = table.count - 1
    var index: Int = 0
    for (start, end) in zip(stops, stops.dropFirst()) {
        let limit: Int = min(ceiling(Double(end.location) * Double(last)), last)
        guard index < limit else { continue }
        let sharePerEntry: Float = 1 / ((end.location - start.location) * Float(last))
        let change: Lanes = end.color - start.color
        var offsets: Lanes = .indices + (Float(index) - start.location * Float(last))
        for first in stride(from: index, to: limit, by: 4) {
            let share: Lanes = (offsets * sharePerEntry).clampedToUnit
            let alpha: Lanes = start.color.w + share * change.w
            entries[quad: first] =
                Planes(
                    red: (start.color.x + share * change.x) * alpha, green: (start.color.y + share * change.y) * alpha,
                    blue: (start.color.z + share * change.z) * alpha, alpha: alpha
                ).pixels
            offsets += 4
        }
        index = limit
    }
    // The ends also stand for everything beyond them, so they keep the outer colours of a hard edge.
    entries[0] = premultipliedPixel(stops[0].color)
    (entries + index).update(repeating: premultipliedPixel(stops[stops.count - 1].color), count: table.count - index)
}
