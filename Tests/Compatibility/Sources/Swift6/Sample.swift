import CairoCanvas

/// A piece of SwiftUI code, named for the spellings that it exercises.
struct Sample {
    static let size: CGSize = CGSize(width: 160, height: 160)

    let name: String
    let content: () -> AnyView

    init<Content: View>(_ name: String, @ViewBuilder content: @escaping () -> Content) {
        self.name = name
        self.content = { AnyView(content()) }
    }

    init(_ name: String, path build: @escaping (inout Path) -> Void) {
        self.init(name) { Path(build).stroke(lineWidth: 3) }
    }

    init(_ name: String, canvas draw: @escaping (inout GraphicsContext) -> Void) {
        self.init(name) { Canvas { context, _ in draw(&context) } }
    }

    /// The picture at each of the first tenths of a second. The middle is tapped once.
    func frames(_ count: Int) throws -> [Bitmap] {
        let tap: Tap = Tap(at: 0.15, location: CGPoint(x: 80, y: 80))
        let timeline: Timeline = Timeline(
            size: Self.size, framesPerSecond: 10, duration: 1, taps: [tap], content: content)
        return try (0..<count).map { try timeline.bitmap(frame: $0) }
    }
}

/// The view that most modifiers are tried on. It has colour, detail and no symmetry, so that every effect shows.
struct Subject: View {
    var body: some View {
        LinearGradient(colors: [.red, .blue], startPoint: .topLeading, endPoint: .trailing)
            .frame(width: 60, height: 40)
    }
}

let box: CGRect = CGRect(x: 20, y: 30, width: 90, height: 60)
