import Foundation

/// Renders a view as one picture: a `Bitmap`, or PNG, SVG or PDF.
///
/// It draws on the calling thread, which may be any thread. Each call draws the view afresh, as it first appears.
public final class ImageRenderer<Content: View> {
    /// The view.
    public var content: Content
    /// The picture's size in points, with the view centred in it. Nil means the size that the view takes.
    public var size: CGSize?
    /// The size offered to the view when `size` is nil.
    public var proposedSize: ProposedViewSize = .unspecified
    /// Pixels for each point.
    public var scale: CGFloat
    /// Whether to paint the colour scheme's background. By default the picture is transparent.
    public var isOpaque: Bool = false
    /// The colour scheme that the view is drawn in.
    public var colorScheme: ColorScheme = .light
    /// The effort spent on making a PNG small.
    public var compression: PNGCompression = .fast
    /// The title, author and so on of a PDF.
    public var metadata: DocumentMetadata = DocumentMetadata()
    /// The warnings of the last render.
    public private(set) var warnings: [RenderWarning] = []

    /// Creates a renderer. Nothing is checked or drawn until it is asked for a picture.
    public init(content: Content, size: CGSize? = nil, scale: CGFloat = 1) {
        self.content = content
        self.size = size
        self.scale = scale
    }

    /// Returns the picture's pixels.
    public func bitmap() throws -> Bitmap {
        try withStill { still, renderer in Bitmap(copying: try renderer.pixels(of: [still.picture], setup: still.page))
        }
    }

    /// The picture, or nil if it cannot be rendered. `bitmap()` says why not.
    public var cgImage: CGImage? { try? bitmap() }

    /// The picture at its size in points, or nil if it cannot be rendered. `bitmap()` says why not.
    public var uiImage: UIImage? { cgImage.map { UIImage(cgImage: $0, scale: scale) } }

    /// Returns the bytes of a file.
    public func data(_ format: ImageFormat) throws -> Data {
        try withStill { still, renderer in
            Data(try renderer.encode([still.picture], setup: still.page, as: format, options: options))
        }
    }

    /// Writes a `.png`, `.svg` or `.pdf`. An older file of that name is replaced only once the new one is whole.
    @discardableResult
    public func write(to location: some FileLocation) throws -> RenderReport {
        let path: FilePath = FilePath(try location.fileSystemPath())
        guard let format: ImageFormat = ImageFormat(rawValue: path.fileExtension.lowercased()) else {
            let allowed: String = Wording.extensions(ImageFormat.allCases.map(\.rawValue))
            throw OptionError("cannot write a picture to \(path): the name must end in one of \(allowed)")
        }
        let tally: Tally = Tally(options)
        let size: Int = try data(format).withUnsafeBytes { try AtomicFile.write($0, to: path.preparedForOutput()) }
        tally.add(Receipt(byteCount: size, warnings: warnings))
        return tally.finish(at: path)
    }

    private var options: RenderOptions {
        RenderOptions(
            size: size, scale: scale, transparent: !isOpaque, dark: colorScheme == .dark, compression: compression,
            metadata: metadata)
    }

    private func withStill<Value>(_ body: (Still, PageRenderer) throws -> Value) throws -> Value {
        let renderer: PageRenderer = PageRenderer()
        defer { warnings = renderer.takeWarnings() }
        return try body(Still(options: options, proposal: proposedSize) { content }, renderer)
    }
}
