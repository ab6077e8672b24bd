/// A part of a picture, described by its `body`.
///
/// Unlike Apple's, this protocol is not bound to the main actor, so views render on any thread.
public protocol View {
    associatedtype Body: View

    @ViewBuilder var body: Body { get }
}

extension Never: View {
    public var body: Never { preconditionFailure("Never has no body") }
}

/// A view that draws nothing and takes no place in a layout.
public struct EmptyView: View, Sendable {
    public init() {}

    public var body: Never { preconditionFailure("EmptyView has no body") }
}
