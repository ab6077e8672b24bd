import Synchronization

/// The frames of a scene, made before any is timed. Each is handed out once, unless the scene is still.
final class Reel: Sendable {
    private let frames: [Scene]
    private let position: Atomic<Int> = Atomic(0)

    init(_ scene: Scene, length: Int) { frames = scene.frames(length) }

    func next() -> Scene { frames[frames.count == 1 ? 0 : position.add(1, ordering: .relaxed).oldValue] }
}
