/// A tap that a timeline delivers to its view.
public struct Tap: Hashable, Sendable {
    /// Seconds from the start of the timeline.
    public var time: Double
    /// Points from the top left corner of the frame.
    public var location: CGPoint

    /// A tap at `time` seconds and at `location` in the frame.
    public init(at time: Double, location: CGPoint) {
        self.time = time
        self.location = location
    }
}

/// Counts taps that follow each other closely enough, in time and place, to make a double or triple tap.
struct TapCounter {
    private static let longestPause: Double = 0.35
    private static let greatestDistance: CGFloat = 44

    private var last: (tap: Tap, count: Int)?

    mutating func count(_ tap: Tap) -> Int {
        var count: Int = 1
        if let last, tap.time - last.tap.time <= Self.longestPause {
            let offset: CGPoint = tap.location.relative(to: last.tap.location)
            if hypot(offset.x, offset.y) <= Self.greatestDistance { count += last.count }
        }
        last = (tap, count)
        return count
    }
}

/// The frontmost view at a point. It takes the tap even if nothing responds.
struct Hit {
    var action: (() -> Void)?
    /// Those of simultaneous gestures, which run whichever other gesture takes the tap.
    var sharedActions: [() -> Void] = []

    func perform() {
        action?()
        for action: () -> Void in sharedActions { action() }
    }
}

/// What a gesture does about one inside its view that wants the same tap.
enum TapPrecedence {
    case yields, shares, overrides
}
