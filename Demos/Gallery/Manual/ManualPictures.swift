import CairoCanvas

/// Writes the pictures in docs/images.
func writeManualPictures(to folder: URL) throws {
    try GallerySheet.write(to: folder.appending(path: "gallery.png"), scale: 1)
    try ImageRenderer(content: ControlsPicture(), size: CGSize(width: 960, height: 440))
        .write(to: folder.appending(path: "controls.png"))
    try ImageRenderer(content: ClockwisePicture(), size: CGSize(width: 600, height: 250))
        .write(to: folder.appending(path: "clockwise.png"))
}
