import CairoCanvas

private func paint(_ context: GraphicsContext) {
    context.fill(Path(box), with: .color(.red))
    context.fill(Path(ellipseIn: box.offsetBy(dx: 30, dy: 20)), with: .color(.blue))
}

/// Paints in a changed copy of the context.
private func state(_ name: String, change: @escaping (inout GraphicsContext) -> Void) -> Sample {
    Sample(
        name,
        canvas: { context in
            var copy = context
            change(&copy)
            paint(copy)
        })
}

var canvasSamples: [Sample] {
    let gradient = Gradient(colors: [.green, .purple])
    return [
        state("Canvas, fill, .color") { _ in },
        state("translateBy") { $0.translateBy(x: 5, y: 9) },
        state("scaleBy") { $0.scaleBy(x: 1.2, y: 0.8) },
        state("rotate") { $0.rotate(by: .degrees(10)) },
        state("context.opacity") { $0.opacity = 0.5 },
        state("context.blendMode") { $0.blendMode = .multiply },
        state("addFilter, .blur") { $0.addFilter(.blur(radius: 5)) },
        Sample(
            "drawLayer, .alphaThreshold",
            canvas: { context in
                context.addFilter(.alphaThreshold(min: 0.5, color: .green))
                context.addFilter(.blur(radius: 8))
                context.drawLayer { layer in paint(layer) }
            }),
        Sample("stroke(_:with:lineWidth:)", canvas: { $0.stroke(Path(box), with: .color(.green), lineWidth: 5) }),
        Sample("draw(_:at:)", canvas: { $0.draw(Text("Here"), at: CGPoint(x: 50, y: 50)) }),
        Sample("draw(_:in:), resolve", canvas: { $0.draw($0.resolve(Image(systemName: "star.fill")), in: box) }),
        Sample(
            "shading .linearGradient",
            canvas: {
                $0.fill(Path(box), with: .linearGradient(gradient, startPoint: .zero, endPoint: CGPoint(x: 99, y: 0)))
            }),
        Sample(
            "shading .radialGradient",
            canvas: {
                $0.fill(Path(box), with: .radialGradient(gradient, center: .zero, startRadius: 0, endRadius: 120))
            }),
        Sample("symbols, tag, resolveSymbol") {
            Canvas { context, _ in
                if let symbol = context.resolveSymbol(id: 1) { context.draw(symbol, at: CGPoint(x: 40, y: 40)) }
            } symbols: {
                Subject().tag(1)
            }
        },
    ]
}
