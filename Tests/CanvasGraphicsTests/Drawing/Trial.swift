import CanvasGraphics
import TestSupport
import Testing

/// One random shape, with a random paint, transform and clip.
struct Trial {
    enum Kind: CaseIterable {
        case disc, tinyDisc, ring, rectangle, card, outlinedCard, ellipse, polygon, curvedFill, polyline, curve, dashes,
            noisyLine
    }

    var path: Path = Path()
    var stroke: StrokeStyle?
    var transform: CGAffineTransform = .identity
    var clip: Path?
    let isEvenOdd: Bool
    let colors: [[Double]]
    /// A flat colour, a linear gradient, a radial one, or one from top to bottom.
    var paint: Int

    init(_ kind: Kind, seed: UInt64) {
        var random: Random = Random(state: seed &* 7919 &+ 13)
        (colors, isEvenOdd, paint) = (
            [random.color(), random.color()], random.choice(2) == 0, max(random.choice(5) - 1, 0)
        )
        let at: CGPoint = random.point()
        let rect: CGRect = CGRect(x: at.x - 30, y: at.y - 10, width: random.next(0...130), height: random.next(0...50))
        let pen: StrokeStyle = StrokeStyle(
            lineWidth: random.next(0.3...8), lineCap: [.butt, .round, .square][random.choice(3)],
            lineJoin: [.miter, .round, .bevel][random.choice(3)], miterLimit: random.next(1...10))
        switch kind {
        case .disc: path = disc(at.x, at.y, random.next(1.5...60))
        case .tinyDisc: path = disc(at.x, at.y, random.next(0.1...3))
        case .ring: (path, stroke) = (disc(at.x, at.y, random.next(6...60)), pen)
        case .rectangle: path = Path(rect)
        case .card: path = Path(roundedRect: rect, cornerRadius: 4)
        case .outlinedCard:
            (path, stroke) = (Path(roundedRect: rect.insetBy(dx: -9, dy: -9), cornerRadius: 9, style: .circular), pen)
        case .ellipse: path = Path(ellipseIn: rect)
        case .polygon, .polyline, .dashes:
            path.addLines((0..<(3 + random.choice(9))).map { _ in random.point() })
            if random.choice(2) == 0 { path.closeSubpath() }
            stroke = kind == .polygon ? nil : pen
            if kind == .dashes { stroke?.dash = [random.next(10...30), random.next(10...20)] }
        case .curvedFill:
            path.move(to: at)
            for _ in 0..<3 { path.addCurve(to: random.point(), control1: random.point(), control2: random.point()) }
        case .curve:
            // Cairo's own stroke is inexact where a curve bends tighter than the pen.
            path.addArc(
                center: at, radius: random.next(8...50), startAngle: .radians(1),
                endAngle: .radians(random.next(2...7)), clockwise: false)
            stroke = pen
        case .noisyLine:
            path.addLines((0..<120).map { CGPoint(x: Double($0) * 1.4 - 8, y: random.next(-5...60)) })
            stroke = StrokeStyle(lineWidth: random.next(1...3), lineJoin: .round)
        }
        let scale: CGFloat = random.next(0.6...1.5)
        let turn: CGAffineTransform = CGAffineTransform(rotationAngle: random.next(0...6))
        let changes: [CGAffineTransform] = [
            .identity, CGAffineTransform(scaleX: -scale, y: scale), turn.scaledBy(x: scale, y: scale),
            turn.scaledBy(x: scale, y: 1),
        ]
        transform = changes[random.choice(4)].anchored(at: CGPoint(x: 75, y: 35))
        clip = [nil, box(10.3, 7.6, 99, 50), box(21, 9, 90, 47), disc(70, 30, 45)][random.choice(4)]
    }

    func draw(in context: inout GraphicsContext) {
        prepare(&context)
        let gradient: AnyGradient = Gradient(colors: colors.map { Color($0.dropLast() + [colors[0][3]]) }).colorSpace(
            .device)
        let start: CGPoint = CGPoint(x: 40, y: 20)
        let shading: GraphicsContext.Shading = [
            .color(Color(colors[0])), .linearGradient(gradient, startPoint: start, endPoint: CGPoint(x: 110, y: 50)),
            .radialGradient(gradient, center: start, startRadius: 5, endRadius: 60),
            .linearGradient(gradient, startPoint: start, endPoint: CGPoint(x: 40, y: 50)),
        ][paint]
        guard let stroke else { return context.fill(path, with: shading, style: FillStyle(eoFill: isEvenOdd)) }
        context.stroke(path, with: shading, style: stroke)
    }

    func drawWithCairo(in context: inout GraphicsContext) {
        prepare(&context)
        context.withCairoContext { cairo in
            let pattern: OpaquePointer =
                paint == 2
                ? cairo_pattern_create_radial(40, 20, 5, 40, 20, 60)
                : cairo_pattern_create_linear(40, 20, paint == 3 ? 40 : 110, 50)
            for (index, color) in colors.prefix(paint == 0 ? 1 : 2).enumerated() {
                cairo_pattern_add_color_stop_rgba(pattern, Double(index), color[0], color[1], color[2], colors[0][3])
            }
            cairo_set_source(cairo, pattern)
            cairo_pattern_destroy(pattern)
            cairo_set_tolerance(cairo, 0.02)
            for element in path.elements {
                switch element {
                case .move(let point): cairo_move_to(cairo, point.x, point.y)
                case .line(let point): cairo_line_to(cairo, point.x, point.y)
                case .curve(let end, let one, let two): cairo_curve_to(cairo, one.x, one.y, two.x, two.y, end.x, end.y)
                case .quadCurve: Issue.record("no trial has a quadratic curve")
                case .closeSubpath: cairo_close_path(cairo)
                }
            }
            cairo_set_fill_rule(cairo, isEvenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
            guard let stroke else { return cairo_fill(cairo) }
            cairo_set_line_width(cairo, stroke.lineWidth)
            cairo_set_line_cap(cairo, cairo_line_cap_t(UInt32(stroke.lineCap.rawValue)))
            cairo_set_line_join(cairo, cairo_line_join_t(UInt32(stroke.lineJoin.rawValue)))
            cairo_set_miter_limit(cairo, stroke.miterLimit)
            cairo_set_dash(cairo, stroke.dash.map(\.native), Int32(stroke.dash.count), 0)
            cairo_stroke(cairo)
        }
    }

    private func prepare(_ context: inout GraphicsContext) {
        if let clip { context.clip(to: clip) }
        context.concatenate(transform)
    }
}

extension Color {
    init(_ channels: [Double]) {
        self.init(red: channels[0], green: channels[1], blue: channels[2], opacity: channels[3])
    }
}
