import CanvasGraphics

/// Small scenes, 100 points square, that between them use every way of drawing text.
enum TextScene: String, CaseIterable {
    case styles, scripts, inks, paragraph

    func draw(in context: inout GraphicsContext) {
        func rows(_ texts: [Text], pitch: CGFloat) {
            for (row, text) in texts.enumerated() {
                context.draw(text, at: CGPoint(x: 3, y: 1 + pitch * CGFloat(row)), anchor: .topLeading)
            }
        }
        switch self {
        case .styles:
            let texts: [Text] = [
                Text("Bold ").bold() + Text("italic").italic() + Text("2").font(.system(size: 8)).baselineOffset(5),
                Text("Serif ").fontDesign(.serif) + Text("Mono").monospaced(),
                Text("Rounded 42").fontDesign(.rounded).fontWeight(.heavy),
                Text("Under").underline(color: .red) + Text(" struck").strikethrough(pattern: .dash),
                Text("Wide").tracking(3) + Text(" narrow").fontWidth(.compressed),
                Text("Small Caps").font(.system(size: 14).lowercaseSmallCaps()),
            ]
            rows(texts.map { $0.font(.system(size: 14)) }, pitch: 16)
        case .scripts:
            rows([Text("مرحبا שלום"), Text("नमस्ते ไทย"), Text("日本語 한글"), Text("😀👩‍🚀🇧🇷 ok")], pitch: 24)
        case .inks:
            let font: Font = .system(size: 26, weight: .black)
            let tile: Image = Image(Bitmap.quadrants).interpolation(.none)
            let ramp: LinearGradient = LinearGradient(colors: [.red, .blue], startPoint: .leading, endPoint: .trailing)
            rows(
                [
                    Text("Ramp").foregroundStyle(ramp).font(font),
                    Text("Tiles").foregroundStyle(.image(tile, scale: 4)).font(font),
                ], pitch: 26)
            context.addFilter(.shadow(radius: 1, x: 1, y: 1))
            context.rotate(by: .degrees(-10))
            context.opacity = 0.7
            context.draw(Text("\(Image(Bitmap.quadrants, scale: 0.2)) Tilt").font(font), at: CGPoint(x: 35, y: 85))
        case .paragraph:
            let text: Text = Text("Greedy wrapping ends in an ellipsis when the room runs out at last.")
            context.draw(text.font(.callout), in: CGRect(x: 3, y: 3, width: 94, height: 94))
        }
    }
}
