// No tap begins any of these, so the views that have them are drawn at rest.

public struct MagnificationGesture: Gesture {
    public init(minimumScaleDelta: CGFloat = 0.01) {}

    public var _tapResponse: _TapResponse<CGFloat>? { nil }
}

public struct MagnifyGesture: Gesture {
    public struct Value: Equatable, Sendable {
        public var magnification: CGFloat
        public var velocity: CGFloat
        public var startAnchor: UnitPoint
        public var startLocation: CGPoint
    }

    public init(minimumScaleDelta: CGFloat = 0.01) {}

    public var _tapResponse: _TapResponse<Value>? { nil }
}

public struct RotationGesture: Gesture {
    public init(minimumAngleDelta: Angle = .degrees(1)) {}

    public var _tapResponse: _TapResponse<Angle>? { nil }
}

public struct RotateGesture: Gesture {
    public struct Value: Equatable, Sendable {
        public var rotation: Angle
        public var velocity: Angle
        public var startAnchor: UnitPoint
        public var startLocation: CGPoint
    }

    public init(minimumAngleDelta: Angle = .degrees(1)) {}

    public var _tapResponse: _TapResponse<Value>? { nil }
}
