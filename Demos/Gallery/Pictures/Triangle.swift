import CairoCanvas

struct Triangle: Shape {
    func path(in rect: CGRect) -> Path {
        Path { path in
            path.move(to: CGPoint(x: rect.midX, y: rect.minY))
            path.addLine(to: CGPoint(x: rect.maxX, y: rect.maxY))
            path.addLine(to: CGPoint(x: rect.minX, y: rect.maxY))
            path.closeSubpath()
        }
    }
}

struct TrianglePicture: View {
    var body: some View {
        Triangle()
            .fill(Color.orange.gradient)
            .stroke(.red, style: StrokeStyle(lineWidth: 8, lineJoin: .round))
            .frame(width: 180, height: 156)
    }
}
