import CairoCanvas

/// Two nested animations: the arc breathes on one curve while it turns on another.
struct Spinner: View {
    @State private var isSpinning: Bool = false

    var body: some View {
        Circle()
            .trim(from: 0, to: isSpinning ? 0.8 : 0.1)
            .stroke(
                LinearGradient(colors: [.cyan, .blue], startPoint: .top, endPoint: .bottom),
                style: StrokeStyle(lineWidth: 16, lineCap: .round)
            )
            .animation(.easeInOut(duration: 1.5).repeatForever(), value: isSpinning)
            .rotationEffect(.degrees(isSpinning ? 360 : 0))
            .animation(.linear(duration: 1).repeatForever(autoreverses: false), value: isSpinning)
            .background(Circle().stroke(Color.blue.opacity(0.12), lineWidth: 16))
            .frame(width: 140, height: 140)
            .onAppear { isSpinning = true }
    }
}
