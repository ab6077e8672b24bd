import Foundation

/// Renders numbered frames into a folder, which may hold an earlier render, part of this one, or other shards.
struct SequenceRender {
    /// How many kept frames a resumed render draws again, when the same executable drew them.
    private static let checkLimit: Int = 8

    private let render: TimelineRender
    private let names: FrameNames
    /// The part of the selection that is this run's.
    private let positions: Range<Int>

    private var plan: RenderPlan { render.plan }
    private var shard: Shard? { plan.options.shard }
    private var selectsAll: Bool { plan.selection.count == plan.frameCount }
    /// Whether this run answers for every frame, so that nothing else should be writing to the folder.
    private var isFull: Bool { selectsAll && shard == nil }

    init(_ render: TimelineRender, names: FrameNames) throws {
        try render.plan.refuseMotionBlur(in: names.format)
        self.render = render
        self.names = names
        positions = render.plan.options.shard?.share(of: render.plan.selection.count) ?? render.plan.selection.indices
    }

    func write() throws -> RenderReport {
        try names.folder.createFolder()
        let folder: FrameFolder = try FrameFolder(names)
        if plan.options.resume || shard != nil { try requireSameSettings(as: folder) }
        let kept: [Int] = plan.options.resume ? try checkedFrames(in: folder) : []

        let source: any FrameSource = try render.makeSource()
        let settings: RenderSettings = RenderSettings(render, startDate: source.startDate)
        var manifest: Manifest = try claim(folder, settings: settings)
        let frames: Slice<FrameSelection> = plan.selection[positions]
        if kept.isEmpty {
            try render.writeFiles(frames, from: source, as: names.format, path: names.frame)
        } else {
            let present: Set<Int> = Set(kept)
            let missing: [Int] = frames.filter { !present.contains($0) }
            render.tally.report.keptCount = frames.count - missing.count
            try render.writeFiles(missing, from: source, as: names.format, path: names.frame)
        }

        if selectsAll { try removeFramesPastTheEnd(in: folder, earlier: manifest.earlierFrames) }
        if let shard {
            try ShardRecord(settings: settings, isFinished: true, overlap: overlap(from: source))
                .write(to: names.record(of: shard))
        } else if isFull, manifest.earlierFrames != nil {
            manifest.earlierFrames = nil
            try manifest.write(to: names.manifest)
        }
        var report: RenderReport = render.tally.finish(
            Wording.count(render.tally.report.count, "frame"), at: names.label)
        report.output = names.folder.url
        return report
    }

    private func isOurs(_ frame: Int) -> Bool { plan.selection.includes(frame, among: positions) }

    private func refusal(_ reason: String) -> RenderError {
        RenderError(
            plan.options.resume
                ? "cannot resume \(names.label): \(reason). To start afresh, render without resuming"
                : "cannot add a shard to \(names.label): \(reason). Use the same settings, or another folder")
    }

    private func requireSameSettings(as folder: FrameFolder) throws {
        guard let recorded: RenderSettings = folder.manifest?.settings else {
            guard folder.frames.isEmpty || !plan.options.resume else {
                throw refusal("it has frames but no manifest (\(names.manifest.name)) to say how they were made")
            }
            return
        }
        if render.scene.startsNow, plan.startDate == nil { render.plan.startDate = recorded.startDate }
        let settings: RenderSettings = RenderSettings(render, startDate: plan.fixedStartDate)
        guard settings == recorded else {
            throw refusal("the settings differ: " + recorded.differences(from: settings))
        }
    }

    /// Returns the frames to keep. This render's own must still match the scene; an earlier one's are kept if they do.
    private func checkedFrames(in folder: FrameFolder) throws -> [Int] {
        let current: [Int] = folder.currentFrames { shard == nil || isOurs($0) }
        if let index: Int = try firstChangedFrame(among: current, in: folder) {
            throw refusal(
                "frame \(index) no longer renders to the pixels in \(names.frame(index).name), "
                    + "so the scene has changed or depends on the clock or on unseeded randomness")
        }
        // Only a full render can clear the manifest's mark on earlier frames, without which a join would miss them.
        let earlier: [Int] = isFull ? folder.framesThatMayMatch() : []
        return try firstChangedFrame(among: earlier, in: folder) == nil ? current + earlier : current
    }

    /// Draws some of the frames again and compares them with their files: all, if the program has changed.
    private func firstChangedFrame(among kept: [Int], in folder: FrameFolder) throws -> Int? {
        guard !kept.isEmpty else { return nil }
        let isSameProgram: Bool = Machine.program != nil && folder.manifest?.program == Machine.program
        let sample: [Int] = isSameProgram ? kept.evenlySpaced(atMost: Self.checkLimit) : kept
        render.tally.begin(.checking, total: sample.count)
        let checks: Pipeline<(index: Int, output: Bool)> = render.pipeline(sample, from: try render.makeSource()) {
            [plan, names] index, exposures, worker -> Bool in
            let path: FilePath = names.frame(index)
            guard names.format == .png else {
                return try path.contents().elementsEqual(
                    worker.renderer.encode(
                        exposures.pictures, setup: plan.page, as: names.format, options: plan.options))
            }
            // Pixels are compared, not bytes, which another version of the compressor may change.
            defer { _ = worker.renderer.takeWarnings() }
            let fresh: String = Checksum.of(try worker.renderer.pixels(of: exposures.pictures, setup: plan.page))
            return try Bitmap(contentsOf: path.description).withPixels(Checksum.of) == fresh
        }
        defer { checks.stop() }
        while let (index, isSame): (Int, Bool) = try checks.next() {
            guard isSame else { return index }
            render.tally.advance()
        }
        return nil
    }

    /// Records that this render is under way, and clears away what killed runs left of its files.
    private func claim(_ folder: FrameFolder, settings: RenderSettings) throws -> Manifest {
        var manifest: Manifest = Manifest(settings: settings, program: Machine.program)
        var isNewRender: Bool = false
        if let old: Manifest = folder.manifest, shard != nil {
            manifest = old
        } else if let old: Manifest = folder.manifest, old.settings == settings, plan.options.resume || !isFull {
            manifest.earlierFrames = old.earlierFrames
            if !plan.options.resume, old.program != manifest.program { manifest.program = nil }
        } else if shard == nil {
            // Old frames stay until each is replaced, so that a render which fails at once loses nothing.
            manifest.earlierFrames = folder.asEarlierFrames(for: manifest)
            isNewRender = true
        }
        try folder.removeLeftovers { (name: String) -> Bool in
            if let frame: Int = names.index(ofFrame: name) { return isFull || isOurs(frame) }
            if let owner: Shard = names.shard(ofRecord: name) { return isFull || owner == shard }
            return isFull && name == names.manifest.name
        }
        if manifest != folder.manifest { try manifest.write(to: names.manifest) }
        for other in folder.shards where isFull || isNewRender || other.count != shard?.count ?? other.count {
            try names.record(of: other).remove()
        }
        if let shard { try ShardRecord(settings: settings).write(to: names.record(of: shard)) }
        return manifest
    }

    /// Only a manifest shows that a file came from a render, so others are left, with a warning.
    private func removeFramesPastTheEnd(in folder: FrameFolder, earlier: Manifest.EarlierFrames?) throws {
        let known: Int = earlier?.frameCount ?? 0
        let pastTheEnd: [Int] = folder.frames.filter { $0 >= plan.frameCount }
        for frame in pastTheEnd where frame < known { try names.frame(frame).remove() }
        let strangers: [Int] = pastTheEnd.filter { $0 >= known }
        guard let first: Int = strangers.first else { return }
        let message: String =
            "\(Wording.count(strangers.count, "file")) past the last frame, from \(names.frame(first)) on, "
            + "came from no known render and stayed"
        render.tally.warn([RenderWarning(message: message)])
    }

    /// Draws the frame after this shard's last, so that a join can tell that the next shard drew the same scene.
    private func overlap(from source: any FrameSource) throws -> ShardRecord.Overlap? {
        guard names.format == .png, !positions.isEmpty, positions.upperBound < plan.selection.count else { return nil }
        var overlap: ShardRecord.Overlap?
        try render.pipeline([plan.selection[positions.upperBound]], from: source) { [plan] _, exposures, worker in
            Checksum.of(try worker.renderer.pixels(of: exposures.pictures, setup: plan.page))
        }
        .drain { overlap = ShardRecord.Overlap(frame: $0.index, checksum: $0.output) }
        return overlap
    }
}
