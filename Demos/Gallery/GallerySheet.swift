import CairoCanvas

/// Every entry on one page, with a play mark on those that move.
struct GallerySheet: View {
    private let tiles: [(entry: GalleryEntry, picture: Image)]

    init(scale: CGFloat) throws {
        tiles = try GalleryEntry.all.map { (entry: GalleryEntry) in
            let bitmap: Bitmap = try entry.timeline.bitmap(
                frame: entry.poster ?? 0, options: RenderOptions(scale: scale))
            return (entry, Image(bitmap, scale: scale))
        }
    }

    var body: some View {
        Grid(horizontalSpacing: 14, verticalSpacing: 14) {
            ForEach(Array(stride(from: 0, to: tiles.count, by: 5)), id: \.self) { (start: Int) in
                GridRow {
                    ForEach(tiles[start...].prefix(5), id: \.entry.title) { tile($0.picture, for: $0.entry) }
                }
            }
        }
        .padding(20)
        .background(Color(.systemGroupedBackground))
    }

    private func tile(_ picture: Image, for entry: GalleryEntry) -> some View {
        VStack(spacing: 0) {
            picture
            HStack(spacing: 6) {
                if entry.poster != nil { Triangle().rotation(.degrees(90)).frame(width: 10, height: 10) }
                Text(entry.title).font(.subheadline.weight(.medium))
            }
            .foregroundStyle(.secondary)
            .padding(.bottom, 12)
        }
        .background(.white)
        .clipShape(.rect(cornerRadius: 16))
    }
}
