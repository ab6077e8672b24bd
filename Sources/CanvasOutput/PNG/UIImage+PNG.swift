import Foundation

extension UIImage {
    /// The bytes of a PNG file, or nil for an image that has no pixels of its own.
    public func pngData() -> Data? { cgImage?.pngData() }
}
