// Apple's views belong to the main actor, so a closure for the main queue may capture one. Ours belong to their render,
// which is where that closure runs. So within a view's own code, and nowhere else, the name `DispatchQueue` finds the
// properties below. Whatever the first pair does not offer falls through to the second, which is the real type.

// swift-format-ignore: AlwaysUseLowerCamelCase
extension View where _Dispatch == Void {
    /// Dispatch's type, with a main queue whose closures may capture this view.
    public var DispatchQueue: _ViewDispatch { _ViewDispatch() }
    /// The same, for initial values and nested types.
    public static var DispatchQueue: _ViewDispatch { _ViewDispatch() }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
extension View {
    /// Dispatch's type.
    @_disfavoredOverload public var DispatchQueue: Dispatch.DispatchQueue.Type { Dispatch.DispatchQueue.self }
    /// Dispatch's type.
    @_disfavoredOverload public static var DispatchQueue: Dispatch.DispatchQueue.Type { Dispatch.DispatchQueue.self }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
extension ViewModifier where _Dispatch == Void {
    /// Dispatch's type, with a main queue whose closures may capture this modifier.
    public var DispatchQueue: _ViewDispatch { _ViewDispatch() }
    /// The same, for initial values and nested types.
    public static var DispatchQueue: _ViewDispatch { _ViewDispatch() }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
extension ViewModifier {
    /// Dispatch's type.
    @_disfavoredOverload public var DispatchQueue: Dispatch.DispatchQueue.Type { Dispatch.DispatchQueue.self }
    /// Dispatch's type.
    @_disfavoredOverload public static var DispatchQueue: Dispatch.DispatchQueue.Type { Dispatch.DispatchQueue.self }
}

/// What `DispatchQueue` means in a view's code.
@_documentation(visibility: internal)
public struct _ViewDispatch: Sendable {
    /// The main queue, as a view uses it.
    public struct Main: Sendable {
        /// Runs `work` before the next frame.
        public func async(execute work: @escaping () -> Void) {
            let item: Transferred<() -> Void> = Transferred(value: work)
            DispatchQueue.main.async { item.value() }
        }

        /// Runs `work` on the virtual clock.
        public func asyncAfter(deadline: DispatchTime, execute work: @escaping () -> Void) {
            let item: Transferred<() -> Void> = Transferred(value: work)
            DispatchQueue.main.asyncAfter(deadline: deadline) { item.value() }
        }
    }

    /// The main queue.
    public var main: Main { Main() }

    /// Makes a queue, as Dispatch's initialiser does.
    public func callAsFunction(
        label: String, qos: DispatchQoS = .unspecified, attributes: DispatchQueue.Attributes = [],
        autoreleaseFrequency: DispatchQueue.AutoreleaseFrequency = .inherit, target: DispatchQueue? = nil
    ) -> DispatchQueue {
        DispatchQueue(
            label: label, qos: qos, attributes: attributes, autoreleaseFrequency: autoreleaseFrequency, target: target)
    }
}
