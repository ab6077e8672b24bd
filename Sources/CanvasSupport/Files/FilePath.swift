import Foundation

/// A path as the user gave it, so that messages can repeat it. Nothing in it is expanded or escaped.
package struct FilePath: Hashable, Sendable, CustomStringConvertible {
    package let description: String

    package init(_ path: String) { description = path }

    /// Paths are split as bytes, because a slash before a combining mark is not a `Character` of its own.
    private var nameStart: String.Index {
        description.utf8.lastIndex(of: UInt8(ascii: "/")).map(description.utf8.index(after:)) ?? description.startIndex
    }

    /// What follows the last slash.
    package var name: String { String(decoding: description.utf8[nameStart...], as: UTF8.self) }

    /// The folder that holds this.
    package var parent: FilePath {
        let folder: String = String(decoding: description.utf8[..<nameStart].dropLast(), as: UTF8.self)
        return FilePath(nameStart == description.startIndex ? "." : folder.isEmpty ? "/" : folder)
    }

    /// What follows the name's last dot, in its own case. A leading dot does not count.
    package var fileExtension: String {
        guard let dot: String.Index = name.dropFirst().lastIndex(of: ".") else { return "" }
        return String(name[dot...].dropFirst())
    }

    /// The name without its extension.
    package var stem: String { fileExtension.isEmpty ? name : String(name.dropLast(fileExtension.count + 1)) }

    package var url: URL { URL(fileURLWithPath: description) }

    /// The same place, wherever the process later moves to.
    package var absolute: FilePath {
        description.utf8.first == UInt8(ascii: "/")
            ? self : FilePath(FileManager.default.currentDirectoryPath).appending(description)
    }

    package func appending(_ child: String) -> FilePath {
        FilePath(description == "." ? child : name.isEmpty ? description + child : description + "/" + child)
    }

    /// What the system knows of the file, following links, or nil if there is none.
    package var status: stat? {
        var status: stat = stat()
        return stat(description, &status) == 0 ? status : nil
    }

    package var isFolder: Bool { status.map { $0.st_mode & S_IFMT == S_IFDIR } ?? false }

    /// Makes this folder and those above it, if they are missing.
    package func createFolder() throws {
        if isFolder { return }
        if parent != self, parent.status == nil { try parent.createFolder() }
        guard mkdir(description, 0o777) != 0 else { return }
        let code: Int32 = errno
        // Another shard may have made it meanwhile.
        guard isFolder else { throw FileError("create the folder", description, code: code == EEXIST ? ENOTDIR : code) }
    }

    /// The names in this folder, hidden ones too.
    package func entries() throws -> [String] {
        do {
            return try FileManager.default.contentsOfDirectory(atPath: description)
        } catch {
            // Foundation's errors lose the system's reason.
            guard let folder: OpaquePointer = opendir(description) else {
                throw FileError("read the folder", description)
            }
            closedir(folder)
            throw error
        }
    }

    /// The file's bytes, or only its last ones.
    package func contents(last limit: Int = .max) throws -> Data {
        guard let file: UnsafeMutablePointer<FILE> = fopen(description, "re") else {
            throw FileError("read", description)
        }
        defer { fclose(file) }
        let size: Int = status?.st_size ?? 0
        var data: Data = Data(count: min(size, limit))
        fseek(file, size - data.count, SEEK_SET)
        data.count = data.withUnsafeMutableBytes { $0.isEmpty ? 0 : fread($0.baseAddress, 1, $0.count, file) }
        guard ferror(file) == 0 else { throw FileError("read", description) }
        return data
    }

    /// Deletes the file, if there is one.
    package func remove() throws {
        guard unlink(description) == 0 || errno == ENOENT else { throw FileError("remove", description) }
    }

    /// Throws if this is a file that may not be changed. Renaming would replace even a read-only one.
    package func requireWritable() throws {
        guard access(description, W_OK) == 0 || errno == ENOENT else { throw FileError("write", description) }
    }

    /// Makes the folder for an output that the user named, and returns the file to replace: a link's target.
    package func preparedForOutput() throws -> FilePath {
        try parent.createFolder()
        guard let status: stat = status else { return self }
        guard status.st_mode & S_IFMT == S_IFREG else {
            throw RenderError("cannot write \(self): it exists and is not a regular file")
        }
        try requireWritable()
        var own: stat = stat()
        let isLink: Bool = lstat(description, &own) == 0 && own.st_mode & S_IFMT == S_IFLNK
        return isLink ? FilePath(url.resolvingSymlinksInPath().path) : self
    }
}

extension String {
    /// The longest run of whole characters, from the start, that fits in `limit` bytes.
    package func prefix(bytes limit: Int) -> String {
        var length: Int = 0
        return String(
            prefix {
                length += $0.utf8.count
                return length <= limit
            })
    }
}
