import Foundation

/// A temporary folder that goes when its test ends.
final class Scratch: Sendable {
    let root: String = FileManager.default.temporaryDirectory.path + "/cairocanvas-" + UUID().uuidString

    init() throws { try FileManager.default.createDirectory(atPath: root, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(atPath: root) }

    subscript(path: String) -> String { root + "/" + path }

    /// Every name in a folder, hidden ones too, in order.
    func entries(_ folder: String = "") -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: self[folder])) ?? []).sorted()
    }

    func visibleEntries(_ folder: String = "") -> [String] { entries(folder).filter { !$0.hasPrefix(".") } }

    func data(_ path: String) throws -> Data { try Data(contentsOf: URL(fileURLWithPath: self[path])) }

    func text(_ path: String) throws -> String { String(decoding: try data(path), as: UTF8.self) }

    func contents(_ folder: String, hidden: Bool = true) throws -> [String: Data] {
        let names: [String] = hidden ? entries(folder) : visibleEntries(folder)
        return Dictionary(uniqueKeysWithValues: try names.map { ($0, try data(folder + "/" + $0)) })
    }

    func write(_ text: String, to path: String) throws {
        try Data(text.utf8).write(to: URL(fileURLWithPath: self[path]))
    }

    func remove(_ path: String) throws { try FileManager.default.removeItem(atPath: self[path]) }
}

func frameName(_ index: Int) -> String { String(format: "frame-%06d.png", index) }

/// The message of what `work` throws, or an empty string.
func failure(of work: () throws -> some Any) -> String {
    do {
        _ = try work()
        return ""
    } catch {
        return "\(error)"
    }
}
