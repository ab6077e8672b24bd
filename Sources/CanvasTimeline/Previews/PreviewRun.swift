import Foundation

/// One run through a program's previews, which writes or checks each and carries on past those that fail.
@MainActor struct PreviewRun {
    private typealias Entry = (name: String, preview: Result<_Preview, any Error>)

    /// What became of one preview.
    struct Outcome: Sendable {
        let name: String
        let result: Result<[RenderWarning], any Error>
    }

    /// Levels by which a channel may differ, which covers rounding in another version of a library.
    private nonisolated static let tolerance: Int = 2

    private let options: RenderOptions
    private var entries: [Entry] = []

    /// - Parameter filter: Text that a preview's name, or that of its file or provider, must have.
    init(providers: [any PreviewProvider.Type], filter: String?, options: RenderOptions) throws {
        self.options = options
        let sources: [_Preview.Source] = _LinkedRecord.all(of: _Preview.Source.self)
        var groups: [(name: String, previews: [Result<_Preview, any Error>])] =
            Dictionary(grouping: sources, by: \.fileID).sorted { $0.key < $1.key }.map { fileID, sources in
                (
                    URL(fileURLWithPath: fileID).deletingPathExtension().lastPathComponent,
                    sources.sorted { $0.line < $1.line }.map { .success($0.make()) }
                )
            }
        for provider: any PreviewProvider.Type in providers {
            do {
                let listed: [_Preview] = try CrashRecovery.attempt("/" + String(reflecting: provider)) {
                    try provider.separatePreviews(options: options)
                }
                groups.append(("\(provider)", listed.map { .success($0) }))
            } catch {
                groups.append(("\(provider)", [.failure(error)]))
            }
        }
        // Names are settled before the filter, so that it does not change them.
        var taken: Set<String> = []
        for group in groups {
            for (index, preview) in group.previews.enumerated() {
                let given: String? = (try? preview.get())?.name
                var name: String = Self.stem(given ?? "\(group.name)-\(index + 1)")
                var attempt: Int = 1
                while !taken.insert(name.lowercased()).inserted {
                    let qualified: String = "\(group.name)-\(given ?? "\(index + 1)")"
                    name = Self.stem(String(qualified.prefix(50)) + (attempt > 1 ? "-\(attempt)" : ""))
                    attempt += 1
                }
                let isWanted: Bool =
                    filter.map { $0.isEmpty || "\(group.name)\n\(name)".lowercased().contains($0.lowercased()) } ?? true
                if isWanted { entries.append((name, preview)) }
            }
        }
        guard entries.isEmpty else {
            entries = Array(entries.dropFirst(CrashRecovery.progress.count))
            return
        }
        throw RenderError(
            taken.isEmpty
                ? "no #Preview is linked into this program, and it names no PreviewProvider"
                : "none of the \(taken.count) previews has \"\(filter ?? "")\" in its name")
    }

    private static func stem(_ name: String) -> String { String(name.safeFileName(extension: "png").dropLast(4)) }

    func writePictures(to folder: FilePath, report: (Outcome) -> Void) throws {
        let sink: FolderSink = try FolderSink(folder)
        try run(report: report) { [options] name, drawing, renderer in
            let bytes = try renderer.encode([.kept(drawing)], setup: drawing.setup, as: .png, options: options)
            _ = try sink.write(bytes, named: name + ".png")
        }
    }

    func writeFilms(to folder: FilePath, duration: Double, report: (Outcome) -> Void) throws {
        try folder.createFolder()
        for (name, preview) in entries {
            let path: FilePath = folder.appending(name + ".gif")
            report(
                Outcome(
                    name: name,
                    result: Result {
                        try CrashRecovery.attempt(name, length: duration) {
                            try preview.get().writeFilm(to: path, duration: duration, options: options).warnings
                        }
                    }))
        }
    }

    /// Compares each preview with its picture in `stored`. For one that differs, `folder` gets the new picture and one
    /// of the difference.
    func check(against stored: FilePath, writingTo folder: FilePath, report: (Outcome) -> Void) throws {
        guard let place: stat = stored.status else { throw FileError("read", stored.description) }
        guard folder.status.map({ ($0.st_dev, $0.st_ino) != (place.st_dev, place.st_ino) }) ?? true else {
            throw OptionError(
                "would write over the pictures that it checks; give another folder to -o", flag: "--check")
        }
        try run(report: report) { name, drawing, renderer in
            let (reference, marked) = (stored.appending(name + ".png"), folder.appending(name + ".diff.png"))
            let bitmap: Bitmap = Bitmap(copying: try renderer.pixels(of: [.kept(drawing)], setup: drawing.setup))
            guard reference.status != nil else {
                throw RenderError("there is no \(reference); to store it, run with -o \(stored)")
            }
            let difference: Bitmap.Difference = bitmap.difference(
                from: try Bitmap(contentsOf: reference.description), tolerance: Self.tolerance)
            guard difference.pixelCount > 0 else { return marked.status == nil ? () : try marked.remove() }
            try folder.createFolder()
            for (picture, path) in [(bitmap, folder.appending(name + ".png")), (difference.picture, marked)] {
                _ = try picture.pngData().withUnsafeBytes { try AtomicFile.write($0, to: path) }
            }
            throw RenderError("\(difference); see \(marked)")
        }
    }

    /// Runs the views here, in order, and `work` on the workers.
    private func run(
        report: (Outcome) -> Void, work: @escaping @Sendable (String, Drawing, PageRenderer) throws -> Void
    )
        throws
    {
        var remaining: ArraySlice<Entry> = entries[...]
        let jobs: Int = try options.jobCount(for: options.provisionalPage())
        try Pipeline<Outcome>(jobs: jobs, cancellation: Cancellation()) {
            guard let (name, preview) = remaining.popFirst() else { return nil }
            let drawing: Result<Drawing, any Error> = Result {
                try CrashRecovery.attempt(name) { try preview.get().firstFrame(options: options) }
            }
            CrashRecovery.unfinishedCount.add(1, ordering: .sequentiallyConsistent)
            return { (worker: Worker) in
                defer { CrashRecovery.unfinishedCount.subtract(1, ordering: .sequentiallyConsistent) }
                let result: Result<Void, any Error> = Result { try work(name, drawing.get(), worker.renderer) }
                let warnings: [RenderWarning] = worker.renderer.takeWarnings()
                return Outcome(name: name, result: result.map { warnings })
            }
        }
        .drain(into: report)
    }
}
