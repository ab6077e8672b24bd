import CairoCanvas

/// Writes the pictures in docs/images.
func writeManualPictures(to folder: URL) throws {
    func write(_ name: String, _ picture: some View) throws {
        let renderer: ImageRenderer = ImageRenderer(content: picture)
        renderer.compression = .small
        try renderer.write(to: folder.appending(path: name + ".png"))
    }

    try write("gallery", GallerySheet(scale: 1))
    try write("controls", ControlsPicture().frame(width: 960, height: 440))
    try write("clockwise", ClockwisePicture().frame(width: 600, height: 250))
}
