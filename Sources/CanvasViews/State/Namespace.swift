/// A name that is unique to one view, for `matchedGeometryEffect`.
@propertyWrapper
public struct Namespace: InstalledProperty, Sendable {
    public struct ID: Hashable, Sendable {
        fileprivate let token: ObjectIdentifier?
    }

    private final class Token {}

    public private(set) var wrappedValue: ID = ID(token: nil)

    public init() {}

    mutating func install(slot: inout AnyObject?, node: ViewNode, environment: EnvironmentValues) {
        wrappedValue = ID(token: ObjectIdentifier(kept(in: &slot, make: Token.init)))
    }
}
