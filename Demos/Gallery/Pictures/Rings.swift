import CairoCanvas

struct ColorWheel: View {
    private let hues: [Color] = (0...12).map { Color(hue: Double($0) / 12, saturation: 0.85, brightness: 1) }

    var body: some View {
        Circle()
            .strokeBorder(AngularGradient(colors: hues, center: .center), lineWidth: 44)
            .frame(width: 190, height: 190)
    }
}

struct DashedRing: View {
    var body: some View {
        ZStack {
            ring(diameter: 190, width: 18, dashes: 60, duty: 0.4, cap: .butt).foregroundStyle(.teal)
            ring(diameter: 134, width: 10, dashes: 8, duty: 0.62, cap: .round).foregroundStyle(.blue)
            ring(diameter: 90, width: 9, dashes: 14, duty: 0, cap: .round).foregroundStyle(.indigo)
        }
    }

    /// A whole number of dashes fits the circle, so no seam shows.
    private func ring(diameter: CGFloat, width: CGFloat, dashes: CGFloat, duty: CGFloat, cap: CGLineCap) -> some View {
        let period: CGFloat = .pi * (diameter - width) / dashes
        return Circle()
            .strokeBorder(
                style: StrokeStyle(lineWidth: width, lineCap: cap, dash: [period * duty, period * (1 - duty)])
            )
            .frame(width: diameter, height: diameter)
    }
}

/// Its line and its label keep their proportions at any size.
struct ProgressRing: View {
    var progress: Double

    var body: some View {
        GeometryReader { geometry in
            let side: CGFloat = min(geometry.size.width, geometry.size.height)
            ZStack {
                Circle().stroke(Color.green.opacity(0.18), lineWidth: side / 8)
                Circle()
                    .trim(from: 0, to: progress)
                    .stroke(Color.green.gradient, style: StrokeStyle(lineWidth: side / 8, lineCap: .round))
                    .rotationEffect(.degrees(-90))
                Text(progress, format: .percent).font(.system(size: side / 4.6, weight: .bold))
            }
            .padding(side / 16)
        }
    }
}

struct ProgressRings: View {
    var body: some View {
        HStack(alignment: .bottom, spacing: 0) {
            ProgressRing(progress: 0.72).frame(width: 156, height: 156)
            ProgressRing(progress: 0.3).frame(width: 60, height: 60)
        }
    }
}
