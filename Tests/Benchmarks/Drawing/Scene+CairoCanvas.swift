import CanvasGraphics

/// Draws a scene through the public API, building every path and colour afresh as a user's closure does.
extension Scene {
    func draw(in context: inout GraphicsContext) {
        if !background.isEmpty {
            context.fill(Path(CGRect(x: 0, y: 0, width: width, height: height)), with: .color(Color(background)))
        }
        if let image {
            let sprite: Image = Image(image)
            for item in items { item.draw(sprite, in: context) }
            return
        }
        var clipped: (circle: [Double], context: GraphicsContext)?
        // Inlining reads each item in place, as the peers' loops do. A call would copy it.
        for index in items.indices {
            guard let circle: [Double] = items[index].clip else {
                items[index].draw(in: context)
                continue
            }
            if clipped?.circle != circle {
                clipped = (circle, context)
                clipped?.context.clip(to: Path(ellipseIn: CGRect(circle: circle)))
            }
            items[index].draw(in: clipped!.context)
        }
    }

    /// Draws each disc through its own moved and faded copy of the context.
    func drawThroughCopies(in context: inout GraphicsContext) {
        context.fill(Path(CGRect(x: 0, y: 0, width: width, height: height)), with: .color(Color(background)))
        for item in items {
            let radius: Double = item.numbers[2]
            var copy: GraphicsContext = context
            copy.translateBy(x: item.numbers[0], y: item.numbers[1])
            copy.opacity = item.color[3]
            copy.fill(
                Path(ellipseIn: CGRect(x: -radius, y: -radius, width: 2 * radius, height: 2 * radius)),
                with: .color(red: item.color[0], green: item.color[1], blue: item.color[2]))
        }
    }
}

extension Scene.Item {
    @inline(__always)
    fileprivate func draw(in context: GraphicsContext) {
        guard blend != .normal || isLayer || blur > 0 || shadow > 0 else { return paint(in: context) }
        var copy: GraphicsContext = context
        switch blend {
        case .normal: break
        case .plus: copy.blendMode = .plusLighter
        case .screen: copy.blendMode = .screen
        case .multiply: copy.blendMode = .multiply
        case .overlay: copy.blendMode = .overlay
        case .softLight: copy.blendMode = .softLight
        }
        if blur > 0 { copy.addFilter(.blur(radius: blur)) }
        if shadow > 0 { copy.addFilter(.shadow(radius: shadow, y: 2)) }
        guard isLayer else { return paint(in: copy) }
        copy.opacity = 0.5
        copy.drawLayer { paint(in: $0) }
    }

    fileprivate func draw(_ sprite: Image, in context: GraphicsContext) {
        var copy: GraphicsContext = context
        copy.translateBy(x: numbers[0], y: numbers[1])
        copy.rotate(by: .radians(numbers[4]))
        copy.draw(sprite, in: CGRect(x: 0, y: 0, width: numbers[2], height: numbers[3]))
    }

    @inline(__always)
    private func write(in context: GraphicsContext) {
        let text: Text = Text(string).font(.custom("Inter", fixedSize: numbers[2]))
        guard numbers[3] > 0 else { return context.draw(text, at: numbers.point(0), anchor: .topLeading) }
        context.draw(text, in: CGRect(x: numbers[0], y: numbers[1], width: numbers[3], height: 900))
    }

    @inline(__always)
    private func paint(in context: GraphicsContext) {
        if shape == .text { return write(in: context) }
        guard strokeWidth > 0 else { return context.fill(path, with: shading) }
        context.stroke(
            path, with: shading,
            style: StrokeStyle(lineWidth: strokeWidth, lineJoin: .round, dash: dash.map { CGFloat($0) }))
    }

    @inline(__always)
    private var shading: GraphicsContext.Shading {
        guard let gradient else { return .color(Color(color)) }
        let colors: Gradient = Gradient(colors: gradient.ends.map { Color($0) })
        let start: CGPoint = gradient.numbers.point(0)
        switch gradient.kind {
        case .linear: return .linearGradient(colors, startPoint: start, endPoint: gradient.numbers.point(2))
        case .radial: return .radialGradient(colors, center: start, startRadius: 0, endRadius: gradient.numbers[2])
        case .conic: return .conicGradient(colors, center: start)
        }
    }

    @inline(__always)
    private var rect: CGRect { CGRect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3]) }

    @inline(__always)
    private var path: Path {
        switch shape {
        case .circle: Path(ellipseIn: CGRect(circle: numbers))
        case .addedCircle: Path { $0.addEllipse(in: CGRect(circle: numbers)) }
        case .rectangle: Path(rect)
        case .ellipse: Path(ellipseIn: rect)
        case .text, .sprite: preconditionFailure("only shapes have a path")
        case .roundedRectangle: Path(roundedRect: rect, cornerRadius: numbers[4], style: .circular)
        case .polygon, .polyline:
            Path { path in
                path.move(to: numbers.point(0))
                for index in stride(from: 2, to: numbers.count, by: 2) { path.addLine(to: numbers.point(index)) }
                if shape == .polygon { path.closeSubpath() }
            }
        case .curve:
            Path { path in
                path.move(to: numbers.point(0))
                for index in stride(from: 2, to: numbers.count, by: 6) {
                    path.addCurve(
                        to: numbers.point(index + 4), control1: numbers.point(index), control2: numbers.point(index + 2)
                    )
                }
            }
        }
    }
}

extension Color {
    @inline(__always)
    init(_ channels: [Double]) {
        self.init(red: channels[0], green: channels[1], blue: channels[2], opacity: channels[3])
    }
}

extension CGRect {
    fileprivate init(circle: [Double]) {
        self.init(x: circle[0] - circle[2], y: circle[1] - circle[2], width: 2 * circle[2], height: 2 * circle[2])
    }
}

extension [Double] {
    fileprivate func point(_ index: Int) -> CGPoint { CGPoint(x: self[index], y: self[index + 1]) }
}
