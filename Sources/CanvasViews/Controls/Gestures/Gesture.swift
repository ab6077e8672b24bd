/// A touch that a view responds to.
///
/// A timeline's only touches are taps. They reach tap gestures, and drags whose minimum distance is 0. Other gestures
/// never begin, so their views are drawn at rest.
public protocol Gesture<Value> {
    associatedtype Value

    /// How the gesture answers a tap, or nil if it takes more than a tap. Only the library implements this.
    var _tapResponse: _TapResponse<Value>? { get }
}

/// How a gesture answers a tap.
@_documentation(visibility: internal)
public struct _TapResponse<Value> {
    var count: Int = 1
    var space: CoordinateSpace = .local

    /// Runs the gesture's callbacks for a touch, and returns its value.
    var change: (CGPoint) -> Value
    var end: (Value) -> Void = { _ in }
}

/// A gesture of any type, such as one with callbacks.
public struct AnyGesture<Value>: Gesture {
    public private(set) var _tapResponse: _TapResponse<Value>?

    public init(_ gesture: some Gesture<Value>) { _tapResponse = gesture._tapResponse }

    init(response: _TapResponse<Value>?) { _tapResponse = response }
}

extension Gesture {
    public func onChanged(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> {
        guard var response: _TapResponse<Value> = _tapResponse else { return AnyGesture(self) }
        response.change = { [change = response.change] (location: CGPoint) in
            let value: Value = change(location)
            action(value)
            return value
        }
        return AnyGesture(response: response)
    }

    public func onEnded(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> {
        guard var response: _TapResponse<Value> = _tapResponse else { return AnyGesture(self) }
        response.end = { [end = response.end] (value: Value) in
            end(value)
            action(value)
        }
        return AnyGesture(response: response)
    }

    /// The state returns to its initial value when the touch ends, which is before the next frame.
    public func updating<State>(
        _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
    ) -> AnyGesture<Value> {
        onChanged { (value: Value) in
            var (transient, transaction): (State, Transaction) = (state.wrappedValue, Transaction())
            body(value, &transient, &transaction)
        }
    }
}

/// A value that a gesture changes only while it lasts. No gesture lasts into a frame, so it keeps its initial value.
@propertyWrapper
public struct GestureState<Value>: DynamicProperty {
    public let wrappedValue: Value

    public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
    public init(initialValue: Value) { wrappedValue = initialValue }
    public init() where Value: ExpressibleByNilLiteral { wrappedValue = nil }

    public var projectedValue: GestureState<Value> { self }
}

extension View {
    public func gesture<G: Gesture>(_ gesture: G?, including mask: GestureMask = .all) -> some View {
        modifier(GestureModifier(response: gesture?._tapResponse, precedence: .yields, mask: mask))
    }

    public func simultaneousGesture<G: Gesture>(_ gesture: G?, including mask: GestureMask = .all) -> some View {
        modifier(GestureModifier(response: gesture?._tapResponse, precedence: .shares, mask: mask))
    }

    public func highPriorityGesture<G: Gesture>(_ gesture: G?, including mask: GestureMask = .all) -> some View {
        modifier(GestureModifier(response: gesture?._tapResponse, precedence: .overrides, mask: mask))
    }

    public func gesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
        self.gesture(gesture, including: isEnabled ? .all : .subviews)
    }

    public func simultaneousGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
        self.simultaneousGesture(gesture, including: isEnabled ? .all : .subviews)
    }

    public func highPriorityGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
        self.highPriorityGesture(gesture, including: isEnabled ? .all : .subviews)
    }

    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
        onPressingChanged: ((Bool) -> Void)? = nil
    ) -> some View {
        gesture(LongPressGesture(minimumDuration: minimumDuration).onEnded { _ in action() })
    }

    @_disfavoredOverload
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
        perform action: @escaping () -> Void
    ) -> some View {
        onLongPressGesture(minimumDuration: minimumDuration, perform: action, onPressingChanged: pressing)
    }
}

/// Whether a gesture is added, and whether those within the view still answer.
public struct GestureMask: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let none: GestureMask = []
    public static let gesture: GestureMask = GestureMask(rawValue: 1)
    public static let subviews: GestureMask = GestureMask(rawValue: 2)
    public static let all: GestureMask = [.gesture, .subviews]
}

private struct GestureModifier<Value>: ViewModifier {
    let response: _TapResponse<Value>?
    let precedence: TapPrecedence
    let mask: GestureMask

    func body(content: Content) -> some View {
        let live: _TapResponse<Value>? = mask.contains(.gesture) ? response : nil
        // There is no branch here, so the content keeps its state when the gesture comes and goes.
        content.hitTesting { [mask] (element: WrapperElement, point: CGPoint, taps: Int) in
            element.child.hitTest(point, count: taps).map { mask.contains(.subviews) ? $0 : Hit() }
        }
        .onTap(
            count: live?.count ?? 1, coordinateSpace: live?.space ?? .local,
            precedence: live == nil ? .shares : precedence
        ) {
            if let live { live.end(live.change($0)) }
        }
    }
}
