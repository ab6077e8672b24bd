import Foundation

/// One piece of a chart, reduced to numbers that can be animated and a way to draw it from them.
struct Sprite {
    /// The sprites that are drawn together.
    enum Layer: Hashable {
        case ticks, grid, marks, labels
        case mask(Int)
        /// The ticks and labels of an axis that has a style.
        case axis(Axis)
    }

    let id: Numbered<ChartPart>
    /// Positions from the plot's top left, whose meaning is known only to `draw`.
    let pose: [Double]
    /// Where it comes from or goes to, when the other layout does not have it.
    let absentPose: [Double]
    /// For a series, the ids of the points in the pose.
    var points: [PointID] = []
    var opacity: Double = 1
    var fades: Bool = true
    /// A line's width, or a corner's radius.
    var thickness: Double = 0
    var foreground: AnyShapeStyle?
    /// For a hollow symbol, the line that must not show through it.
    var hole: (line: MarkID, shape: AnyChartSymbolShape)?
    let draw: (Track, ChartMotion, GraphicsContext) -> Void

    /// The numbers are kept finite, so that their differences are too.
    func pose(isPresent: Bool) -> [Double] { (isPresent ? pose : absentPose).map(\.asLength) }

    func opacity(isPresent: Bool) -> Double { isPresent || !fades ? opacity.asLength : 0 }
}

typealias Numbers = AnimatableList<Double>
typealias PointID = Numbered<MarkID>
