import Foundation

/// Renders numbered frames into a folder, which may hold an earlier render, part of this one, or other shards.
struct SequenceRender {
    private let render: TimelineRender
    private let names: FrameNames
    /// The part of the selection that is this run's.
    private let positions: Range<Int>

    private var plan: RenderPlan { render.plan }
    private var fingerprints: Fingerprints { Fingerprints(names) }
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
        // Neighbouring shards are compared only when they are joined, which may be hours away.
        let frames: Slice<FrameSelection> = plan.selection[positions]
        if shard != nil, let probe: Int = frames.first.map(plan.shots.earliestFrame),
            try !render.isRepeatable(atFrame: probe)
        {
            throw RenderError("cannot shard \(names.label): \(render.unrepeatable(atFrame: probe))")
        }
        let sink: FolderSink = try FolderSink(names.folder)
        // Locking makes a file, which has no place in a folder that is refused.
        if names.fingerprints.status == nil { _ = try checkedFolder() }
        let lock: SequenceLock = try SequenceLock(
            writing: (frames.first ?? 0)..<(frames.last ?? -1) + 1, of: names,
            settings: RenderSettings(render, startDate: render.scene.startsNow ? plan.startDate : plan.fixedStartDate))
        defer { withExtendedLifetime(lock) {} }
        let folder: FrameFolder = try checkedFolder()
        var source: any FrameSource = try render.makeSource()
        let kept: KeptFrames = plan.options.resume ? try keptFrames(in: folder, source: source) : KeptFrames()
        try requireWritable(folder, keeping: kept)
        if case let count = kept.outdated.count(where: isOurs), count > 0 {
            let frames: String = Wording.count(count, "frame")
            render.tally.warn([
                RenderWarning(message: "\(frames) that release 0.1.0 made had to be drawn again to match the rest")
            ])
        }

        let settings: RenderSettings = RenderSettings(render, startDate: source.startDate)
        var manifest: Manifest = try claim(folder, sink: sink, settings: settings)
        for (index, fingerprint) in kept.newFingerprints { fingerprints.record(fingerprint, ofFrame: index) }
        let missing: some Sequence<Int> = frames.lazy.filter { !kept.indices.contains($0) }
        render.tally.report.keptCount = kept.indices.count(where: isOurs)
        // Most often the missing frames follow the kept ones, and the scene need not be run twice.
        if missing.first(where: { _ in true }) ?? .max <= kept.lastFrameDrawn { source = try render.makeSource() }
        try writeFrames(missing, count: frames.count - render.tally.report.keptCount, from: source, to: sink)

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
        report.location = names.folder.absolute
        return report
    }

    private func isOurs(_ frame: Int) -> Bool { plan.selection.includes(frame, among: positions) }

    private func refusal(_ reason: String) -> RenderError {
        RenderError(
            plan.options.resume
                ? "cannot resume \(names.label): \(reason). To start afresh, render without resuming"
                : "cannot add a shard to \(names.label): \(reason). Use the same settings, or another folder")
    }

    /// Reads the folder, and throws if this render may not write there.
    private func checkedFolder() throws -> FrameFolder {
        let folder: FrameFolder = try FrameFolder(names)
        if plan.options.resume || shard != nil { try requireSameSettings(as: folder) }
        // Even those that this run would not write, since its manifest would pass them off as a render's.
        let reach: Int = folder.manifest?.reach ?? 0
        let strangers: [Int] = folder.frames.filter { $0 >= reach && $0 < plan.frameCount }
        guard let first: Int = strangers.first else { return folder }
        throw RenderError(
            "cannot write \(names.label): \(Wording.count(strangers.count, "file")), from \(names.frame(first)) on, "
                + "would be replaced, and no manifest says that a render made them. Move them, or use another folder")
    }

    /// Finds a read-only frame before any other has been replaced.
    private func requireWritable(_ folder: FrameFolder, keeping kept: KeptFrames) throws {
        let reach: Int = folder.manifest?.reach ?? 0
        for frame in folder.frames where !kept.indices.contains(frame) {
            let isRemoved: Bool = selectsAll && frame >= plan.frameCount && frame < reach
            if isOurs(frame) || isRemoved { try names.frame(frame).requireWritable() }
        }
    }

    private func requireSameSettings(as folder: FrameFolder) throws {
        guard let recorded: RenderSettings = folder.manifest?.settings else { return }
        if render.scene.startsNow, plan.startDate == nil { render.plan.startDate = recorded.startDate }
        let settings: RenderSettings = RenderSettings(render, startDate: plan.fixedStartDate)
        guard settings == recorded else {
            throw refusal("the settings differ: " + recorded.differences(from: settings))
        }
    }

    /// This render's own frames must still match the scene; an earlier one's are kept if they do.
    private func keptFrames(in folder: FrameFolder, source: any FrameSource) throws -> KeptFrames {
        let earliest: Int = plan.shots.earliestFrame(like: plan.selection[0])
        // Only a full render can clear the manifest's mark on earlier frames, without which a join would miss them.
        let kept: KeptFrames = try KeptFrames(
            required: folder.currentFrames { shard == nil ? $0 >= earliest : isOurs($0) },
            optional: isFull ? folder.framesThatMayMatch() : [], folder: folder, render: render, source: source)
        guard let first: Int = kept.changed.first else { return kept }
        guard try render.isRepeatable(atFrame: first) else { throw refusal(render.unrepeatable(atFrame: first)) }
        let others: String =
            kept.changed.count > 1 ? " (nor do others, such as \(Wording.ranges(Array(kept.changed.dropFirst()))))" : ""
        let upgrade: String =
            folder.manifest?.isFromAnotherRenderer == true
            ? "this release of CairoCanvas draws it differently, or " : ""
        throw refusal(
            "frame \(first) no longer renders to the pixels in \(names.frame(first).name)\(others), so \(upgrade)"
                + "the scene, its data or an option such as --backend or --quality has changed, or it reads Date() or "
                + "unseeded randomness before the render. If the change is meant, delete the frames that it alters")
    }

    private func writeFrames(
        _ frames: some Sequence<Int>, count: Int, from source: any FrameSource, to sink: FolderSink
    ) throws {
        render.tally.begin(.rendering, total: count)
        try render.pipeline(frames, from: source) { [plan, names, fingerprints] index, exposures, worker -> Receipt in
            let digest: CommandDigest = CommandDigest(isForDocument: names.format.isDocument)
            let bytes: UnsafeRawBufferPointer = try worker.renderer.encode(
                exposures.pictures, setup: plan.page, as: names.format, options: plan.options, digest: digest)
            let size: Int = try sink.write(bytes, named: names.frame(index).name)
            fingerprints.record(Fingerprints.of(digest, file: bytes), ofFrame: index)
            return Receipt(byteCount: size, warnings: worker.renderer.takeWarnings())
        }
        .drain { render.tally.add($0.output, from: .frame($0.index)) }
    }

    /// Records that this render is under way, and clears away what killed runs left of its files.
    private func claim(_ folder: FrameFolder, sink: FolderSink, settings: RenderSettings) throws -> Manifest {
        var manifest: Manifest = Manifest(settings: settings)
        var isNewRender: Bool = false
        if let old: Manifest = folder.manifest, shard != nil {
            manifest = old
        } else if let old: Manifest = folder.manifest, old.settings == settings, plan.options.resume || !isFull {
            manifest = old
        } else if shard == nil {
            // Old frames stay until each is replaced, so that a render which fails at once loses nothing.
            manifest.earlierFrames = folder.asEarlierFrames(for: manifest)
            isNewRender = true
        }
        try describeFilm(in: &manifest)
        try sink.removeLeftovers { (name: String) -> Bool in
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

    private func describeFilm(in manifest: inout Manifest) throws {
        var sounds: [Sound] = render.timelineSounds
        for index in sounds.indices { sounds[index].path = FilePath(sounds[index].path).absolute.description }
        manifest.shots = plan.shots.isEmpty ? nil : plan.shots
        manifest.sounds = sounds.isEmpty ? nil : sounds
        if let audio: String = try plan.options.audio?.fileSystemPath() {
            manifest.audio = FilePath(audio).absolute.description
        }
    }

    /// Only a manifest shows that a file came from a render, so others are left, with a warning.
    private func removeFramesPastTheEnd(in folder: FrameFolder, earlier: Manifest.EarlierFrames?) throws {
        let known: Int = earlier?.frameCount ?? 0
        let pastTheEnd: [Int] = folder.frames.filter { $0 >= plan.frameCount }
        for frame in pastTheEnd where frame < known { try names.frame(frame).remove() }
        fingerprints.removeAll(from: plan.frameCount)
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
