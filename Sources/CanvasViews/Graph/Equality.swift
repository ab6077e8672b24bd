/// Whether two values are known to be the same: by `==` where there is one, and otherwise by their bits.
func areKnownEqual<T>(_ first: T, _ second: T) -> Bool {
    areEqual(first, second) ?? FieldPlan.of(T.self).areIdentical(first, second)
}

/// The result of `==`, or nil if the type has none. Casting the type, and not the values, saves boxing them.
func areEqual<T>(_ first: T, _ second: T) -> Bool? {
    guard let type = T.self as? any Equatable.Type else { return nil }
    return withUnsafePointer(to: first) { first in withUnsafePointer(to: second) { type.areEqual(at: first, $0) } }
}

extension Equatable {
    fileprivate static func areEqual(at first: UnsafeRawPointer, _ second: UnsafeRawPointer) -> Bool {
        first.assumingMemoryBound(to: Self.self).pointee == second.assumingMemoryBound(to: Self.self).pointee
    }
}
