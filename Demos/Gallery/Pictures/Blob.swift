import CairoCanvas

/// Two quadratic and two cubic curves, joined smoothly.
struct Blob: Shape {
    func path(in rect: CGRect) -> Path {
        var path: Path = Path()
        path.move(to: CGPoint(x: 0.42, y: 0))
        path.addCurve(to: CGPoint(x: 1, y: 0.6), control1: CGPoint(x: 0.74, y: 0), control2: CGPoint(x: 1, y: 0.3))
        path.addQuadCurve(to: CGPoint(x: 0.66, y: 0.98), control: CGPoint(x: 1, y: 1.04))
        path.addCurve(
            to: CGPoint(x: 0.02, y: 0.52), control1: CGPoint(x: 0.38, y: 0.93), control2: CGPoint(x: -0.1, y: 0.9))
        path.addQuadCurve(to: CGPoint(x: 0.42, y: 0), control: CGPoint(x: 0.18, y: 0))
        path.closeSubpath()
        return path.applying(CGAffineTransform(a: rect.width, b: 0, c: 0, d: rect.height, tx: rect.minX, ty: rect.minY))
    }
}

struct BlobPicture: View {
    var body: some View {
        ZStack {
            Blob().stroke(Color.teal.opacity(0.5), lineWidth: 2).rotationEffect(.degrees(24)).scaleEffect(1.04)
            Blob()
                .fill(LinearGradient(colors: [.mint, .blue], startPoint: .topLeading, endPoint: .bottomTrailing))
                .shadow(color: .blue.opacity(0.35), radius: 10, y: 8)
        }
        .frame(width: 176, height: 176)
    }
}
