import BenchmarkSupport
import Foundation

/// Runs the matplotlib script. Returns its version and the milliseconds of each file, or nil if it could not run.
func timeMatplotlib(files: [String], in folder: URL) -> (version: String, times: [Double])? {
    let script: URL = URL(filePath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
        .appending(path: "Peers/matplotlib_charts.py")
    let text: String = (try? run(["python3", script.path, folder.path] + files)) ?? ""
    let lines: [String] = text.split(separator: "\n").map(String.init)
    guard let version: String = lines.first else { return nil }
    return (version, lines.dropFirst().compactMap(Double.init))
}
