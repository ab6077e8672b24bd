import Foundation

/// One run through a batch's items.
struct BatchRender<Item: Sendable> {
    private typealias Work<Output> = @Sendable (BatchContent, PageRenderer) throws -> Output

    private let batch: Batch<Item>
    private let options: RenderOptions
    private let jobs: Int
    private let tally: Tally

    init(_ batch: Batch<Item>, options given: RenderOptions) throws {
        try given.refuseTimelineOptions(for: "a batch")
        try given.checkQuality()
        var options: RenderOptions = given
        options.size = given.size ?? batch.size
        self.batch = batch
        self.options = options
        jobs = try options.jobCount(for: options.provisionalPage())
        tally = Tally(options)
    }

    func writeFiles(in folder: FilePath, as format: ImageFormat, name: @escaping (Item, Int) throws -> String) throws
        -> RenderReport
    {
        let sink: FolderSink = try FolderSink(folder)
        guard access(folder.description, W_OK | X_OK) == 0 else { throw FileError("write in", folder.description) }
        tally.warn(options.warnings(forWriting: .image(format)))
        var owners: [String: Int] = [:]
        try run { [options] (item: Item, index: Int, givenName: inout String?) -> Work<Receipt> in
            let chosen: String = try name(item, index)
            givenName = chosen
            let file: FilePath = folder.appending(chosen.safeFileName(extension: format.rawValue))
            if let owner: Int = owners[file.name] {
                throw RenderError("the name \(file.name) is taken by item \(owner)")
            }
            owners[file.name] = index
            return { (content: BatchContent, renderer: PageRenderer) -> Receipt in
                try content.withFile(as: format, options: options, renderer: renderer) {
                    Receipt(byteCount: try sink.write($0, named: file.name), warnings: $1)
                }
            }
        } finish: {
            $0
        }
        return tally.finish(at: folder)
    }

    func writePDF(to path: FilePath) throws -> RenderReport {
        let file: PDFSink = try PDFSink(path.preparedForLongOutput(), metadata: options.metadata)
        tally.warn(options.warnings(forWriting: .image(.pdf)))
        try run(skipsFailures: options.skipsFailedItems) {
            [options] (_, _, _) -> Work<(pages: [Drawing], warnings: [RenderWarning])> in
            { content, _ in try content.pages(options: options) }
        } finish: { item in
            let index: Int = tally.report.count + tally.report.failures.count
            do {
                return Receipt(warnings: try item.warnings + item.pages.flatMap(file.addPage))
            } catch let error where !(error is FileError) {
                throw RenderReport.Failure(index: index, name: nil, cause: error)
            }
        }
        guard tally.report.count > 0 else {
            if tally.report.failures.isEmpty { throw RenderError("cannot write \(path): the batch has no items") }
            return tally.finish()
        }
        tally.report.byteCount = try file.finish()
        return tally.finish(at: path)
    }

    func handOver(as format: ImageFormat, to body: (Item, Data) throws -> Void) throws -> RenderReport {
        tally.warn(options.warnings(forWriting: .image(format)))
        try run { [options] (item: Item, _, _) -> Work<(item: Item, data: Data, warnings: [RenderWarning])> in
            { content, renderer in
                try content.withFile(as: format, options: options, renderer: renderer) { (item, Data($0), $1) }
            }
        } finish: {
            try body($0.item, $0.data)
            return Receipt(byteCount: $0.data.count, warnings: $0.warnings)
        }
        return tally.finish()
    }

    /// Calls `prepare` for each item and `finish` for each that succeeds, in order and on this thread.
    private func run<Output: Sendable>(
        skipsFailures: Bool = true, prepare: @escaping (Item, Int, _ name: inout String?) throws -> Work<Output>,
        finish: (Output) throws -> Receipt
    ) throws {
        tally.begin(.rendering, total: batch.count)
        let remaining: AnyIterator<Item> = batch.items.makeIterator()
        var count: Int = 0
        let pipeline: Pipeline<(index: Int, name: String?, result: Result<Output, any Error>)> = Pipeline(
            jobs: jobs, cancellation: Cancellation()
        ) { [options, batch] in
            guard let item: Item = remaining.next() else { return nil }
            defer { count += 1 }
            var name: String?
            let job: Result<@Sendable (PageRenderer) throws -> Output, any Error> = Result {
                let work: Work<Output> = try prepare(item, count, &name)
                let makePicture: @Sendable () throws -> BatchContent = try batch.prepare(item, options)
                return { try work(makePicture(), $0) }
            }
            return { [count, name] (worker: Worker) in
                // A failed item's warnings must not be taken for the next one's.
                defer { _ = worker.renderer.takeWarnings() }
                return (count, name, Result { try job.get()(worker.renderer) })
            }
        }
        try pipeline.drain { index, name, result in
            switch result {
            case .success(let output):
                tally.add(try finish(output), from: .item(index, name: name))
            case .failure(let error as FileError) where [ENOSPC, EDQUOT, EROFS].contains(error.code):
                throw error
            case .failure(let error):
                let failure: RenderReport.Failure = RenderReport.Failure(index: index, name: name, cause: error)
                guard skipsFailures else { throw failure }
                tally.report.failures.append(failure)
                tally.advance()
            }
        }
    }
}
