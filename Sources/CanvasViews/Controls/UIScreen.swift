/// The screen of an iPhone 16, whatever the size of the picture. Render at `UIScreen.main.bounds.size` to match it.
public final class UIScreen: Sendable {
    public static let main: UIScreen = UIScreen()

    public let bounds: CGRect = CGRect(x: 0, y: 0, width: 393, height: 852)
    public let scale: CGFloat = 3

    private init() {}
}
