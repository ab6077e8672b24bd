import CanvasViews

/// A shape that reports the value that it is drawn with.
struct Meter: Shape {
    var animatableData: Double
    let log: Log<Double>

    init(_ value: Double, _ log: Log<Double>) {
        animatableData = value
        self.log = log
    }

    func path(in rect: CGRect) -> Path {
        log.add(animatableData)
        return Path()
    }
}

/// A view with one value of state, and a script that `onAppear` runs on it.
struct Driven<Value, Content: View>: View {
    @State private var value: Value
    private let script: (Binding<Value>) -> Void
    private let content: (Value) -> Content

    init(_ value: Value, script: @escaping (Binding<Value>) -> Void, @ViewBuilder content: @escaping (Value) -> Content)
    {
        _value = State(initialValue: value)
        self.script = script
        self.content = content
    }

    var body: some View { content(value).onAppear { script($value) } }
}

/// A view whose flag turns true as it appears, over one second at a steady rate.
func flipping(@ViewBuilder _ content: @escaping (Bool) -> some View) -> some View {
    Driven(
        false, script: { flag in withAnimation(.linear(duration: 1)) { flag.wrappedValue = true } }, content: content)
}

func after(_ seconds: Double, _ work: @escaping () -> Void) {
    EmptyView().DispatchQueue.main.asyncAfter(deadline: .now() + seconds, execute: work)
}

/// What the view's meter shows at each time.
func readings(at times: [Double], taps: [Tap] = [], @ViewBuilder of content: (Log<Double>) -> some View) throws
    -> [Double]
{
    let log: Log<Double> = Log()
    let stage: Stage = try Stage(20, 20, taps: taps) { content(log) }
    return try times.map { (time: Double) in
        try stage.picture(at: time)
        return log.entries.last ?? .nan
    }
}

/// What a meter shows at each time, when `script` changes its value from zero.
func readings(at times: [Double], script: @escaping (Binding<Double>) -> Void) throws -> [Double] {
    try readings(at: times) { (log: Log<Double>) in Driven(0.0, script: script) { Meter($0, log) } }
}
