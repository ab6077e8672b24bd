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
        for index in items.indices {
            guard let circle: [Double] = items[index].clip else {
                draw(item: index, in: context)
                continue
            }
            if clipped?.circle != circle {
                clipped = (circle, context)
                clipped?.context.clip(to: Path(ellipseIn: CGRect(circle: circle)))
            }
            draw(item: index, in: clipped!.context)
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

/// These read an item's fields in place, as the peers' loops do. Passing the item would copy it.
extension Scene {
    private func draw(item index: Int, in context: GraphicsContext) {
        guard items[index].blend != .normal || items[index].isLayer || items[index].blur + items[index].shadow > 0
        else {
            return paint(item: index, in: context)
        }
        var copy: GraphicsContext = context
        switch items[index].blend {
        case .normal: break
        case .plus: copy.blendMode = .plusLighter
        case .screen: copy.blendMode = .screen
        case .multiply: copy.blendMode = .multiply
        case .overlay: copy.blendMode = .overlay
        case .softLight: copy.blendMode = .softLight
        }
        if items[index].blur > 0 { copy.addFilter(.blur(radius: items[index].blur)) }
        if items[index].shadow > 0 { copy.addFilter(.shadow(radius: items[index].shadow, y: 2)) }
        guard items[index].isLayer else { return paint(item: index, in: copy) }
        copy.opacity = 0.5
        copy.drawLayer { paint(item: index, in: $0) }
    }

    private func paint(item index: Int, in context: GraphicsContext) {
        if items[index].shape == .text { return write(item: index, in: context) }
        let path: Path = items[index].shape.path(items[index].numbers)
        let shading: GraphicsContext.Shading = items[index].gradient?.shading ?? .color(Color(items[index].color))
        guard items[index].strokeWidth > 0 else { return context.fill(path, with: shading) }
        let dash: [CGFloat] = items[index].dash.map { CGFloat($0) }
        context.stroke(
            path, with: shading, style: StrokeStyle(lineWidth: items[index].strokeWidth, lineJoin: .round, dash: dash))
    }

    @inline(never)
    private func write(item index: Int, in context: GraphicsContext) {
        let numbers: [Double] = items[index].numbers
        let text: Text = Text(items[index].string).font(.custom("Inter", fixedSize: numbers[2]))
        guard numbers[3] > 0 else { return context.draw(text, at: numbers.point(0), anchor: .topLeading) }
        context.draw(text, in: CGRect(x: numbers[0], y: numbers[1], width: numbers[3], height: 900))
    }
}

extension Scene.Item {
    fileprivate func draw(_ sprite: Image, in context: GraphicsContext) {
        var copy: GraphicsContext = context
        copy.translateBy(x: numbers[0], y: numbers[1])
        copy.rotate(by: .radians(numbers[4]))
        copy.draw(sprite, in: CGRect(x: 0, y: 0, width: numbers[2], height: numbers[3]))
    }
}

extension Scene.Ramp {
    fileprivate var shading: GraphicsContext.Shading {
        let (colors, start): (Gradient, CGPoint) = (
            Gradient(colors: [Color(ends[0]), Color(ends[1])]), numbers.point(0)
        )
        switch kind {
        case .linear: return .linearGradient(colors, startPoint: start, endPoint: numbers.point(2))
        case .radial: return .radialGradient(colors, center: start, startRadius: 0, endRadius: numbers[2])
        case .conic: return .conicGradient(colors, center: start)
        }
    }
}

extension Scene.Item.Shape {
    fileprivate func path(_ numbers: [Double]) -> Path {
        var rect: CGRect { CGRect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3]) }
        return switch self {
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
                if self == .polygon { path.closeSubpath() }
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
