import CanvasGeometry

/// Where a run of glyphs puts ink.
package struct GlyphInk: Sendable {
    package private(set) var extent: Extent = .empty
    /// How many ems the farthest glyph reaches from its origin.
    package private(set) var reach: Double = 0
    /// No two glyphs are closer than this. It is negative if some may overlap.
    package private(set) var gap: Double = .infinity

    package init() {}

    mutating func add(_ box: Extent, reach: Double) {
        if !extent.isEmpty {
            gap = min(gap, max(box.minX - extent.maxX, extent.minX - box.maxX, box.minY - extent.maxY))
        }
        (extent, self.reach) = (extent.union(box), max(self.reach, reach))
    }
}
