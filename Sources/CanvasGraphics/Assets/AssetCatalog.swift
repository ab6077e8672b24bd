import CanvasGeometry

/// Where `Image("name")`, `Image(systemName:)` and `Color("name")` look.
///
/// Values registered in code come first, then the folders in the order in which they were added. Both last as long as
/// the process and apply on every thread.
public enum AssetCatalog {
    private struct Query: Hashable {
        let name: String
        let bundle: String?
    }

    /// The named values of one kind.
    private struct Shelf<Value> {
        var registered: [String: Value] = [:]
        /// What the folders gave, which is at most what they hold.
        var found: [Query: Value] = [:]
    }

    private struct Contents {
        var folders: [AssetFolder] = []
        var bundles: [String: AssetFolder] = [:]
        var images: Shelf<ImageAsset> = Shelf()
        var colors: Shelf<Color> = Shelf()

        mutating func folders(for bundle: String?) -> [AssetFolder] {
            guard let bundle else { return folders }
            if bundles[bundle] == nil { bundles[bundle] = try? AssetFolder(bundle) }
            return (bundles[bundle].map { [$0] } ?? []) + folders
        }
    }

    private static let contents: Guarded<Contents> = Guarded(Contents())

    /// Adds an Xcode `.xcassets` catalog, or a folder that holds such catalogs or files like `name.png` and
    /// `name@2x.jpg`. Adding a folder again reads it afresh.
    ///
    /// Throws if the folder cannot be read.
    public static func addFolder(_ path: String) throws {
        let folder: AssetFolder = try AssetFolder(path)
        contents.withLock { contents in
            if let index = contents.folders.firstIndex(where: { $0.path == folder.path }) {
                contents.folders[index] = folder
            } else {
                contents.folders.append(folder)
            }
            contents.images.found = [:]
            contents.colors.found = [:]
        }
    }

    /// Adds the folder at a file URL.
    public static func addFolder(_ url: URL) throws { try addFolder(url.filePath) }

    /// Gives an image a name, with another image for dark mode if there is one.
    public static func register(_ image: Image, dark: Image? = nil, named name: String) {
        let asset: ImageAsset = ImageAsset(light: [(image, 1)], dark: dark.map { [($0, 1)] } ?? [])
        contents.withLock { $0.images.registered[name] = asset }
    }

    /// Gives a colour a name, with another colour for dark mode if there is one.
    public static func register(_ color: Color, dark: Color? = nil, named name: String) {
        let asset: Color = dark.map { Color(provider: SchemeColor(light: color, dark: $0)) } ?? color
        contents.withLock { $0.colors.registered[name] = asset }
    }

    static func image(named name: String, bundle: String?, isSymbol: Bool) throws -> ImageAsset {
        try find(isSymbol ? "symbol" : "image", Query(name: name, bundle: bundle), on: \.images) {
            try $0.image(named: name)
        }
    }

    static func color(named name: String, bundle: String?) throws -> Color {
        try find("colour", Query(name: name, bundle: bundle), on: \.colors) { try $0.color(named: name) }
    }

    private static func find<Value>(
        _ kind: String, _ query: Query, on shelf: WritableKeyPath<Contents, Shelf<Value>>,
        read: (AssetFolder) throws -> Value?
    ) throws -> Value {
        try contents.withLock { contents in
            if let known = contents[keyPath: shelf].registered[query.name] ?? contents[keyPath: shelf].found[query] {
                return known
            }
            let folders: [AssetFolder] = contents.folders(for: query.bundle)
            for folder in folders {
                guard let found = try read(folder) else { continue }
                contents[keyPath: shelf].found[query] = found
                return found
            }
            throw missing(kind, query.name, in: folders)
        }
    }

    private static func missing(_ kind: String, _ name: String, in folders: [AssetFolder]) -> RenderError {
        let places: String =
            folders.isEmpty ? "and no folder was added" : "and in " + folders.map(\.path).joined(separator: ", ")
        let note: String = kind == "symbol" ? "Apple's symbols are not included. " : ""
        return RenderError(
            "no \(kind) is named \"\(name)\"; looked among registered values, \(places). "
                + "\(note)Supply it with AssetCatalog.addFolder(_:) or AssetCatalog.register(_:named:)")
    }
}

/// Stops a name that is registered, directly or not, as itself.
enum AssetRecursion {
    @TaskLocal private static var depth: Int = 0

    static func following<Value>(_ name: String, _ body: () throws -> Value) throws -> Value {
        guard depth < 16 else { throw RenderError("the asset \"\(name)\" is defined in terms of itself") }
        return try $depth.withValue(depth + 1, operation: body)
    }
}
