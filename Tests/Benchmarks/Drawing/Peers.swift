import Foundation

/// A renderer's CPU milliseconds for one frame.
struct FrameCost {
    let drawing: Double
    let total: Double
}

/// The costs of a scene in whichever of Skia and Blend2D Python can import.
func peerCosts(of scene: Scene, in folder: URL) throws -> [String: FrameCost] {
    let file: URL = folder.appendingPathComponent("scene.json")
    try JSONEncoder().encode(scene).write(to: file)
    let script: URL = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent(
        "../Peers/skia_and_blend2d.py")
    let (process, pipe): (Process, Pipe) = (Process(), Pipe())
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = ["python3", script.path, file.path]
    process.standardOutput = pipe
    try process.run()
    let output: Data = pipe.fileHandleForReading.readDataToEndOfFile()
    process.waitUntilExit()
    guard process.terminationStatus == 0 else { return [:] }
    return try JSONDecoder().decode([String: [Double]].self, from: output).mapValues {
        FrameCost(drawing: $0[0], total: $0[0] + $0[1])
    }
}
