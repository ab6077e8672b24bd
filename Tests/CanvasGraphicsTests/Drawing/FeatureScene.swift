import CanvasGraphics

func box(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> Path {
    Path(CGRect(x: x, y: y, width: width, height: height))
}

func disc(_ x: Double, _ y: Double, _ radius: Double) -> Path {
    Path(ellipseIn: CGRect(x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius))
}

func polyline(_ points: (Double, Double)...) -> Path { Path { $0.addLines(points.map { CGPoint(x: $0, y: $1) }) } }

/// Small scenes, 100 points square, that between them use every shading, clip, blend mode and filter.
enum FeatureScene: String, CaseIterable {
    case shapes, strokes, linear, radial, angular, styles, clips, masks, layers
    case separableBlends, porterDuff, blur, shadows, colorFilters, blobs, material, perspective, rawCairo, vast

    private static let rainbow: Gradient = Gradient(colors: [.red, .yellow, .green, .blue, .red])
    private static let star: Path = Path {
        $0.addLines(
            (0..<5).map { CGPoint(x: 50 + 42 * sin(Double($0) * 0.8 * .pi), y: 52 - 42 * cos(Double($0) * 0.8 * .pi)) })
        $0.closeSubpath()
    }

    func draw(in context: inout GraphicsContext) {
        let center: CGPoint = CGPoint(x: 50, y: 50)
        switch self {
        case .shapes:
            context.fill(Self.star, with: .color(.orange), style: FillStyle(eoFill: true))
            context.fill(
                Path(roundedRect: CGRect(x: 6, y: 70, width: 50, height: 24), cornerRadius: 9),
                with: .color(.blue.opacity(0.6)))
            context.fill(disc(80, 18, 12), with: .color(.green))
        case .strokes:
            let zigzag: Path = polyline((10, 30), (30, 10), (50, 30), (70, 10), (88, 30))
            context.stroke(zigzag, with: .color(.purple), lineWidth: 7)
            context.stroke(
                zigzag.offsetBy(dx: 0, dy: 24), with: .color(.teal.opacity(0.7)),
                style: StrokeStyle(lineWidth: 7, lineCap: .round, lineJoin: .round))
            context.scaleBy(x: 2, y: 1)
            context.stroke(
                disc(25, 78, 15), with: .color(.red), style: StrokeStyle(lineWidth: 4, dash: [9, 4], dashPhase: 2))
        case .linear:
            context.fill(
                box(0, 0, 100, 34),
                with: .linearGradient(Self.rainbow, startPoint: .zero, endPoint: CGPoint(x: 100, y: 20)))
            let fade: Gradient = Gradient(colors: [.blue, .clear])
            context.fill(
                box(0, 34, 100, 33),
                with: .linearGradient(fade, startPoint: .zero, endPoint: CGPoint(x: 25, y: 0), options: .mirror))
            context.fill(
                box(0, 67, 100, 33),
                with: .linearGradient(
                    Self.rainbow, startPoint: .zero, endPoint: CGPoint(x: 50, y: 0), options: [.repeat, .linearColor]))
        case .radial:
            context.fill(
                box(0, 0, 100, 60),
                with: .radialGradient(
                    Gradient(colors: [.yellow, .indigo]), center: CGPoint(x: 50, y: 30), startRadius: 8, endRadius: 50))
            context.fill(box(0, 60, 100, 40), with: .style(EllipticalGradient(colors: [.pink, .clear])))
        case .angular:
            context.stroke(disc(50, 50, 38), with: .conicGradient(Self.rainbow, center: center), lineWidth: 14)
            context.fill(
                disc(50, 50, 24),
                with: .style(
                    AngularGradient(
                        colors: [.white, .blue], center: .center, startAngle: .zero, endAngle: .degrees(270))))
        case .styles:
            context.fill(box(5, 5, 40, 90), with: .style(Color.green.gradient))
            context.fill(box(55, 5, 40, 26), with: .foreground)
            context.fill(box(55, 37, 40, 26), with: .style(.secondary))
            context.fill(box(55, 69, 40, 26), with: .style(.tint.opacity(0.5)))
        case .clips:
            context.clip(to: disc(50, 50, 45))
            context.clip(to: disc(35, 35, 14), options: .inverse)
            context.fill(box(0, 0, 100, 50), with: .color(.mint))
            context.clip(to: Self.star, options: .inverse)
            context.fill(box(0, 50, 100, 50), with: .color(.brown))
        case .masks:
            context.clipToLayer(opacity: 0.8) {
                $0.fill(Self.star, with: .style(Gradient(colors: [.black, .black.opacity(0.2)])))
            }
            context.fill(box(0, 0, 100, 100), with: .color(.red))
        case .layers:
            context.opacity = 0.5
            context.drawLayer { layer in
                layer.fill(disc(38, 50, 30), with: .color(.red))
                layer.fill(disc(62, 50, 30), with: .color(.blue))
                layer.blendMode = .destinationOut
                layer.fill(disc(50, 50, 10), with: .color(.black))
            }
        case .separableBlends: drawBlends(GraphicsContext.BlendMode.allCases.prefix(16), in: &context)
        case .porterDuff: context.drawLayer { drawBlends(GraphicsContext.BlendMode.allCases.dropFirst(16), in: &$0) }
        case .blur:
            context.addFilter(.blur(radius: 3))
            context.fill(Self.star, with: .color(.indigo))
            context.addFilter(.blur(radius: 30))
            context.fill(disc(100, 100, 40), with: .color(.orange))
        case .shadows:
            context.addFilter(.shadow(color: .black.opacity(0.6), radius: 4, x: 3, y: 4.5))
            context.fill(Self.star, with: .color(.yellow))
            context.fill(box(-30, 0, 28, 100), with: .color(.red))
        case .colorFilters:
            context.addFilter(.hueRotation(.degrees(120)))
            context.fill(box(5, 5, 90, 40), with: .color(.red))
            context.addFilter(.saturation(0.4))
            context.fill(
                box(5, 55, 90, 40),
                with: .linearGradient(Self.rainbow, startPoint: .zero, endPoint: CGPoint(x: 100, y: 0)))
        case .blobs:
            context.addFilter(.alphaThreshold(min: 0.5, color: .cyan))
            context.addFilter(.blur(radius: 7))
            context.drawLayer { layer in
                for x in [28.0, 70] { layer.fill(disc(x, 50, 20), with: .color(.black)) }
            }
        case .material:
            context.fill(Self.star, with: .color(.red))
            context.drawLayer { $0.fill(box(10, 45, 80, 45), with: .style(.ultraThinMaterial)) }
        case .perspective:
            var tilt: ProjectionTransform = ProjectionTransform()
            tilt.m13 = 0.006
            context.translateBy(x: 50, y: 50)
            context.addFilter(.projectionTransform(tilt))
            context.fill(box(-32, -32, 64, 64), with: .style(Gradient(colors: [.green, .blue])))
        case .rawCairo:
            context.clip(to: disc(50, 50, 45))
            context.rotate(by: .degrees(10))
            context.opacity = 0.7
            context.withCairoContext { cairo in
                cairo_set_source_rgb(cairo, 0.8, 0.1, 0.4)
                cairo_rectangle(cairo, 20, 0, 90, 50)
                cairo_fill(cairo)
            }
        case .vast:
            context.fill(disc(50, 70 + 1e8, 1e8), with: .color(.green))
            context.stroke(
                polyline((-1e12, -1e12), (1e12, 1e12)), with: .color(.blue),
                style: StrokeStyle(lineWidth: 4, dash: [8, 6]))
        }
    }

    private func drawBlends(_ modes: ArraySlice<GraphicsContext.BlendMode>, in context: inout GraphicsContext) {
        for (index, mode) in modes.enumerated() {
            var cell: GraphicsContext = context
            cell.translateBy(x: CGFloat(index % 4 * 25), y: CGFloat(index / 4 * 25))
            cell.fill(box(1, 1, 16, 16), with: .color(.orange))
            cell.blendMode = mode
            cell.fill(box(7, 7, 16, 16), with: .color(.teal.opacity(0.9)))
        }
    }
}
