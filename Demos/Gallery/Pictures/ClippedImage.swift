import CairoCanvas

struct ClippedImage: View {
    let photo: Image

    /// Paints a sunset into a bitmap, so that the gallery needs no image file.
    init() throws {
        let sunset = ZStack {
            LinearGradient(colors: [.indigo, .pink, .orange, .yellow], startPoint: .top, endPoint: .bottom)
            Circle().fill(.white).frame(width: 90).shadow(color: .yellow, radius: 24).offset(x: 30, y: 10)
            Triangle().fill(Color(red: 0.42, green: 0.18, blue: 0.5)).frame(width: 420, height: 210).offset(
                x: -80, y: 95)
            Triangle().fill(Color(red: 0.2, green: 0.1, blue: 0.36)).frame(width: 440, height: 170).offset(
                x: 100, y: 125)
        }
        photo = Image(try ImageRenderer(content: sunset, size: CGSize(width: 600, height: 400)).bitmap())
    }

    var body: some View {
        photo.resizable().scaledToFill().frame(width: 204, height: 204).clipShape(Star(points: 14, innerRatio: 0.87))
    }
}
