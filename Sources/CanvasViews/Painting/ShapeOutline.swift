/// A shape as it moves, and its path. The path is kept for as long as the shape and its frame are at rest.
struct ShapeOutline<Outline: Shape> {
    /// A path, and the stroke that turns it into the shape if it is only the centre line.
    struct Figure {
        var path: Path
        var stroke: StrokeStyle?

        var area: Path { stroke.map(path.strokedPath) ?? path }
    }

    private var shape: Animated<Outline>
    private var known: (frame: Quad, figure: Figure)?

    init(_ shape: Outline) { self.shape = Animated(shape) }

    var target: Outline { shape.target }

    mutating func set(_ value: Outline, under change: Change, at time: Double) {
        shape.set(value, under: change, at: time)
        known = nil
    }

    mutating func area(in frame: CGRect, at time: Double) -> Path { figure(in: frame, at: time).area }

    mutating func figure(in frame: CGRect, at time: Double) -> Figure {
        if let known, known.frame == Quad(frame) { return known.figure }
        let value: Outline = shape.value(at: time)
        let bounds: CGRect = CGRect(frame.size)
        var figure: Figure
        // Stroking a centre line is far cheaper than filling its outline.
        if Outline.role == .stroke, let stroked = value as? any StrokeOutline {
            figure = Figure(path: stroked.centerLine(in: bounds), stroke: stroked.style)
        } else {
            figure = Figure(path: value.path(in: bounds))
        }
        figure.path = figure.path.offsetBy(dx: frame.origin.x, dy: frame.origin.y)
        known = shape.isAnimating ? nil : (Quad(frame), figure)
        return figure
    }
}
