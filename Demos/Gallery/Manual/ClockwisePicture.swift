import CairoCanvas

/// The same two angles joined with each value of the `clockwise` flag.
struct ClockwisePicture: View {
    var body: some View {
        HStack(spacing: 0) {
            panel(clockwise: false, color: .blue)
            panel(clockwise: true, color: .orange)
        }
        .padding(.bottom, 12)
        .background(.white)
    }

    private func panel(clockwise: Bool, color: Color) -> some View {
        VStack(spacing: 0) {
            Canvas { context, size in
                context.translateBy(x: size.width / 2, y: size.height / 2)
                drawAngles(in: context)
                drawArc(in: context, clockwise: clockwise, color: color)
            }
            Text(verbatim: "clockwise: \(clockwise)").font(.system(size: 15, design: .monospaced))
        }
    }

    private func drawAngles(in context: GraphicsContext) {
        var guides: Path = Path(ellipseIn: CGRect(x: -70, y: -70, width: 140, height: 140))
        for (degrees, name) in [(0.0, "start, 0°"), (120.0, "end, 120°")] {
            let turn: CGAffineTransform = CGAffineTransform(rotationAngle: Angle.degrees(degrees).radians)
            let tip: CGPoint = CGPoint(x: 84, y: 0).applying(turn)
            guides.addLines([.zero, tip])
            context.draw(Text(verbatim: name).font(.footnote), at: tip, anchor: degrees == 0 ? .leading : .top)
        }
        context.stroke(guides, with: .color(.gray), style: StrokeStyle(dash: [3, 3]))
    }

    private func drawArc(in context: GraphicsContext, clockwise: Bool, color: Color) {
        var arc: Path = Path()
        arc.addArc(center: .zero, radius: 70, startAngle: .zero, endAngle: .degrees(120), clockwise: clockwise)
        context.stroke(arc, with: .color(color), lineWidth: 4)
        guard let middle: CGPoint = arc.point(atFraction: 0.5), let heading: CGVector = arc.tangent(atFraction: 0.5)
        else { return }
        var arrow: Path = Path()
        arrow.addLines([CGPoint(x: 10, y: 0), CGPoint(x: -7, y: 8), CGPoint(x: -7, y: -8)])
        let place: CGAffineTransform = CGAffineTransform(translationX: middle.x, y: middle.y)
        context.fill(arrow.applying(place.rotated(by: atan2(heading.dy, heading.dx))), with: .color(color))
    }
}
