import Foundation

/// `URL`, so that `url as CFURL` compiles.
public typealias CFURL = URL
/// `NSMutableData`, so that `data as CFMutableData` compiles.
public typealias CFMutableData = NSMutableData
/// A dictionary with string keys, so that `info as CFDictionary` compiles.
public typealias CFDictionary = [String: Any]

/// Where a PDF context writes: a file, or the end of some data.
public final class CGDataConsumer {
    enum Target {
        case file(URL)
        case data(NSMutableData)
    }

    let target: Target

    /// Nil unless `url` is a file URL.
    public init?(url: CFURL) {
        guard url.isFileURL else { return nil }
        target = .file(url)
    }

    /// Appends to `data`. It never fails, and is optional only because Apple's is.
    public init?(data: CFMutableData) { target = .data(data) }
}
