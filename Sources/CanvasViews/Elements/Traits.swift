/// What an element tells the container that holds it. Modifiers pass their content's traits on.
struct Traits {
    /// A value kept by type, in a list that the elements of one view share.
    final class Entry {
        let key: ObjectIdentifier
        let value: Any
        let next: Entry?

        init(key: Any.Type, value: Any, next: Entry?) {
            self.key = ObjectIdentifier(key)
            self.value = value
            self.next = next
        }
    }

    var priority: Double = 0
    var zIndex: Double = 0
    var entries: Entry?
    /// Whether anything within sets an alignment guide. If nothing does, aligning needs no search.
    var hasGuides: Bool = false
    /// Whether the view has been removed and is only drawn until its transition ends.
    var isDeparting: Bool = false

    func value(for key: Any.Type) -> Any? {
        var next: Entry? = entries
        while let entry: Entry = next, entry.key != ObjectIdentifier(key) { next = entry.next }
        return next?.value
    }

    /// Every value for a key, outermost first.
    func values<Value>(for key: Any.Type, as type: Value.Type) -> [Value] {
        guard let entries else { return [] }
        return sequence(first: entries, next: \.next).compactMap {
            $0.key == ObjectIdentifier(key) ? $0.value as? Value : nil
        }
    }
}

extension View {
    public func layoutPriority(_ value: Double) -> some View { modifier(TraitModifier.priority(value)) }

    public func zIndex(_ value: Double) -> some View { modifier(TraitModifier.zIndex(value)) }

    public func layoutValue<K: LayoutValueKey>(key: K.Type, value: K.Value) -> some View {
        modifier(TraitModifier.value(key: key, value))
    }
}

enum TraitModifier: ElementModifier {
    case priority(Double)
    case zIndex(Double)
    case value(key: Any.Type, Any)

    func makeElement(wrapping child: Element, node: ViewNode) -> ModifierElement<Self> {
        TraitElement(self, child: child, node: node)
    }
}

private final class TraitElement: ModifierElement<TraitModifier> {
    override func apply(_ modifier: TraitModifier, _ pass: UpdatePass) {
        switch (self.modifier, modifier) {
        case (_, .zIndex): break
        case (.priority(let old), .priority(let new)) where old == new: break
        default: invalidateSize()
        }
        self.modifier = modifier
    }

    override func refresh(_ pass: UpdatePass) {
        switch modifier {
        case .priority(let value): traits.priority = value.isNaN ? 0 : value
        case .zIndex(let value): traits.zIndex = value.isNaN ? 0 : value
        case .value(let key, let value): traits.entries = Traits.Entry(key: key, value: value, next: traits.entries)
        }
    }
}
