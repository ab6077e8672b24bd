import CanvasGeometry

/// A folder of image files and Xcode catalogs.
struct AssetFolder: Sendable {
    let path: String
    /// The folders of image sets and colour sets, by asset name with its extension.
    private var sets: [String: String] = [:]

    init(_ folder: String) throws {
        path = URL(fileURLWithPath: folder).standardizedFileURL.path
        guard let directory = opendir(path) else {
            throw RenderError("cannot read the asset folder \(folder): \(String(cString: strerror(errno)))")
        }
        closedir(directory)
        if path.hasSuffix(".xcassets") { index(group: path, namespace: "") }
        for name in Self.entries(of: path) where name.hasSuffix(".xcassets") {
            index(group: "\(path)/\(name)", namespace: "")
        }
    }

    private static func entries(of folder: String) -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted()
    }

    private mutating func index(group: String, namespace: String) {
        for name in Self.entries(of: group) where name != AssetContents.fileName && !name.hasPrefix(".") {
            let entry: String = "\(group)/\(name)"
            if name.hasSuffix(".imageset") || name.hasSuffix(".colorset") {
                if sets[namespace + name] == nil { sets[namespace + name] = entry }
            } else if (try? FileManager.default.destinationOfSymbolicLink(atPath: entry)) == nil {
                let isNamespace: Bool = (try? AssetContents(in: entry))?.properties?.providesNamespace ?? false
                index(group: entry, namespace: isNamespace ? "\(namespace)\(name)/" : namespace)
            }
        }
    }

    func color(named name: String) throws -> Color? {
        try sets[name + ".colorset"].map { try AssetContents(in: $0).color(in: $0) }
    }

    func image(named name: String) throws -> ImageAsset? {
        if let set = sets[name + ".imageset"] { return try AssetContents(in: set).image(in: set) }
        // A name may come from data, and must not lead out of the folder.
        guard !name.split(separator: "/").contains(".."), !name.contains("\0") else { return nil }
        let known: [String] = [".png", ".jpg", ".jpeg", ".PNG", ".JPG", ".JPEG"]
        let given: String? = known.first(where: name.hasSuffix)
        let stem: Substring = name.dropLast(given?.count ?? 0)
        var asset: ImageAsset = ImageAsset()
        for (suffix, scale) in [("", 1.0), ("@2x", 2.0), ("@3x", 3.0)] {
            let files: [String] = (given.map { [$0] } ?? known).map { "\(path)/\(stem)\(suffix)\($0)" }
            guard let file = files.first(where: FileManager.default.fileExists) else { continue }
            asset.light.append((Image(contentsOf: file, scale: scale), scale))
        }
        return asset.light.isEmpty ? nil : asset
    }
}
