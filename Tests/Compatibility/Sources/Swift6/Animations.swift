import CairoCanvas

/// Flips a flag when it appears, inside `withAnimation` if it has an animation.
private struct Flip<Content: View>: View {
    var animation: Animation?
    @ViewBuilder var content: (Bool) -> Content
    @State private var isOn = false

    var body: some View {
        ZStack { content(isOn) }
            .onAppear {
                if let animation { withAnimation(animation) { isOn = true } } else { isOn = true }
            }
    }
}

private func curve(_ name: String, _ animation: Animation) -> Sample {
    Sample(name) { Flip(animation: animation) { Subject().offset(x: $0 ? 50 : 0) } }
}

private func clock(_ name: String, _ schedule: some TimelineSchedule) -> Sample {
    Sample(name) {
        let start = Date()
        TimelineView(schedule) { timeline in
            Canvas { context, _ in
                context.fill(
                    Path(box.offsetBy(dx: 50 * timeline.date.timeIntervalSince(start), dy: 0)), with: .color(.red))
            }
        }
    }
}

private struct Matched: View {
    @Namespace private var namespace

    var body: some View {
        Flip(animation: .linear(duration: 1)) { isOn in
            if isOn {
                Circle().matchedGeometryEffect(id: "dot", in: namespace).frame(width: 90)
            } else {
                Circle().matchedGeometryEffect(id: "dot", in: namespace).frame(width: 20)
            }
        }
    }
}

private final class Tally {
    var count = 0.0
}

private struct Stepping: View {
    @State private var steps = 0.0
    @State private var tally = Tally()

    var body: some View {
        TimelineView(.animation) { timeline in
            Canvas { context, _ in
                tally.count += 1
                context.fill(Path(box.offsetBy(dx: steps, dy: tally.count)), with: .color(.red))
            }
            .onChange(of: timeline.date) { _ in steps += 2 }
        }
    }
}

var animationSamples: [Sample] {
    [
        curve("withAnimation, linear, repeatForever", .linear(duration: 0.4).repeatForever(autoreverses: false)),
        curve("easeInOut, delay", Animation.easeInOut(duration: 1).delay(0.1)),
        curve("easeIn, speed", .easeIn.speed(0.5)),
        curve("easeOut, repeatCount", .easeOut.repeatCount(3, autoreverses: true)),
        curve("spring()", .spring()),
        curve("spring(response:)", .spring(response: 0.6, dampingFraction: 0.5, blendDuration: 0)),
        curve("interpolatingSpring", .interpolatingSpring(stiffness: 100, damping: 8)),
        curve("bouncy", .bouncy),
        curve("smooth", .smooth(duration: 1)),
        curve("snappy", .snappy),
        Sample("animation(_:value:)") { Flip { Subject().scaleEffect($0 ? 2 : 1).animation(.default, value: $0) } },
        Sample("animation(_:)") { Flip { Subject().opacity($0 ? 0 : 1).animation(.linear(duration: 1)) } },
        Sample("animatableData, AnimatablePair") {
            Flip(animation: .default) { Triangle(lean: $0 ? 40 : 0, drop: $0 ? 40 : 0) }
        },
        Sample("transition") {
            Flip(animation: .default) { if $0 { Subject().transition(.scale.combined(with: .opacity)) } }
        },
        Sample("matchedGeometryEffect") { Matched() },
        Sample("keyframeAnimator") {
            Subject().keyframeAnimator(initialValue: 0.0, repeating: true) { content, angle in
                content.rotationEffect(.degrees(angle))
            } keyframes: { _ in
                CubicKeyframe(90, duration: 0.4)
                SpringKeyframe(0, duration: 0.4)
            }
        },
        clock("TimelineView(.animation)", .animation),
        clock("minimumInterval, paused", .animation(minimumInterval: 0.05, paused: false)),
        Sample("onChange with one argument") { Stepping() },
    ]
}
