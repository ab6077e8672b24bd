import Foundation

/// A program that could not be started, or did not succeed.
package struct ProgramFailure: Error {
    let words: [String]
}

/// Runs a program to its end, with a file as its input, and returns what it printed.
@discardableResult
package func run(_ words: [String], input: String = "/dev/null") throws -> String {
    let process: Process = Process()
    let output: Pipe = Pipe()
    let ended: DispatchSemaphore = DispatchSemaphore(value: 0)
    // `env` searches the path, but would add to the time of a small program.
    let command: [String] = words[0].contains("/") ? words : ["/usr/bin/env"] + words
    process.executableURL = URL(fileURLWithPath: command[0])
    process.arguments = Array(command.dropFirst())
    process.standardInput = FileHandle(forReadingAtPath: input)
    process.standardOutput = output
    // `waitUntilExit` polls, which would add to the time.
    process.terminationHandler = { _ in ended.signal() }
    try process.run()
    let printed: Data = try output.fileHandleForReading.readToEnd() ?? Data()
    ended.wait()
    guard process.terminationStatus == 0 else { throw ProgramFailure(words: words) }
    return String(decoding: printed, as: UTF8.self)
}

/// Runs `body` with the path of an empty folder, which is then removed, even if it throws.
package func withBenchmarkFolder(_ body: (String) throws -> Void) throws {
    let folder: String = NSTemporaryDirectory() + "/cairocanvas-benchmark-" + UUID().uuidString
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(atPath: folder) }
    try body(folder)
}
