import CairoCanvas

/// A five-lobed knot in one stroke.
struct Knot: Shape {
    func path(in rect: CGRect) -> Path {
        let unit: Double = min(rect.width, rect.height) / 2
        let points: [CGPoint] = (0..<360).map { (degree: Int) -> CGPoint in
            let turn: Double = Angle.degrees(Double(degree)).radians
            let x: Double = 0.42 * sin(2 * turn) - 0.58 * sin(3 * turn)
            let y: Double = 0.42 * cos(2 * turn) + 0.58 * cos(3 * turn)
            return CGPoint(x: Double(rect.midX) + unit * x, y: Double(rect.midY) - unit * y)
        }
        return Path { path in
            path.addLines(points)
            path.closeSubpath()
        }
    }
}

struct SelfDrawingLogo: View {
    @State private var drawn: CGFloat = 0

    var body: some View {
        Knot()
            .trim(from: 0, to: drawn)
            .stroke(
                AngularGradient(colors: [.orange, .pink, .purple, .orange], center: .center),
                style: StrokeStyle(lineWidth: 9, lineCap: .round, lineJoin: .round)
            )
            .background(Knot().stroke(.quaternary, lineWidth: 1))
            .frame(width: 190, height: 190)
            .onAppear {
                withAnimation(.easeInOut(duration: 2.4)) { drawn = 1 }
            }
    }
}
