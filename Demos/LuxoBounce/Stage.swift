import CairoCanvas

/// The measurements that the actors share. In their space the desk is at y = 0, and heights are negative y.
enum Stage {
    static let size: CGSize = CGSize(width: 1920, height: 1080)

    /// Where on the screen the actors touch the desk.
    static let ground: Double = 850

    /// Points a second squared.
    static let gravity: Double = 2600

    /// How flat a circle on the desk looks from the camera.
    static let foreshortening: Double = 0.17
}
