import CCairo
import CanvasGeometry

/// What Cairo itself paints for a path, as the coverage of each pixel of a square of side 64.
struct CairoMask {
    static let side: Int = 64
    let coverage: [UInt8]

    init(filling path: Path, eoFill: Bool = false) {
        self.init(path) { cairo in
            cairo_set_fill_rule(cairo, eoFill ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
            cairo_fill(cairo)
        }
    }

    init(stroking path: Path, _ style: StrokeStyle) {
        self.init(path) { cairo in
            cairo_set_line_width(cairo, style.lineWidth)
            cairo_set_line_cap(cairo, cairo_line_cap_t(UInt32(style.lineCap.rawValue)))
            cairo_set_line_join(cairo, cairo_line_join_t(UInt32(style.lineJoin.rawValue)))
            cairo_set_miter_limit(cairo, style.miterLimit)
            cairo_set_dash(cairo, style.dash.map(\.native), Int32(style.dash.count), style.dashPhase)
            cairo_stroke(cairo)
        }
    }

    private init(_ path: Path, paint: (OpaquePointer) -> Void) {
        let surface: OpaquePointer = cairo_image_surface_create(CAIRO_FORMAT_A8, Int32(Self.side), Int32(Self.side))
        let cairo: OpaquePointer = cairo_create(surface)
        defer {
            cairo_destroy(cairo)
            cairo_surface_destroy(surface)
        }
        cairo_set_tolerance(cairo, 0.01)
        for element in path.elements {
            switch element {
            case .move(let end):
                cairo_move_to(cairo, end.x, end.y)
            case .line(let end):
                cairo_line_to(cairo, end.x, end.y)
            case .quadCurve(let end, let control):
                var start: (x: Double, y: Double) = (0, 0)
                cairo_get_current_point(cairo, &start.x, &start.y)
                func handle(_ anchor: Double, _ control: Double) -> Double { (anchor + 2 * control) / 3 }
                cairo_curve_to(
                    cairo, handle(start.x, control.x), handle(start.y, control.y), handle(end.x, control.x),
                    handle(end.y, control.y), end.x, end.y)
            case .curve(let end, let first, let second):
                cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y)
            case .closeSubpath:
                cairo_close_path(cairo)
            }
        }
        paint(cairo)
        cairo_surface_flush(surface)
        coverage = Array(
            UnsafeBufferPointer(start: cairo_image_surface_get_data(surface), count: Self.side * Self.side))
    }

    subscript(x: Int, y: Int) -> UInt8 { coverage[y * Self.side + x] }

    /// The painted area in pixels.
    var area: Double { Double(coverage.reduce(0) { $0 + Int($1) }) / 255 }

    /// The mean and the largest difference in coverage, in levels of 255.
    func difference(from other: CairoMask) -> (mean: Double, largest: Int) {
        var (total, largest): (Int, Int) = (0, 0)
        for index in coverage.indices where coverage[index] != other.coverage[index] {
            let gap: Int = abs(Int(coverage[index]) - Int(other.coverage[index]))
            total += gap
            largest = max(largest, gap)
        }
        return (Double(total) / Double(coverage.count), largest)
    }
}
