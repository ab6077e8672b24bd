import CanvasGeometry

extension CGContext {
    // MARK: The current path

    public var isPathEmpty: Bool { outline.isEmpty }
    public var path: CGPath? { isPathEmpty ? nil : userPath.cgPath }
    public var currentPointOfPath: CGPoint { userPath.currentPoint ?? .zero }
    public var boundingBoxOfPath: CGRect { userPath.boundingRect }

    public func beginPath() { outline = Path() }
    public func closePath() { outline.closeSubpath() }
    public func move(to point: CGPoint) { append(.move(to: point)) }
    public func addLine(to point: CGPoint) { append(.line(to: point)) }
    public func addQuadCurve(to end: CGPoint, control: CGPoint) { append(.quadCurve(to: end, control: control)) }

    public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        append(.curve(to: end, control1: control1, control2: control2))
    }

    public func addLines(between points: [CGPoint]) { outline.addLines(points.map { $0.applying(ctm) }) }
    public func addRect(_ rect: CGRect) { outline.addRect(rect, transform: ctm) }
    public func addRects(_ rects: [CGRect]) { outline.addRects(rects, transform: ctm) }
    public func addEllipse(in rect: CGRect) { outline.addEllipse(in: rect, transform: ctm) }
    public func addPath(_ path: CGPath) { outline.addPath(Path(path), transform: ctm) }

    public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
        outline.addOpenArc(
            center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
            clockwise: clockwise, transform: ctm)
    }

    public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
        outline.addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius, transform: ctm)
    }

    public func replacePathWithStrokedPath() { outline = userPath.strokedPath(state.line).applying(ctm) }

    // MARK: Painting, which uses up the current path

    public func drawPath(using mode: CGPathDrawingMode) {
        let (context, path): (GraphicsContext, Path) = (graphicsContext, userPath)
        beginPath()
        if mode != .stroke {
            let style: FillStyle = FillStyle(
                eoFill: mode == .eoFill || mode == .eoFillStroke, antialiased: state.isAntialiased)
            context.fill(path, with: .color(Color(cgColor: state.fillColor)), style: style)
        }
        guard mode != .fill, mode != .eoFill else { return }
        let ink: GraphicsContext.Shading = .color(Color(cgColor: state.strokeColor))
        if state.isAntialiased {
            context.stroke(path, with: ink, style: state.line)
        } else {
            context.fill(path.strokedPath(state.line), with: ink, style: FillStyle(antialiased: false))
        }
    }

    public func fillPath(using rule: CGPathFillRule = .winding) { drawPath(using: rule == .evenOdd ? .eoFill : .fill) }
    public func strokePath() { drawPath(using: .stroke) }
    public func fill(_ rect: CGRect) { draw(Path(rect), using: .fill) }
    public func fill(_ rects: [CGRect]) { draw(Path { $0.addRects(rects) }, using: .fill) }
    public func fillEllipse(in rect: CGRect) { draw(Path(ellipseIn: rect), using: .fill) }
    public func stroke(_ rect: CGRect) { draw(Path(rect), using: .stroke) }
    public func strokeEllipse(in rect: CGRect) { draw(Path(ellipseIn: rect), using: .stroke) }

    public func stroke(_ rect: CGRect, width: CGFloat) {
        saveGState()
        setLineWidth(width)
        stroke(rect)
        restoreGState()
    }

    public func strokeLineSegments(between points: [CGPoint]) {
        var segments: Path = Path()
        for end in stride(from: 1, to: points.count, by: 2) { segments.addLines([points[end - 1], points[end]]) }
        draw(segments, using: .stroke)
    }

    /// Erases what this `CGContext` has drawn there.
    public func clear(_ rect: CGRect) {
        saveGState()
        state.shadow = nil
        setAlpha(1)
        setBlendMode(.destinationOut)
        setFillColor(.black)
        fill(rect)
        restoreGState()
    }

    /// As on Apple's systems, the image's first row lies at `rect.maxY`, so it is upside down unless `ctm` flips it.
    public func draw(_ image: CGImage, in rect: CGRect) {
        let quality: Image.Interpolation =
            switch interpolationQuality {
            case .none: .none
            case .default, .low, .medium: .medium
            case .high: .high
            }
        var context: GraphicsContext = graphicsContext
        context.translateBy(x: 0, y: rect.minY + rect.maxY)
        context.scaleBy(x: 1, y: -1)
        context.draw(Image(image).interpolation(quality).antialiased(state.isAntialiased), in: rect)
    }

    // MARK: Clipping

    public var boundingBoxOfClipPath: CGRect { graphicsContext.clipBoundingRect }

    public func clip(using rule: CGPathFillRule = .winding) {
        if !isPathEmpty { clipToOutline(using: rule) }
    }

    public func clip(to rect: CGRect) { clip(to: [rect]) }

    public func clip(to rects: [CGRect]) {
        beginPath()
        addRects(rects)
        // A null rectangle adds nothing to the path, and must still hide everything.
        clipToOutline(using: .winding)
    }

    private func clipToOutline(using rule: CGPathFillRule) {
        state.context.clip(to: outline, style: FillStyle(eoFill: rule == .evenOdd, antialiased: state.isAntialiased))
        beginPath()
    }

    private var userPath: Path { outline.applying(ctm.inverted()) }

    /// A context that draws where this one would now.
    package var graphicsContext: GraphicsContext {
        var context: GraphicsContext = state.context
        if let shadow = state.shadow { context.addFilter(shadow) }
        context.concatenate(ctm)
        return context
    }

    private func append(_ element: Path.Element) { outline.append(element.mapPoints { $0.applying(ctm) }) }

    private func draw(_ path: Path, using mode: CGPathDrawingMode) {
        outline = path.applying(ctm)
        drawPath(using: mode)
    }
}
