/// A value that views report to the views around them.
public protocol PreferenceKey {
    associatedtype Value

    static var defaultValue: Value { get }

    static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
    public static var defaultValue: Value { nil }
}

extension View {
    public func preference<K: PreferenceKey>(key: K.Type = K.self, value: K.Value) -> some View {
        modifier(PreferenceModifier<K> { current, _ in current = value })
    }

    public func transformPreference<K: PreferenceKey>(
        _ key: K.Type = K.self, _ callback: @escaping (inout K.Value) -> Void
    ) -> some View {
        modifier(PreferenceModifier<K> { current, _ in callback(&current) })
    }

    public func anchorPreference<A, K: PreferenceKey>(
        key: K.Type = K.self, value: Anchor<A>.Source, transform: @escaping (Anchor<A>) -> K.Value
    ) -> some View {
        transformAnchorPreference(key: key, value: value) { $0 = transform($1) }
    }

    public func transformAnchorPreference<A, K: PreferenceKey>(
        key: K.Type = K.self, value: Anchor<A>.Source, transform: @escaping (inout K.Value, Anchor<A>) -> Void
    ) -> some View {
        modifier(
            PreferenceModifier<K> { (current: inout K.Value, element: Element?) in
                if let element { transform(&current, value.anchor(in: element)) }
            })
    }

    public func onPreferenceChange<K: PreferenceKey>(
        _ key: K.Type = K.self, perform action: @escaping (K.Value) -> Void
    )
        -> some View where K.Value: Equatable
    {
        modifier(LayoutWatcher<K.Value>(read: { .some($0.preference(key) ?? K.defaultValue) }, action: { action($1) }))
    }

    public func overlayPreferenceValue<K: PreferenceKey, V: View>(
        _ key: K.Type = K.self, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (K.Value) -> V
    ) -> some View {
        layer(.overlay, alignment) { transform($0.preference(key) ?? K.defaultValue) }
    }

    public func backgroundPreferenceValue<K: PreferenceKey, V: View>(
        _ key: K.Type = K.self, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (K.Value) -> V
    ) -> some View {
        layer(.background, alignment) { transform($0.preference(key) ?? K.defaultValue) }
    }
}

extension ViewNode {
    /// What this view reports for `key`, or nil if no view within it reports anything.
    func preference<K: PreferenceKey>(_ key: K.Type) -> K.Value? {
        var result: K.Value?
        forEachChild { (child: ViewNode) in
            guard let next: K.Value = child.preference(key) else { return }
            guard var value: K.Value = result.take() else {
                result = .some(next)
                return
            }
            K.reduce(value: &value) { next }
            result = .some(value)
        }
        guard type(of: self) == ModifierNode<PreferenceModifier<K>>.self else { return result }
        var value: K.Value = result ?? K.defaultValue
        unsafeDowncast(self, to: ModifierNode<PreferenceModifier<K>>.self).modifier.transform(&value, elements.first)
        return .some(value)
    }
}

private struct PreferenceModifier<Key: PreferenceKey>: PrimitiveModifier {
    let transform: (inout Key.Value, Element?) -> Void

    func makeNode(parent: ViewNode) -> ModifierNode<Self> { ModifierNode(self, parent: parent) }
}
