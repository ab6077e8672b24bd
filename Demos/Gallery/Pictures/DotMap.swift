import CairoCanvas

struct DotMap: View {
    private struct Port {
        let name: String
        let place: UnitPoint
    }

    private let ports: [Port] = [
        Port(name: "Northgate", place: UnitPoint(x: 0.44, y: 0.24)),
        Port(name: "Mill", place: UnitPoint(x: 0.72, y: 0.48)),
        Port(name: "Harbour", place: UnitPoint(x: 0.66, y: 0.72)),
        Port(name: "Old Town", place: UnitPoint(x: 0.28, y: 0.6)),
    ]

    var body: some View {
        Canvas { context, size in
            let island: Path = Blob().path(in: CGRect(origin: .zero, size: size).insetBy(dx: 16, dy: 16))
            context.stroke(island, with: .color(.white.opacity(0.5)), lineWidth: 12)
            context.fill(island, with: .color(Color(red: 0.85, green: 0.94, blue: 0.78)))

            let points: [CGPoint] = ports.map { CGPoint(x: $0.place.x * size.width, y: $0.place.y * size.height) }
            let road: StrokeStyle = StrokeStyle(lineWidth: 2, lineCap: .round, dash: [1, 5])
            context.stroke(Path { $0.addLines(points) }, with: .color(.brown), style: road)
            for (port, point) in zip(ports, points) {
                let dot: Path = Path(ellipseIn: CGRect(origin: point, size: .zero).insetBy(dx: -6, dy: -6))
                context.fill(dot, with: .color(.red))
                context.stroke(dot, with: .color(.white), lineWidth: 2)
                let isSouthern: Bool = port.place.y > 0.5
                context.draw(
                    Text(port.name).font(.caption.bold()).foregroundColor(.black),
                    at: CGPoint(x: point.x + (isSouthern ? 0 : 8), y: point.y + (isSouthern ? 9 : -9)),
                    anchor: isSouthern ? .top : .bottom)
            }
        }
        .background(Color.cyan.opacity(0.45))
        .frame(width: 208, height: 208)
        .clipShape(.rect(cornerRadius: 20))
    }
}
