import CanvasGeometry

public protocol EnvironmentKey {
    associatedtype Value
    static var defaultValue: Value { get }
}

public enum ColorScheme: CaseIterable, Hashable, Sendable {
    case light, dark
}

/// The settings that a view or a drawing inherits from its surroundings.
public struct EnvironmentValues {
    /// Each assignment adds a link in front of the shared older ones, so a copy with one change costs one allocation.
    fileprivate final class Entry {
        let key: ObjectIdentifier
        let value: Any
        let older: Entry?
        let depth: Int

        init(key: ObjectIdentifier, value: Any, older: Entry?) {
            self.key = key
            self.value = value
            self.older = older
            self.depth = (older?.depth ?? 0) + 1
        }
    }

    /// The values that are kept outside the entries, and whose reading no watch can see.
    fileprivate struct Fields: Equatable {
        let colorScheme: ColorScheme
        let displayScale: CGFloat
        let layoutDirection: LayoutDirection
    }

    private var newest: Entry?
    /// Stands for all that is older than the entries, while a closure is watched.
    private var watch: Watch?
    public var colorScheme: ColorScheme = .light
    public var displayScale: CGFloat = 1
    /// Left to right unless set, whatever the locale.
    public var layoutDirection: LayoutDirection = .leftToRight

    public init() {}

    private var fields: Fields {
        Fields(colorScheme: colorScheme, displayScale: displayScale, layoutDirection: layoutDirection)
    }

    public var pixelLength: CGFloat { 1 / displayScale }

    public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
        get { stored(ObjectIdentifier(key)) ?? Key.defaultValue }
        set { store(newValue, for: ObjectIdentifier(key)) }
    }

    /// Whether the two are copies with no assignment since. It is a quick test, and equal values may fail it.
    package func isIdentical(to other: EnvironmentValues) -> Bool {
        newest === other.newest && watch === other.watch && fields == other.fields
    }

    package func stored<Value>(_ key: ObjectIdentifier) -> Value? {
        entry(for: key).map { ($0.value as! Slot<Value>).value }
    }

    private func entry(for key: ObjectIdentifier) -> Entry? {
        var entry: Entry? = newest
        while let current: Entry = entry, current.key != key { entry = current.older }
        // What was assigned after the watch began says nothing about the surroundings.
        return entry ?? watch?.read(key)
    }

    package mutating func store<Value>(_ value: Value, for key: ObjectIdentifier) {
        if let newest, newest.depth % 64 == 0 { dropHiddenEntries() }
        newest = Entry(key: key, value: Slot(value: value), older: newest)
    }

    /// Keeps look-ups short when one key is assigned again and again.
    private mutating func dropHiddenEntries() {
        var seen: Set<ObjectIdentifier> = []
        let all: [Entry] = newest.map { Array(sequence(first: $0, next: \.older)) } ?? []
        newest = all.filter { seen.insert($0.key).inserted }.reduce(nil) {
            Entry(key: $1.key, value: $1.value, older: $0)
        }
    }

    /// A cast to this exact type is quick, and never unwraps an optional value.
    private struct Slot<Value>: AnySlot {
        let value: Value

        func isEqual(to other: Any) -> Bool {
            guard let own = value as? any Equatable, let other = other as? Self else { return false }
            return own.isEqual(toAny: other.value)
        }
    }
}

extension EnvironmentValues {
    /// The values that a closure read, which tell whether it would do the same in another environment.
    struct Reads {
        /// The entry is weak so that a kept drawing does not hold on to a whole environment.
        fileprivate struct Read {
            weak var entry: Entry?
            let value: (any AnySlot)?
        }

        fileprivate var values: [ObjectIdentifier: Read] = [:]
        fileprivate let fields: Fields
    }

    private final class Watch {
        let source: EnvironmentValues
        var reads: Reads

        init(_ source: EnvironmentValues) {
            self.source = source
            reads = Reads(fields: source.fields)
        }

        func read(_ key: ObjectIdentifier) -> Entry? {
            let entry: Entry? = source.entry(for: key)
            if reads.values[key] == nil {
                reads.values[key] = Reads.Read(entry: entry, value: entry?.value as? any AnySlot)
            }
            return entry
        }
    }

    /// Runs `body` on a copy that notes what is read from it.
    func watching<Result>(_ body: (EnvironmentValues) throws -> Result) rethrows -> (result: Result, reads: Reads) {
        let watch: Watch = Watch(self)
        var watched: EnvironmentValues = self
        (watched.newest, watched.watch) = (nil, watch)
        return (try body(watched), watch.reads)
    }

    func gives(_ reads: Reads) -> Bool {
        guard fields == reads.fields else { return false }
        return reads.values.allSatisfy { key, read in
            guard let now: Entry = entry(for: key) else { return read.value == nil }
            return now === read.entry || read.value?.isEqual(to: now.value) == true
        }
    }
}

private protocol AnySlot {
    func isEqual(to other: Any) -> Bool
}

extension Equatable {
    fileprivate func isEqual(toAny other: Any) -> Bool { self == other as? Self }
}
