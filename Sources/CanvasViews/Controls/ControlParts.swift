// Pieces that several controls are built from.

/// A control at the trailing edge with its label at the leading edge, or alone under `labelsHidden()`.
struct LabelledControl<Title: View, Control: View>: View {
    @Environment(\.controls) private var settings: ControlSettings
    let title: Title
    @ViewBuilder let control: Control

    var body: some View {
        HStack(spacing: 0) {
            if !settings.hidesLabels {
                VStack(alignment: .leading) { title }
                Spacer(minLength: 8)
            }
            control.opacity(settings.isEnabled ? 1 : 0.5)
        }
    }
}

/// The white knob of a switch or a slider.
struct Thumb: View {
    static let diameter: CGFloat = 27

    var body: some View {
        Circle()
            .fill(Color.white)
            .frame(width: Self.diameter, height: Self.diameter)
            .shadow(color: .black.opacity(0.12), radius: 0.5)
            .shadow(color: .black.opacity(0.15), radius: 4, y: 3)
    }
}

/// An arrowhead in the foreground style, `length` deep and twice as wide.
struct Chevron: View {
    let direction: Angle
    let length: CGFloat

    var body: some View {
        let corners: [CGPoint] = [.zero, CGPoint(x: length, y: length), CGPoint(x: 0, y: 2 * length)]
        let isUpright: Bool = direction == .zero
        Path { $0.addLines(corners) }
            .stroke(style: StrokeStyle(lineWidth: 1.6, lineCap: .round, lineJoin: .round))
            .frame(width: length, height: 2 * length)
            .rotationEffect(direction)
            .frame(width: isUpright ? length : 2 * length, height: isUpright ? 2 * length : length)
    }
}

/// The groove of a slider or a progress bar, tinted along its first `filled` points.
struct Track: View {
    let filled: CGFloat

    var body: some View {
        Capsule()
            .fill(Color(.systemFill))
            .overlay(alignment: .leading) { Capsule().fill(.tint).frame(width: filled) }
            .frame(height: 4)
    }
}

/// A ratio clamped to `0...1`, where NaN counts as 0.
func unitFraction<V: BinaryFloatingPoint>(_ part: V, of whole: V) -> CGFloat {
    part / whole > 0 ? CGFloat(min(part / whole, 1)) : 0
}
