/// Lays a colour for each row straight over the pixels, as a gradient that runs down does.
struct StripedBrush: Brush {
    static var worksInRuns: Bool { false }

    let pixels: PixelBuffer
    let clip: PixelRect
    /// Premultiplied, and indexed by the canvas's rows. Only those to be painted exist.
    let colors: UnsafeMutablePointer<UInt32>

    @inline(__always)
    func paintColumn(x: Int, y: Int, rows: Int, coverage: (Int) -> Lanes) {
        updateColumn(x: x, y: y, rows: rows) { old, row in
            Channels(Words(colors[y &+ row])).over(Channels(old), coverage: Channels(coverage: coverage(row))).pixels
        }
    }

    @inline(__always)
    func paintGroups(x: Int, y: Int, count: Int, rows: Int, coverage: Float) {
        forEachStep(from: y, to: y &+ rows) { y in
            let (row, color): (UnsafeMutablePointer<UInt32>, Channels) = (pixels.row(y) + x, Channels(Words(colors[y])))
            @inline(__always)
            func update(_ change: (Channels) -> Channels) {
                forEachStep(to: 8 &* count, by: 8) { row[words: $0] = change(Channels(row[words: $0])).pixels }
            }
            if coverage < 1 {
                update { color.over($0, coverage: Channels(coverage: Lanes(coverage))) }
            } else if colors[y] >> 24 == 255 {
                update { _ in color }
            } else {
                update(color.over)
            }
        }
    }
}
