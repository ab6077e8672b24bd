import CairoCanvas

/// Discs are blurred together and then cut at half opacity, so they join as they meet.
struct MergingBlobs: View {
    @State private var isApart: Bool = false

    var body: some View {
        LinearGradient(colors: [.green, .teal, .blue], startPoint: .topLeading, endPoint: .bottomTrailing)
            .mask {
                Canvas { context, size in
                    context.addFilter(.alphaThreshold(min: 0.5))
                    context.addFilter(.blur(radius: 10))
                    context.drawLayer { layer in
                        for index: Int in 0..<4 {
                            guard let disc = layer.resolveSymbol(id: index) else { continue }
                            layer.draw(disc, at: CGPoint(x: size.width / 2, y: size.height / 2))
                        }
                    }
                } symbols: {
                    Circle().frame(width: 88, height: 88).tag(3)
                    ForEach(0..<3) { index in
                        Circle()
                            .frame(width: 58, height: 58)
                            .offset(y: isApart ? -88 : -16)
                            .rotationEffect(.degrees(Double(index) * 120 + (isApart ? 70 : 0)))
                            .animation(
                                .easeInOut(duration: 1.5).repeatForever().delay(Double(index) * 0.2), value: isApart
                            )
                            .tag(index)
                    }
                }
            }
            .onAppear { isApart = true }
    }
}
