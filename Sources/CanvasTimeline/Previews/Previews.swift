import CanvasClock
import Foundation

/// The `#Preview`s that are linked into the program.
public enum Previews {
    /// Writes each preview as a picture, or checks it against a stored one, as the flags ask, and ends the process.
    ///
    /// The exit status is 0 when done, 1 if a preview failed or changed, and 2 for wrong usage. `--help` lists the flags.
    ///
    /// - Parameters:
    ///   - providers: `PreviewProvider`s to draw as well. They cannot be found by themselves.
    ///   - arguments: The flags, without the program's name.
    public static func runCommandLine(
        providers: [any PreviewProvider.Type] = [], arguments: [String] = Array(CommandLine.arguments.dropFirst())
    ) -> Never {
        let program: String = FilePath(CommandLine.arguments.first ?? "previews").name
        let types: Transferred<[any PreviewProvider.Type]> = Transferred(value: providers)
        do {
            let invocation: Invocation = try Invocation(
                arguments, defaults: RenderOptions(startDate: date), flags: flags)
            if invocation.wantsHelp {
                print("Usage: \(program) [flags]\n\nDraws or checks the previews.\n\n\(Flag.help(for: flags))")
                exit(0)
            }
            let request: Transferred<Invocation> = Transferred(value: invocation)
            let isRight: Bool = try MainQueue.sync {
                try MainActor.assumeIsolated { try run(request.value, providers: types.value) }
            }
            exit(isRight ? 0 : 1)
        } catch {
            StandardError.print(Flag.complaint(about: error, by: program))
            exit(error is OptionError ? 2 : 1)
        }
    }

    /// 2025-01-01T09:41:00Z. A fixed date keeps previews that show it the same from day to day.
    private static let date: Date = Date(timeIntervalSince1970: 1_735_724_460)

    private static let flags: [Flag] = {
        let shared: KeyValuePairs<String, String?> = [
            "--output": "The folder to write in (default: previews, or changed-previews with --check)",
            "--size": "The device, in points (default: 393x852)", "--scale": nil, "--dark": nil, "--transparent": nil,
            "--start-date": "The date that the previews see", "--duration": "Play each for this long, to a GIF",
            "--fps": nil, "--backend": nil, "--jobs": nil, "--quiet": nil, "--help": nil,
        ]
        let seconds: ValueSyntax<Int> = ValueSyntax(allowed: "a whole number of seconds") { UInt32($0).map(Int.init) }
        let own: [Flag] = [
            .option("--check", "FOLDER", "Compare with the pictures stored there", .path) { $0.folderToCheck = $1 },
            .option("--filter", "TEXT", "Only those with this in their name or their file's", .name) { $0.filter = $1 },
            .option("--timeout", "S", "Give up on a preview after this long, or never if 0 (default: 30)", seconds) {
                $0.timeout = $1
            },
        ]
        return own
            + shared.compactMap { name, help in
                var flag: Flag? = Flag.all.first { $0.name == name }
                if let help { flag?.help = help }
                return flag
            }
    }()

    /// Returns whether every preview was right.
    @MainActor private static func run(_ invocation: Invocation, providers: [any PreviewProvider.Type]) throws -> Bool {
        let duration: Double? = invocation.options.duration
        guard duration == nil || invocation.folderToCheck == nil else {
            throw OptionError("compares pictures, and so cannot go with --duration", flag: "--check")
        }
        guard duration != nil || invocation.options.framesPerSecond == nil else {
            throw OptionError("needs --duration", flag: "--fps")
        }
        _ = try invocation.options.provisionalPage()
        CrashRecovery.install(timeLimit: invocation.timeout)
        let previews: PreviewRun = try PreviewRun(
            providers: providers, filter: invocation.filter, options: invocation.options)
        func report(_ outcome: PreviewRun.Outcome) {
            CrashRecovery.progress.count += 1
            do {
                for warning in try outcome.result.get() { StandardError.print("warning: \(outcome.name): \(warning)") }
            } catch {
                CrashRecovery.progress.failureCount += 1
                StandardError.print("\(outcome.name): \(Wording.cause(error))")
            }
        }
        let stored: FilePath? = invocation.folderToCheck.map { FilePath($0) }
        let folder: FilePath = FilePath(invocation.output ?? (stored == nil ? "previews" : "changed-previews"))
        if let stored {
            try previews.check(against: stored, writingTo: folder, report: report)
        } else if let duration {
            try previews.writeFilms(to: folder, duration: duration, report: report)
        } else {
            try previews.writePictures(to: folder, report: report)
        }
        let (count, failureCount): (Int, Int) = (CrashRecovery.progress.count, CrashRecovery.progress.failureCount)
        if !invocation.isQuiet {
            let share: String = "\(count - failureCount) of \(Wording.count(count, "preview"))"
            StandardError.print(stored.map { "\(share) matched \($0)" } ?? "Wrote \(share) to \(folder)")
        }
        return failureCount == 0
    }
}
