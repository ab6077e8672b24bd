/// A kind of file that holds one picture. The raw value is its extension.
public enum ImageFormat: String, CaseIterable, Sendable {
    /// Lossless pixels, tagged sRGB.
    case png
    /// Vectors, with text as outlines.
    case svg
    /// Vectors, with searchable text.
    case pdf
}
