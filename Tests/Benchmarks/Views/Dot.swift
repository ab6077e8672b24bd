import CairoCanvas

let fullHD: CGSize = CGSize(width: 1920, height: 1080)

/// A translucent disc on whole pixels, so that a view and a canvas draw it alike.
struct Dot: Identifiable {
    let id: Int
    let center: CGPoint
    let radius: CGFloat
    let color: Color
    let period: Double

    static func scattered(_ count: Int) -> [Dot] {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        return (0..<count).map { (id: Int) in
            Dot(
                id: id,
                center: CGPoint(
                    x: Int.random(in: 0..<1920, using: &random), y: Int.random(in: 0..<1080, using: &random)),
                radius: CGFloat(Int.random(in: 2...5, using: &random)),
                color: Color(hue: .random(in: 0..<1, using: &random), saturation: 0.8, brightness: 0.9, opacity: 0.6),
                period: .random(in: 0.4..<1.6, using: &random))
        }
    }

    var view: some View { Circle().fill(color).frame(width: 2 * radius, height: 2 * radius) }

    func draw(in context: GraphicsContext, scale: CGFloat = 1, drop: CGFloat = 0, opacity: Double = 1) {
        let reach: CGFloat = radius * scale
        let bounds: CGRect = CGRect(
            x: center.x - reach, y: center.y + drop - reach, width: 2 * reach, height: 2 * reach)
        context.fill(Path(ellipseIn: bounds), with: .color(color.opacity(opacity)))
    }
}

/// Ends the run if two pictures that were timed against each other differ.
func requireAlike(_ first: Bitmap, _ second: Bitmap) throws {
    for y: Int in 0..<first.height {
        for x: Int in 0..<first.width where abs(Int(first[x, y].green) - Int(second[x, y].green)) > 3 {
            throw RenderError("the two pictures differ at \(x), \(y)")
        }
    }
}
