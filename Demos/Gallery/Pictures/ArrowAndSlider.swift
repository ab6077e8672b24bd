import CairoCanvas

struct Arrow: Shape {
    /// The width of the shaft, as a fraction of the head's.
    var thickness: CGFloat

    func path(in rect: CGRect) -> Path {
        let shaft: CGRect = rect.insetBy(dx: rect.width * (1 - thickness) / 2, dy: 0)
        return Path { path in
            path.addLines([
                CGPoint(x: rect.midX, y: rect.minY), CGPoint(x: rect.maxX, y: rect.midY),
                CGPoint(x: shaft.maxX, y: rect.midY),
                CGPoint(x: shaft.maxX, y: rect.maxY), CGPoint(x: shaft.minX, y: rect.maxY),
                CGPoint(x: shaft.minX, y: rect.midY), CGPoint(x: rect.minX, y: rect.midY),
            ])
            path.closeSubpath()
        }
    }
}

struct ArrowAndSlider: View {
    @State private var thickness: CGFloat = 0.4

    var body: some View {
        VStack(spacing: 22) {
            Arrow(thickness: thickness).fill(Color.blue.gradient).frame(width: 120, height: 136)
            Slider(value: $thickness, in: 0...1)
        }
        .padding(.horizontal, 28)
    }
}
