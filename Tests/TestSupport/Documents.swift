import CanvasGraphics

/// Runs `body` with an empty folder, which is then removed.
package func withScratchFolder<Result>(_ body: (URL) throws -> Result) throws -> Result {
    let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent("canvas-\(UUID().uuidString)")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    return try body(folder)
}

/// Runs a program from the search path and returns what it prints. It throws if the program fails.
@discardableResult
package func output(of arguments: [String]) throws -> String {
    let process: Process = Process()
    let pipe: Pipe = Pipe()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = arguments
    process.standardOutput = pipe
    try process.run()
    let text: String = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    guard process.terminationStatus == 0 else { throw RenderError("\(arguments[0]) failed: \(text)") }
    return text
}

extension Drawing {
    package func bitmap() throws -> Bitmap {
        let surface: BitmapSurface = try BitmapSurface(setup)
        try surface.render(self)
        return surface.bitmap()
    }

    package func pdf(metadata: DocumentMetadata = DocumentMetadata(), pages: Int = 1) throws -> Data {
        var data: Data = Data()
        let document: PDFDocument = PDFDocument(metadata: metadata) { data.append(contentsOf: $0) }
        for _ in 0..<pages { try document.addPage(self) }
        try document.finish()
        return data
    }

    package func svg() throws -> String { String(decoding: try SVGDocument.encode(self).data, as: UTF8.self) }

    /// The PDF as `pdftoppm` shows it, on white.
    package func bitmapThroughPDF() throws -> Bitmap {
        try converted(pdf()) { ["pdftoppm", "-png", "-singlefile", "-r", "\(72 * setup.scale)", $0, $1] }
    }

    /// The SVG as `rsvg-convert` shows it.
    package func bitmapThroughSVG() throws -> Bitmap {
        try converted(SVGDocument.encode(self).data) {
            ["rsvg-convert", "-z", "\(setup.scale)", $0, "-o", $1 + ".png"]
        }
    }

    /// What a tool such as `pdftotext` or `pdfimages` prints about the PDF, whose path replaces "{}".
    @discardableResult
    package func inspectPDF(pages: Int = 1, with arguments: [String]) throws -> String {
        try withScratchFolder { folder in
            let file: URL = folder.appendingPathComponent("page.pdf")
            try pdf(pages: pages).write(to: file)
            return try output(of: arguments.map { $0 == "{}" ? file.path : $0 })
        }
    }

    private func converted(_ document: Data, by command: (_ input: String, _ stem: String) -> [String]) throws -> Bitmap
    {
        try withScratchFolder { folder in
            let input: URL = folder.appendingPathComponent("document")
            try document.write(to: input)
            try output(of: command(input.path, folder.path + "/page"))
            return try Bitmap.decodedByCairo(folder.path + "/page.png")
        }
    }
}
