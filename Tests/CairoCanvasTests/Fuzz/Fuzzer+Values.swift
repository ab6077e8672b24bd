import CairoCanvas

/// Arguments for drawing on a canvas of side 48, now and then with hostile numbers in them.
extension Fuzzer {
    mutating func length(_ usual: ClosedRange<Double> = 0...30) -> CGFloat { CGFloat(number(usual)) }
    mutating func fraction() -> Double { number(0...1) }
    mutating func angle() -> Angle { .radians(number(-7...7)) }
    mutating func point() -> CGPoint { CGPoint(x: length(-8...56), y: length(-8...56)) }
    mutating func rect() -> CGRect { CGRect(origin: point(), size: CGSize(width: length(), height: length())) }
    mutating func color() -> Color { Color(red: fraction(), green: 0.5, blue: 0.2, opacity: fraction()) }

    mutating func transform() -> CGAffineTransform {
        CGAffineTransform(length(0.5...2), length(-1...1), 0, length(0.5...2), length(-9...9), 0)
    }

    mutating func path() -> Path {
        var path: Path = Path()
        for _ in 0..<pick([1, 1, 1, 2, 4]) {
            switch pick(["rect", "ellipse", "disc", "rounded", "arc", "lines", "curve"]) {
            case "rect": path.addRect(rect())
            case "ellipse": path.addEllipse(in: rect())
            case "disc":
                path.addArc(
                    center: point(), radius: length(), startAngle: .zero, endAngle: .degrees(360), clockwise: false)
            case "rounded": path.addPath(Path(roundedRect: rect(), cornerRadius: length(0...9)))
            case "arc": path.addRelativeArc(center: point(), radius: length(), startAngle: angle(), delta: angle())
            case "lines": path.addLines((0..<pick([1, 2, 3, 12])).map { _ in point() })
            default: path.addCurve(to: point(), control1: point(), control2: point())
            }
        }
        if pick([false, false, true]) { path.closeSubpath() }
        return path
    }

    mutating func strokeStyle() -> StrokeStyle {
        StrokeStyle(
            lineWidth: length(0...6), lineCap: pick([.butt, .round, .square]),
            lineJoin: pick([.miter, .round, .bevel]),
            miterLimit: length(1...20), dash: (0..<pick([0, 0, 1, 2])).map { _ in length(0...9) }, dashPhase: length())
    }

    mutating func shading() -> GraphicsContext.Shading {
        let kind: String = pick(["color", "color", "color", "linear", "radial", "conic"])
        if kind == "color" { return .color(color()) }
        let stops: [Gradient.Stop] = (0..<pick([0, 1, 2, 3])).map { _ in .init(color: color(), location: length(0...1))
        }
        let gradient: Gradient = Gradient(stops: stops)
        let options: GraphicsContext.GradientOptions = pick([[], .repeat, .mirror, .linearColor])
        switch kind {
        case "linear":
            return .linearGradient(gradient, startPoint: point(), endPoint: point(), options: options)
        case "radial":
            return .radialGradient(
                gradient, center: point(), startRadius: length(), endRadius: length(), options: options)
        default:
            return .conicGradient(gradient, center: point(), angle: angle(), options: options)
        }
    }

    mutating func filter() -> GraphicsContext.Filter {
        switch pick(["blur", "shadow", "threshold", "hue", "contrast", "multiply", "projection"]) {
        case "blur": return .blur(radius: length(0...5), options: pick([[], .opaque]))
        case "shadow": return .shadow(color: color(), radius: length(0...5), x: length(-9...9), y: length(-9...9))
        case "threshold": return .alphaThreshold(min: fraction(), max: fraction(), color: color())
        case "hue": return .hueRotation(angle())
        case "contrast": return .contrast(number(0...2))
        case "multiply": return .colorMultiply(color())
        default:
            var projection: ProjectionTransform = ProjectionTransform(transform())
            projection.m13 = length(-0.05...0.05)
            return .projectionTransform(projection)
        }
    }
}
