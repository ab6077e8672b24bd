public struct TapGesture: Gesture {
    public var count: Int

    public init(count: Int = 1) { self.count = count }

    public var _tapResponse: _TapResponse<Void>? { _TapResponse(count: count, change: { _ in }) }
}

public struct SpatialTapGesture: Gesture {
    public struct Value: Equatable, Sendable {
        public var location: CGPoint
    }

    public var count: Int
    public var coordinateSpace: CoordinateSpace

    public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {
        self.count = count
        self.coordinateSpace = coordinateSpace
    }

    public var _tapResponse: _TapResponse<Value>? {
        _TapResponse(count: count, space: coordinateSpace, change: Value.init)
    }
}

/// A press. A tap takes no time, so it completes only a press whose minimum duration is 0.
public struct LongPressGesture: Gesture {
    public var minimumDuration: Double
    public var maximumDistance: CGFloat

    public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {
        self.minimumDuration = minimumDuration
        self.maximumDistance = maximumDistance
    }

    public var _tapResponse: _TapResponse<Bool>? { minimumDuration > 0 ? nil : _TapResponse(change: { _ in true }) }
}
