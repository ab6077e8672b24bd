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

    private struct Contents {
        var folders: [AssetFolder] = []
        var images: [String: ImageAsset] = [:]
        var colors: [String: Color] = [:]
        var bundles: [String: AssetFolder] = [:]
        // What the folders gave, which is at most what they hold.
        var foundImages: [Query: ImageAsset] = [:]
        var foundColors: [Query: Color] = [:]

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
            contents.foundImages = [:]
            contents.foundColors = [:]
        }
    }

    /// Adds the folder at a file URL.
    public static func addFolder(_ url: URL) throws { try addFolder(url.path) }

    /// Gives an image a name, with another image for dark mode if there is one.
    public static func register(_ image: Image, dark: Image? = nil, named name: String) {
        let asset: ImageAsset = ImageAsset(light: [(image, 1)], dark: dark.map { [($0, 1)] } ?? [])
        contents.withLock { $0.images[name] = asset }
    }

    /// Gives a colour a name, with another colour for dark mode if there is one.
    public static func register(_ color: Color, dark: Color? = nil, named name: String) {
        let asset: Color = dark.map { Color(provider: SchemeColor(light: color, dark: $0)) } ?? color
        contents.withLock { $0.colors[name] = asset }
    }

    static func image(named name: String, bundle: String?, isSymbol: Bool) throws -> ImageAsset {
        try contents.withLock { contents in
            let query: Query = Query(name: name, bundle: bundle)
            if let known = contents.images[name] ?? contents.foundImages[query] { return known }
            let folders: [AssetFolder] = contents.folders(for: bundle)
            for folder in folders {
                guard let found = try folder.image(named: name) else { continue }
                contents.foundImages[query] = found
                return found
            }
            throw missing(isSymbol ? "symbol" : "image", name, in: folders)
        }
    }

    static func color(named name: String, bundle: String?) throws -> Color {
        try contents.withLock { contents in
            let query: Query = Query(name: name, bundle: bundle)
            if let known = contents.colors[name] ?? contents.foundColors[query] { return known }
            let folders: [AssetFolder] = contents.folders(for: bundle)
            for folder in folders {
                guard let found = try folder.color(named: name) else { continue }
                contents.foundColors[query] = found
                return found
            }
            throw missing("colour", name, in: folders)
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

/// The variants of one named image, each with its pixels per point. There is at least one.
struct ImageAsset: Sendable {
    var light: [(image: Image, scale: Double)] = []
    var dark: [(image: Image, scale: Double)] = []

    /// The smallest variant that is sharp at `scale`, or else the sharpest.
    func variant(for scheme: ColorScheme, scale: Double) -> Image {
        let candidates: [(image: Image, scale: Double)] =
            light.isEmpty || (scheme == .dark && !dark.isEmpty) ? dark : light
        return candidates.reduce(candidates[0]) { best, other in
            let isBetter: Bool = other.scale > best.scale ? best.scale < scale : other.scale >= scale
            return isBetter ? other : best
        }.image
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

private struct NamedColor: ColorProvider {
    let name: String
    let bundle: String?

    func resolve(in environment: EnvironmentValues) throws -> Color.Resolved {
        let color: Color = try AssetCatalog.color(named: name, bundle: bundle)
        return try AssetRecursion.following(name) { try color.checkedResolve(in: environment) }
    }
}

extension Color {
    /// A colour from `AssetCatalog`, or from the catalogs among a bundle's resources.
    ///
    /// An unknown name makes the render throw.
    public init(_ name: String, bundle: Bundle? = nil) {
        self.init(provider: NamedColor(name: name, bundle: bundle?.resourcePath))
    }
}
