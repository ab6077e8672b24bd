import CairoCanvas

struct Arc: Shape {
    var clockwise: Bool

    func path(in rect: CGRect) -> Path {
        Path { path in
            path.addArc(
                center: CGPoint(x: rect.midX, y: rect.midY), radius: min(rect.width, rect.height) / 2,
                startAngle: .zero,
                endAngle: .degrees(120), clockwise: clockwise)
        }
    }
}

/// The same two angles, joined both ways round. With y pointing down, `clockwise: false` turns clockwise on screen.
struct Arcs: View {
    var body: some View {
        HStack(spacing: 26) {
            arc(clockwise: false, color: .blue)
            arc(clockwise: true, color: .pink)
        }
    }

    private func arc(clockwise: Bool, color: Color) -> some View {
        VStack(spacing: 18) {
            Arc(clockwise: clockwise)
                .stroke(color, style: StrokeStyle(lineWidth: 12, lineCap: .round))
                .background(Circle().stroke(.quaternary, lineWidth: 2))
                .frame(width: 84, height: 84)
            Text(verbatim: "clockwise:\n\(clockwise)").font(.footnote.monospaced()).multilineTextAlignment(.center)
        }
    }
}
