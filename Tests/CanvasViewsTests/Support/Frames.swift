import CanvasViews
import Testing

private struct FramesKey: PreferenceKey {
    static let defaultValue: [CGRect] = []

    static func reduce(value: inout [CGRect], nextValue: () -> [CGRect]) { value += nextValue() }
}

extension View {
    /// Reports this view's frame to `frames(of:)`.
    var probed: some View {
        overlay { GeometryReader { Color.clear.preference(key: FramesKey.self, value: [$0.frame(in: .global)]) } }
    }
}

/// A probed view of a fixed size.
func box(_ width: CGFloat, _ height: CGFloat) -> some View { Color.black.frame(width: width, height: height).probed }

/// A probed view that takes whatever it is offered.
var filler: some View { Color.black.probed }

/// The frames of the probed views, inner ones first, on a page of 200 by 100.
func frames(@ViewBuilder of content: () -> some View) throws -> [CGRect] {
    let log: Log<[CGRect]> = Log()
    try Stage(200, 100) {
        ZStack(content: content).frame(width: 200, height: 100).onPreferenceChange(FramesKey.self, perform: log.add)
    }
    .picture()
    return log.entries.last ?? []
}

/// Checks the x, y, width and height of each probed view on a page of 200 by 100.
func expectFrames(
    _ expected: [Double]..., sourceLocation: SourceLocation = #_sourceLocation, @ViewBuilder of content: () -> some View
) throws {
    let log: Log<[CGRect]> = Log()
    try Stage(200, 100) { VStack(content: content).onPreferenceChange(FramesKey.self, perform: log.add) }.picture()
    let actual: [CGFloat] = (log.entries.last ?? []).flatMap { [$0.minX, $0.minY, $0.width, $0.height] }
    expectClose(actual.map(\.native), expected.flatMap { $0 }, sourceLocation: sourceLocation)
}
