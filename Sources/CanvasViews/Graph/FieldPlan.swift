import CanvasGraphics
@_spi(Reflection) import Swift

/// Where a type keeps the fields that matter to the graph. `Mirror` cannot write fields, so this works by offset.
final class FieldPlan: @unchecked Sendable {  // Nothing changes after the initialiser.
    struct Member<Kind> {
        let offset: Int
        let type: Kind
    }

    /// The dynamic properties, each after those that it contains.
    private(set) var properties: [Member<any DynamicProperty.Type>] = []
    /// For each of `properties`, its type if it is one that the graph installs.
    private(set) var installers: [(any InstalledProperty.Type)?] = []
    /// The members of a tuple of views.
    private(set) var views: [Member<any View.Type>] = []
    /// The type, if it has numbers to animate.
    private(set) var animatable: (any Animatable.Type)?
    private(set) var readsEnvironment: Bool = false
    /// The bytes that say whether two values are the same view: no padding, and no initial values of state.
    private var significantBytes: [Range<Int>] = []

    private static let plans: Guarded<[ObjectIdentifier: FieldPlan]> = Guarded([:])

    static func of(_ type: Any.Type) -> FieldPlan {
        plans.withLock { (plans: inout [ObjectIdentifier: FieldPlan]) in
            if let known: FieldPlan = plans[ObjectIdentifier(type)] { return known }
            let plan: FieldPlan = FieldPlan(type)
            plans[ObjectIdentifier(type)] = plan
            return plan
        }
    }

    private init(_ type: Any.Type) {
        findProperties(in: type, at: 0)
        findSignificantBytes(in: type, at: 0)
        installers = properties.map { $0.type as? any InstalledProperty.Type }
        readsEnvironment = installers.contains { $0?.readsEnvironment == true }
        let members: [Member<Any.Type>] =
            type is any View.Type ? [Member(offset: 0, type: type)] : Self.fields(of: type)
        views = members.compactMap { (member: Member<Any.Type>) in
            (member.type as? any View.Type).map { Member(offset: member.offset, type: $0) }
        }
        if let type = type as? any Animatable.Type, type.hasAnimatableData { animatable = type }
    }

    /// Whether two values of the type are bit for bit the same. Equal values may still be reported as different.
    func areIdentical<T>(_ first: T, _ second: T) -> Bool {
        withUnsafeBytes(of: first) { (first: UnsafeRawBufferPointer) in
            withUnsafeBytes(of: second) { (second: UnsafeRawBufferPointer) in
                significantBytes.allSatisfy {
                    $0.isEmpty
                        || memcmp(first.baseAddress! + $0.lowerBound, second.baseAddress! + $0.lowerBound, $0.count)
                            == 0
                }
            }
        }
    }

    private func findProperties(in type: Any.Type, at base: Int) {
        for field: Member<Any.Type> in Self.fields(of: type) {
            guard let property = field.type as? any DynamicProperty.Type else { continue }
            if !(property is any InstalledProperty.Type) { findProperties(in: property, at: base + field.offset) }
            properties.append(Member(offset: base + field.offset, type: property))
        }
    }

    private func findSignificantBytes(in type: Any.Type, at base: Int) {
        func size<T>(of type: T.Type) -> Int { MemoryLayout<T>.size }
        if let property = type as? any InstalledProperty.Type, !property.isCompared { return }
        let fields: [Member<Any.Type>] = Self.fields(of: type)
        if fields.isEmpty { significantBytes.append(base..<base + size(of: type)) }
        for field: Member<Any.Type> in fields { findSignificantBytes(in: field.type, at: base + field.offset) }
    }

    /// The fields of a struct or tuple, and none for any other type.
    static func fields(of type: Any.Type) -> [Member<Any.Type>] {
        guard isStructOrTuple(type) else { return [] }
        var fields: [Member<Any.Type>] = []
        _forEachField(of: type) { _, offset, type, _ in
            fields.append(Member(offset: offset, type: type))
            return true
        }
        return fields
    }

    /// Asking an existential type for its fields crashes, and only a field's kind is on offer. So this makes it one.
    private static func isStructOrTuple<T>(_ type: T.Type) -> Bool {
        _forEachField(of: CollectionOfOne<T>.self) { _, _, _, kind in kind == .struct || kind == .tuple }
    }
}

extension Animatable {
    static var hasAnimatableData: Bool { MemoryLayout<AnimatableData>.size > 0 }
}
