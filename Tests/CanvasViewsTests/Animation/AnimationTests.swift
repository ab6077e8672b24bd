import CanvasViews
import Testing

struct AnimationTests {
    private func ink(at time: Double = 0.5, @ViewBuilder of content: @escaping (Bool) -> some View) throws -> [Int] {
        try Stage { flipping(content) }.ink(at: time)
    }

    private func pixel(at time: Double = 0.5, @ViewBuilder of content: @escaping (Bool) -> some View) throws -> [Int] {
        try Stage { flipping(content) }.picture(at: time).rgb(50, 50)
    }

    private func square(_ side: CGFloat = 20) -> some View { Color.black.frame(width: side, height: side) }

    @Test func repeatsFromOnAppear() throws {
        let values: [Double] = try readings(at: [0, 1, 2.5, 1000.5]) { value in
            withAnimation(.linear(duration: 2).repeatForever()) { value.wrappedValue = 1 }
        }
        expectClose(values, [0, 0.5, 0.75, 0.25])
    }

    @Test func startsFromAPlainWriteJustBefore() throws {
        let values: [Double] = try readings(at: [0, 0.5]) { value in
            value.wrappedValue = 10
            withAnimation(.linear(duration: 1)) { value.wrappedValue += 10 }
        }
        expectClose(values, [10, 15])
    }

    @Test func interruptedCurvesAddUp() throws {
        let values: [Double] = try readings(at: [1.5, 3]) { value in
            withAnimation(.linear(duration: 2)) { value.wrappedValue = 8 }
            after(1) { withAnimation(.linear(duration: 2)) { value.wrappedValue = 0 } }
        }
        expectClose(values, [4, 0])
    }

    @Test func anInterruptingSpringKeepsTheVelocity() throws {
        let values: [Double] = try readings(at: [0.5, 0.5001]) { value in
            withAnimation(.linear(duration: 1)) { value.wrappedValue = 100 }
            after(0.5) { withAnimation(.smooth) { value.wrappedValue = 0 } }
        }
        expectClose(values, [50, 50.01], within: 1e-3)
    }

    @Test(arguments: [0, -1, Double.nan])
    func badDurationsJumpToTheEnd(duration: Double) throws {
        expectClose(
            try readings(at: [0]) { value in withAnimation(.linear(duration: duration)) { value.wrappedValue = 3 } },
            [3])
    }

    @Test(arguments: [10.0, 24, 60])
    func frameRateChangesNothing(rate: Double) throws {
        let times: [Double] = (0...Int(rate / 2)).map { Double($0) / rate }
        let values: [Double] = try readings(at: times) { value in
            after(0.13) {
                withAnimation(.linear(duration: 0.1)) {
                    value.wrappedValue = 1
                } completion: {
                    withAnimation(.linear(duration: 1)) { value.wrappedValue = 2 }
                }
            }
        }
        expectClose(values.suffix(1), [1.27])
    }

    @Test func withAnimationReturnsItsValueAndCompletesAtOnceOutsideARender() {
        var isComplete: Bool = false
        expectEqual(
            withAnimation(.bouncy) {
                7
            } completion: {
                isComplete = true
            }, 7)
        #expect(isComplete)
    }

    @Test func nestedModifiersGiveEachEffectItsOwnCurve() throws {
        let bounds: [Int] = try ink { flag in
            square().offset(x: flag ? 40 : 0).animation(.linear(duration: 2), value: flag)
                .offset(y: flag ? 40 : 0).animation(.linear(duration: 4), value: UUID())
                .offset(x: flag ? -60 : 0)
        }
        expectEqual(bounds, [20, 45, 20, 20])
    }

    @Test func anAnimationOfNilOrAnUnchangedValueDoesNotAnimate() throws {
        expectEqual(try ink { square().offset(x: $0 ? 20 : 0).animation(nil, value: $0) }, [60, 40, 20, 20])
        let stage: Stage = try Stage {
            Driven(0.0, script: { $0.wrappedValue = 20 }) { square().offset(x: $0).animation(.linear, value: 1) }
        }
        expectEqual(try stage.ink(), [60, 40, 20, 20])
    }

    @Test func theOlderModifierAnimatesChangesThatBeginInsideIt() throws {
        let values: [Double] = try readings(at: [0.25]) { (log: Log<Double>) in
            Driven(0.0, script: { $0.wrappedValue = 8 }) { Meter($0, log) }.animation(.linear(duration: 1))
        }
        expectClose(values, [2])
    }

    @Test func siblingsAndAncestorsKeepTheirOwnAnimations() throws {
        let log: Log<Double> = Log()
        let stage: Stage = try Stage {
            flipping { (flag: Bool) in
                ForEach([2.0, 4], id: \.self) { (duration: Double) in
                    Driven(0.0, script: { x in withAnimation(.linear(duration: duration)) { x.wrappedValue = 1 } }) {
                        Meter($0, log)
                        Meter(flag ? 1 : 0, log)
                    }
                }
            }
        }
        try stage.picture(at: 0.5)
        expectClose(log.entries, [0.25, 0.5, 0.125, 0.5])
    }

    @Test func framesInterpolateBetweenLayouts() throws {
        expectEqual(try ink { square($0 ? 60 : 20) }, [30, 30, 40, 40])
        expectEqual(
            try ink { square().frame(maxWidth: .infinity, alignment: $0 ? .trailing : .leading) }, [40, 40, 20, 20])
        expectEqual(
            try ink { flag in GeometryReader { square($0.size.width / 2) }.frame(width: flag ? 80 : 40, height: 40) },
            [20, 30, 30, 30])
        let switching: [Int] = try ink { flag in
            (flag ? AnyLayout(VStackLayout(spacing: 0)) : AnyLayout(HStackLayout(spacing: 0))) {
                ForEach(0..<2) { _ in square() }
            }
        }
        expectEqual(switching, [35, 35, 30, 30])
    }

    @Test func aFrameGrowsAboutItsCentreWhenItsParentIsNotAnimated() throws {
        let stage: Stage = try Stage {
            Driven(20.0, script: { $0.wrappedValue = 60 }) {
                square($0).animation(.linear(duration: 1), value: $0).padding()
            }
        }
        expectEqual(try stage.ink(at: 0.5), [30, 30, 40, 40])
    }

    @Test func effectsAndStrokesInterpolate() throws {
        expectEqual(try ink { square().scaleEffect($0 ? 3 : 1) }, [30, 30, 40, 40])
        expectEqual(try ink { square().offset(x: 30).rotationEffect(.degrees($0 ? 180 : 0)) }, [40, 70, 20, 20])
        expectEqual(try ink { square().shadow(radius: 0, x: $0 ? 40 : 0) }, [40, 40, 40, 20])
        expectEqual(
            try ink { Rectangle().stroke(.black, lineWidth: $0 ? 30 : 10).frame(width: 40, height: 40) },
            [20, 20, 60, 60])
        expectEqual(
            try ink { Rectangle().trim(to: $0 ? 0.25 : 0).stroke(lineWidth: 2).frame(width: 40, height: 40) },
            [30, 29, 20, 2])
        expectEqual(try ink { square().clipShape(Rectangle().inset(by: $0 ? 10 : 0)) }, [45, 45, 10, 10])
        expectEqual(try ink { Path(CGRect(x: 0, y: 0, width: $0 ? 50 : 10, height: 5)) }, [0, 0, 50, 5])
        expectColor(try pixel { Color.black.opacity(1).padding(0).opacity($0 ? 0 : 1) }, [128, 128, 128])
        expectColor(try pixel { Color.black.brightness($0 ? 0.4 : 0) }, [51, 51, 51])
    }

    @Test func coloursInterpolateInOklab() throws {
        func color(_ flag: Bool) -> Color {
            flag ? Color(red: 0, green: 128 / 255, blue: 128 / 255) : Color(red: 1, green: 1, blue: 0)
        }
        func gradient(_ flag: Bool, stops: Int) -> Gradient {
            Gradient(colors: Array(repeating: color(flag), count: stops))
        }
        expectColor(try pixel { color($0) }, [146, 192, 111])
        expectColor(try pixel { Circle().foregroundStyle(color($0)) }, [146, 192, 111])
        expectColor(try pixel { Circle().fill(gradient($0, stops: 2)) }, [146, 192, 111])
        expectColor(try pixel { Circle().fill(gradient($0, stops: $0 ? 3 : 2)) }, [128, 192, 64])
    }

    @Test func resolvedColoursAnimateWithoutViews() {
        let (start, end): (Color.Resolved, Color.Resolved) = (
            Color.Resolved(red: 1, green: 1, blue: 0), Color.Resolved(red: 0, green: 128 / 255, blue: 128 / 255)
        )
        let middle: Color.Resolved = Animation.linear(duration: 2).value(from: start, to: end, at: 1)
        expectColor([middle.red, middle.green, middle.blue].map { Int($0 * 255) }, [146, 192, 111])
    }

    private struct Stepped: View, Animatable {
        var animatableData: Double

        var body: some View { Color.black.frame(width: 10 * animatableData.rounded(.down), height: 10) }
    }

    private struct Shake: GeometryEffect {
        var animatableData: Double

        func effectValue(size: CGSize) -> ProjectionTransform {
            ProjectionTransform(CGAffineTransform(translationX: size.width * sin(animatableData * .pi), y: 0))
        }
    }

    @Test func animatableViewsAndEffectsSeeEachValue() throws {
        expectEqual(try ink { Stepped(animatableData: $0 ? 5 : 0) }, [40, 45, 20, 10])
        expectEqual(try ink(at: 2) { Stepped(animatableData: $0 ? 6 : 0) }, [20, 45, 60, 10])
        expectEqual(try ink { square().modifier(Shake(animatableData: $0 ? 1 : 0)) }, [60, 40, 20, 20])
    }

    @Test func insertedAndRemovedViewsFade() throws {
        expectColor(try pixel(at: 0.25) { if $0 { square() } }, [191, 191, 191])
        expectColor(try pixel(at: 0.25) { if !$0 { square() } }, [64, 64, 64])
        expectEqual(try ink(at: 1) { if !$0 { square() } }, [])
        expectEqual(try ink { if !$0 { square().transition(.identity) } }, [])
    }

    @Test func standardTransitions() throws {
        expectEqual(try ink { if $0 { square().transition(.scale).padding(10).border(.black) } }, [40, 40, 20, 20])
        expectEqual(try ink { if $0 { square().transition(.move(edge: .top)) } }, [40, 30, 20, 20])
        expectEqual(try ink { if $0 { square().transition(.slide) } }, [30, 40, 20, 20])
        expectEqual(try ink { if !$0 { square().transition(.slide) } }, [50, 40, 20, 20])
        expectEqual(try ink { square().id($0).transition(.push(from: .bottom)) }, [40, 30, 20, 40])
        expectEqual(
            try ink { if $0 { square().transition(.offset(x: 20).combined(with: .offset(y: 40))) } }, [50, 60, 20, 20])
    }

    @Test func aTransitionMayBringItsOwnAnimation() throws {
        let stage: Stage = try Stage {
            Driven(true, script: { $0.wrappedValue = false }) {
                if $0 {
                    square().transition(
                        .modifier(active: Shake(animatableData: 1), identity: Shake(animatableData: 0)).animation(
                            .linear(duration: 2)))
                }
            }
        }
        expectEqual(try stage.ink(at: 1), [60, 40, 20, 20])
        expectEqual(try stage.ink(at: 2), [])
    }

    @Test func aRemovedViewLeavesTheLayoutAtOnce() throws {
        let bounds: [Int] = try ink { flag in
            HStack(spacing: 0) {
                square()
                if !flag { Color.clear.frame(width: 40, height: 20) }
            }
        }
        expectEqual(bounds, [30, 40, 20, 20])
    }

    private struct Hero: View {
        let isLarge: Bool
        @Namespace private var space: Namespace.ID

        var body: some View {
            if isLarge {
                Color.black.matchedGeometryEffect(id: 1, in: space).frame(width: 40, height: 40).position(x: 70, y: 70)
            } else {
                Color.black.matchedGeometryEffect(id: 1, in: space).frame(width: 20, height: 20).position(x: 20, y: 20)
            }
        }
    }

    @Test func matchedViewsShareOneMovingFrame() throws {
        expectEqual(try ink { Hero(isLarge: $0) }, [30, 30, 30, 30])
    }

    @Test func phasesCycleOrRunOnceOnATrigger() throws {
        let cycling: [Double] = try readings(at: [0, 0.5, 1.5, 2.5, 3.5]) { (log: Log<Double>) in
            PhaseAnimator([0.0, 10, 30]) {
                Meter($0, log)
            } animation: { _ in
                .linear(duration: 1)
            }
        }
        expectClose(cycling, [0, 5, 20, 15, 5])
        let triggered: [Double] = try readings(at: [0.5, 1.5, 2.5, 3.5]) { (log: Log<Double>) in
            Driven(0, script: { n in after(1) { n.wrappedValue = 1 } }) { (n: Int) in
                Color.clear.phaseAnimator([0.0, 10], trigger: n) {
                    $0.overlay(Meter($1, log))
                } animation: { _ in
                    .linear(duration: 1)
                }
            }
        }
        expectClose(triggered, [0, 5, 5, 0])
    }

    @Test func keyframesRepeatOrRestartFromWhereTheyAre() throws {
        let repeating: [Double] = try readings(at: [0.5, 2.5]) { (log: Log<Double>) in
            KeyframeAnimator(initialValue: 0.0) {
                Meter($0, log)
            } keyframes: { _ in
                LinearKeyframe(8.0, duration: 2)
            }
        }
        expectClose(repeating, [2, 2])
        let script: (Binding<Int>) -> Void = { n in for time in [1.0, 2] { after(time) { n.wrappedValue += 1 } } }
        let triggered: [Double] = try readings(at: [0.5, 1.5, 3, 9]) { (log: Log<Double>) in
            Driven(0, script: script) { (n: Int) in
                Color.clear.keyframeAnimator(initialValue: 0.0, trigger: n) {
                    Meter($1, log)
                } keyframes: { _ in
                    LinearKeyframe(8.0, duration: 2)
                }
            }
        }
        expectClose(triggered, [0, 2, 6, 8])
    }
}
