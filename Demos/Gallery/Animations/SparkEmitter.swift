import CairoCanvas

/// Sparks are held in state, and age by the timeline's date.
struct SparkEmitter: View {
    private struct Spark {
        let birth: Date
        let velocity: CGVector
        let hue: Double
    }

    private static let lifetime: TimeInterval = 1.3

    @State private var sparks: [Spark] = []
    @State private var random: SeededGenerator = SeededGenerator(seed: 7)

    var body: some View {
        TimelineView(.animation) { timeline in
            Canvas { context, size in
                context.blendMode = .screen
                for spark: Spark in sparks {
                    let age: CGFloat = timeline.date.timeIntervalSince(spark.birth)
                    let x: CGFloat = size.width / 2 + spark.velocity.dx * age
                    let y: CGFloat = size.height - 24 + (spark.velocity.dy + 230 * age) * age
                    context.opacity = 1 - pow(age / Self.lifetime, 3)
                    context.fill(
                        Path(ellipseIn: CGRect(x: x - 3, y: y - 3, width: 6, height: 6)),
                        with: .color(Color(hue: spark.hue, saturation: 0.75, brightness: 1)))
                }
            }
            .onChange(of: timeline.date) { previous, now in emit(from: previous, to: now) }
        }
        .background(Color(red: 0.07, green: 0.06, blue: 0.16))
        .frame(width: 208, height: 208)
        .clipShape(.rect(cornerRadius: 20))
    }

    private func emit(from start: Date, to end: Date) {
        sparks.removeAll { end.timeIntervalSince($0.birth) > Self.lifetime }
        for delay: TimeInterval in stride(from: 0, to: end.timeIntervalSince(start), by: 1 / 240) {
            let velocity: CGVector = CGVector(
                dx: Double.random(in: -70...70, using: &random), dy: .random(in: -390...(-270), using: &random))
            sparks.append(Spark(birth: start + delay, velocity: velocity, hue: .random(in: 0...0.14, using: &random)))
        }
    }
}
