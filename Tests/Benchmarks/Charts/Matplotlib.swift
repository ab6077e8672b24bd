import Foundation

/// Runs the matplotlib script. Returns its version and the milliseconds of each file, or nil if it could not run.
func timeMatplotlib(files: [String], in folder: URL) throws -> (version: String, times: [Double])? {
    let script: URL = URL(filePath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
        .appending(path: "Peers/matplotlib_charts.py")
    let process: Process = Process()
    let output: Pipe = Pipe()
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = ["python3", script.path, folder.path] + files
    process.standardOutput = output
    try process.run()
    let text: String = String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    let lines: [String] = text.split(separator: "\n").map(String.init)
    guard process.terminationStatus == 0, let version: String = lines.first else { return nil }
    return (version, lines.dropFirst().compactMap(Double.init))
}
