import CanvasGeometry

extension URL {
    /// The path of a file URL. Any other is kept whole, so that it names no file and the error shows it as given.
    var filePath: String { isFileURL ? path : absoluteString }
}
