import Foundation

/// Runs a program to its end, with a file as its input, and returns what it printed.
@discardableResult
func run(_ words: [String], input: String = "/dev/null") throws -> String {
    let process: Process = Process()
    let output: Pipe = Pipe()
    let ended: DispatchSemaphore = DispatchSemaphore(value: 0)
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = words
    process.standardInput = FileHandle(forReadingAtPath: input)
    process.standardOutput = output
    // `waitUntilExit` polls, which would add to the time.
    process.terminationHandler = { _ in ended.signal() }
    try process.run()
    let printed: Data = try output.fileHandleForReading.readToEnd() ?? Data()
    ended.wait()
    precondition(process.terminationStatus == 0, "\(words[0]) failed")
    return String(decoding: printed, as: UTF8.self)
}
