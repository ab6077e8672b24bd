/// What a path asks for, going by its extension.
package enum OutputKind: Equatable {
    case folder
    case image(ImageFormat)
    case video(VideoFormat)

    /// Whether the option `quality` has anything to set.
    var isLossy: Bool {
        switch self {
        case .folder: false
        case .image(let format): format == .jpeg || format == .webp
        case .video(let format): format != .apng
        }
    }

    package init(_ path: FilePath) throws {
        let suffix: String = path.fileExtension.lowercased()
        if suffix.isEmpty || path.isFolder {
            self = .folder
        } else if let format: ImageFormat = ImageFormat(fileExtension: suffix) {
            self = .image(format)
        } else if let format: VideoFormat = VideoFormat(rawValue: suffix) {
            self = .video(format)
        } else {
            let known: [String] = ImageFormat.allCases.map(\.rawValue) + VideoFormat.allCases.map(\.rawValue)
            throw OptionError(
                "cannot write \(path): .\(path.fileExtension) is not one of \(Wording.extensions(known)); "
                    + "for a folder, end the path with a slash", flag: "--output")
        }
    }
}
