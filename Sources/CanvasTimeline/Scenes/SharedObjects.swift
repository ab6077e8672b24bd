import Foundation
@_spi(Reflection) import Swift

/// The objects that values hold at any depth, and so share with their copies, with a checksum of each one's contents.
struct SharedObjects {
    /// Looking at every element of a large table on every frame would cost more than drawing it.
    private static let elementLimit: Int = 256

    private(set) var all: [AnyObject] = []
    private var checksums: [Int] = []

    init(in values: [Any]) {
        var waiting: [AnyObject] = []
        var seen: Set<ObjectIdentifier> = []
        var unused: Hasher = Hasher()
        for value: Any in values { Self.read(value, into: &unused, finding: &waiting, isShared: false) }
        while let object: AnyObject = waiting.popLast() {
            guard seen.insert(ObjectIdentifier(object)).inserted else { continue }
            all.append(object)
            checksums.append(Self.checksum(of: object, finding: &waiting))
        }
    }

    /// The objects whose contents are no longer as they were.
    var changed: [AnyObject] {
        var unused: [AnyObject] = []
        return zip(all, checksums).filter { Self.checksum(of: $0, finding: &unused) != $1 }.map(\.0)
    }

    private static func checksum(of object: AnyObject, finding found: inout [AnyObject]) -> Int {
        var hasher: Hasher = Hasher()
        for mirror: Mirror in sequence(first: Mirror(reflecting: object), next: \.superclassMirror) {
            for child in mirror.children { read(child.value, into: &hasher, finding: &found, isShared: true) }
        }
        return hasher.finalize()
    }

    /// Whether a value of `type` might share changing state with its copies. When in doubt, it might.
    static func mayBeIn(_ type: Any.Type, within outer: [Any.Type] = []) -> Bool {
        func isPlainData<T>(_: T.Type) -> Bool { _isPOD(T.self) }
        func isStructOrTuple<T>(_: T.Type) -> Bool {
            _forEachField(of: CollectionOfOne<T>.self) { _, _, _, kind in kind == .struct || kind == .tuple }
        }
        guard !outer.contains(where: { $0 == type }) else { return false }
        if let container = type as? any Container.Type { return mayBeIn(container.contents, within: outer + [type]) }
        let name: String = String(reflecting: type)
        if name.hasPrefix("Swift.Unsafe") { return name.contains("Mutable") }
        // These libraries' values keep objects only as storage that is copied when it is written.
        let isOfLibrary: Bool = name.hasPrefix("Swift.") || name.hasPrefix("Foundation") || isOurs(name)
        if isOfLibrary, !name.contains("<"), !(type is AnyClass), !isExistential(type) { return false }
        guard isStructOrTuple(type) else { return !isPlainData(type) }
        return !_forEachField(of: type) { _, _, field, _ in !mayBeIn(field, within: outer + [type]) }
    }

    private static func isOurs(_ name: String) -> Bool {
        ["Support", "Geometry", "Animation", "Pixels", "Raster", "Codecs", "Fonts", "Graphics", "Timeline"].contains {
            name.hasPrefix("Canvas\($0).")
        }
    }

    private static func isExistential<T>(_: T.Type) -> Bool {
        _forEachField(of: CollectionOfOne<T>.self) { _, _, _, kind in kind == .existential }
    }

    private static func read(_ value: Any, into hasher: inout Hasher, finding found: inout [AnyObject], isShared: Bool)
    {
        guard !(type(of: value) is AnyClass) else {
            hasher.combine(ObjectIdentifier(value as AnyObject))
            // The library's own objects are storage and caches, whose changes do not show.
            if !isOurs(String(reflecting: type(of: value))) { found.append(value as AnyObject) }
            return
        }
        let mirror: Mirror = Mirror(reflecting: value)
        if isShared { hasher.combine(mirror.children.isEmpty ? String(describing: value) : "\(mirror.children.count)") }
        for child in mirror.children.prefix(elementLimit) {
            read(child.value, into: &hasher, finding: &found, isShared: isShared)
        }
    }
}

/// A standard type whose fields say nothing of what it holds.
private protocol Container {
    static var contents: Any.Type { get }
}

extension Array: Container { static var contents: Any.Type { Element.self } }
extension ContiguousArray: Container { static var contents: Any.Type { Element.self } }
extension Set: Container { static var contents: Any.Type { Element.self } }
extension Dictionary: Container { static var contents: Any.Type { Element.self } }
extension Optional: Container { static var contents: Any.Type { Wrapped.self } }
