import BenchmarkSupport
import Foundation

/// A renderer's CPU milliseconds for one frame.
struct FrameCost {
    let drawing: Double
    let total: Double
}

/// A scene as the Python script reads it.
private struct PeerScene: Encodable {
    let width: Int
    let height: Int
    let background: [Double]
    /// One to warm up and three to time, or just one if the scene is still.
    let frames: [[Scene.Item]]
}

/// The costs of a scene in whichever of Skia and Blend2D Python can import.
func peerCosts(of scene: Scene, in folder: URL, format: String = "png") throws -> [String: FrameCost] {
    let file: URL = folder.appendingPathComponent("scene.json")
    let data: PeerScene = PeerScene(
        width: scene.width, height: scene.height, background: scene.background, frames: scene.frames(4).map(\.items))
    try JSONEncoder().encode(data).write(to: file)
    PlainCairo(scene).saveImage(to: folder.path + "/sprite.png")
    let script: URL = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent(
        "../Peers/skia_and_blend2d.py")
    guard let output: String = try? run(["python3", script.path, file.path, format]) else { return [:] }
    return try JSONDecoder().decode([String: [Double]].self, from: Data(output.utf8)).mapValues {
        FrameCost(drawing: $0[0], total: $0[0] + $0[1])
    }
}
