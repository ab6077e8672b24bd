/// The names of a numbered sequence's files: its frames, its manifest and its shards' records.
struct FrameNames: Sendable {
    private static let manifestSuffix: String = "manifest.json"

    let folder: FilePath
    let format: ImageFormat
    private let stem: String
    /// The extension, in the case that the user typed.
    private let suffix: String
    /// What to call the sequence in messages.
    let label: FilePath

    init(folder: FilePath) {
        self.folder = folder
        format = .png
        stem = "frame"
        suffix = "png"
        label = folder
    }

    /// Numbers a file's name: `shot.png` gives `shot-000000.png` and so on.
    init(numbering path: FilePath, format: ImageFormat) {
        folder = path.parent
        self.format = format
        stem = path.stem
        suffix = path.fileExtension
        label = folder.appending("\(stem)-*.\(suffix)")
    }

    /// Finds the PNG sequence in a folder by its manifest.
    init(findingIn folder: FilePath) throws {
        let entries: [String] = try folder.entries()
        self.init(folder: folder)
        if entries.contains(manifest.name) { return }
        let others: [FilePath] = entries.filter { $0.hasPrefix(".") && $0.hasSuffix("." + Self.manifestSuffix) }
            .map { folder.appending(String($0.dropFirst().dropLast(Self.manifestSuffix.count + 1))) }
            .filter { $0.fileExtension.lowercased() == "png" }
        guard others.count == 1 else {
            throw RenderError(
                others.isEmpty
                    ? "cannot join \(folder): it has no \(manifest.name), which a render to PNG frames writes there"
                    : "cannot join \(folder): it holds several sequences; name one, such as \(others[0])")
        }
        self.init(numbering: others[0], format: .png)
    }

    var manifest: FilePath { folder.appending(hiddenPrefix + Self.manifestSuffix) }

    var fingerprints: FilePath { folder.appending(hiddenPrefix + "fingerprints") }

    private var hiddenPrefix: String { ".\(stem).\(suffix)." }

    func record(of shard: Shard) -> FilePath {
        folder.appending("\(hiddenPrefix)shard-\(shard.number)-of-\(shard.count).json")
    }

    func frame(_ index: Int) -> FilePath {
        folder.appending("\(stem)-\(Wording.padded(index)).\(suffix)")
    }

    /// The index of the frame that has exactly this name, if any.
    func index(ofFrame name: String) -> Int? {
        let digits: Substring = name.dropLast(suffix.count + 1).split(separator: "-").last ?? ""
        return Int(digits).flatMap { frame($0).name == name ? $0 : nil }
    }

    /// The shard whose record has exactly this name, if any.
    func shard(ofRecord name: String) -> Shard? {
        guard name.hasPrefix(hiddenPrefix) else { return nil }
        let words: [Substring] = name.dropLast(".json".count).split(separator: "-").suffix(3)
        guard words.count == 3, let number: Int = Int(words[0]), let count: Int = Int(words[2]) else { return nil }
        let shard: Shard = Shard(number, of: count)
        return shard.isValid && record(of: shard).name == name ? shard : nil
    }
}
