import Foundation

extension RenderOptions {
    package static let jobLimit: Int = 1024
    package static let frameLimit: Int = 10_000_000

    /// Chooses frames in one way, and forgets the others.
    package mutating func select(
        frames: ClosedRange<Int>? = nil, start: Moment? = nil, end: Moment? = nil, time: Double? = nil
    ) {
        (self.frames, self.start, self.end, self.time) = (frames, start, end, time)
    }

    package func checkQuality() throws {
        guard let quality, !(0...100).contains(quality) else { return }
        throw OptionError("the quality is \(quality), but must be from 0 to 100", flag: "--quality")
    }

    package func warnings(forWriting kind: OutputKind) -> [RenderWarning] {
        guard quality != nil, !kind.isLossy else { return [] }
        return [RenderWarning(message: "this output is lossless, so the quality was not used")]
    }

    /// Returns the page for a size, having checked it against the limits.
    package func page(size: CGSize) throws -> PageSetup {
        let scale: CGFloat = scale ?? 1
        guard scale > 0, scale.isFinite else {
            throw OptionError("the scale is \(Wording.number(scale)), but must be a number above 0", flag: "--scale")
        }
        guard size.width > 0, size.height > 0, size.width.isFinite, size.height.isFinite else {
            throw OptionError(
                "the size is \(Wording.size(size)), but each side must be a number above 0", flag: "--size")
        }
        var page: PageSetup = PageSetup(
            size: size, scale: scale, colorScheme: dark ? .dark : .light, isTransparent: transparent)
        (page.backend, page.hasSelectableText) = (backend, selectableText)
        do {
            _ = try page.pixelSize()
        } catch {
            throw OptionError(Wording.cause(error), flag: self.scale == nil ? "--size" : "--size and --scale")
        }
        return page
    }

    /// Returns the page for `size`, or one that stands in until a view has been measured.
    package func provisionalPage() throws -> PageSetup { try page(size: size ?? CGSize(width: 1, height: 1)) }

    /// Returns the page with the threads that each picture may have, if a render has only `count` of them.
    package func sharingCores(of page: PageSetup, among count: Int) throws -> PageSetup {
        var shared: PageSetup = page
        shared.threads = Self.jobLimit
        shared.threads = shared.usableThreads > 1 ? max(try jobCount(for: page) / max(count, 1), 1) : 1
        return shared
    }

    /// Returns the number of workers, for pages like `page`.
    package func jobCount(for page: PageSetup) throws -> Int {
        guard let jobs else {
            let size: (width: Int, height: Int) = try page.pixelSize()
            // A surface, a layer and an encoded copy; and for motion blur, the sums.
            return Machine.current.jobCount(bytesPerJob: size.width * size.height * ((motionBlur ?? 1) > 1 ? 33 : 12))
        }
        guard (1...Self.jobLimit).contains(jobs) else {
            throw OptionError("the number of jobs is \(jobs), but must be from 1 to \(Self.jobLimit)", flag: "--jobs")
        }
        return jobs
    }

    /// Throws if an option is set that only makes sense for a folder of numbered frames.
    package func refuseFolderOptions(for what: String) throws {
        guard resume || shard != nil else { return }
        throw OptionError(
            "only a folder of frames can be \(resume ? "resumed" : "sharded"), not \(what); "
                + "for a video, render to a folder and then join it", flag: resume ? "--resume" : "--shard")
    }

    /// Throws if an option is set that concerns time.
    package func refuseTimelineOptions(for subject: String) throws {
        let timelineOnly: KeyValuePairs<String, Bool> = [
            "framesPerSecond": framesPerSecond != nil, "duration": duration != nil, "frames": frames != nil,
            "every": every != 1, "seed": seed != nil, "startDate": startDate != nil, "resume": resume,
            "shard": shard != nil, "motionBlur": motionBlur != nil, "contactSheet": contactSheet, "start": start != nil,
            "end": end != nil, "time": time != nil, "shot": shot != nil, "audio": audio != nil,
        ]
        guard let name: String = timelineOnly.first(where: \.value)?.key else { return }
        throw OptionError("the option \(name) is for timelines, and means nothing to \(subject)")
    }
}
