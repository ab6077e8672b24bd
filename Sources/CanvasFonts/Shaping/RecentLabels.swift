import CanvasSupport

/// The glyphs of short paragraphs that keep coming back, as a label does while its size changes.
///
/// A paragraph is kept only when it comes a second time, so that numbers which never return cost nothing.
struct RecentLabels {
    private struct Label {
        let face: PangoShaper.Face
        let language: String
        let bytes: [CChar]
        let items: [PangoShaper.Item]
    }

    private static var longest: Int { 64 }

    /// For each slot, the hash of the last paragraph that fell in it.
    private var hashes: [UInt64] = Array(repeating: 0, count: 1024)
    private var labels: [Label?] = []

    mutating func items(
        of paragraph: UnsafeBufferPointer<CChar>, face: PangoShaper.Face, language: String,
        shape: () -> [PangoShaper.Item]
    ) -> [PangoShaper.Item] {
        guard paragraph.count <= Self.longest else { return shape() }
        var hasher: StableHasher = StableHasher(seed: UInt64(UInt(bitPattern: ObjectIdentifier(face))))
        hasher.mix(bytes: UnsafeRawBufferPointer(paragraph))
        let slot: Int = Int(hasher.value >> 54)
        guard exchange(&hashes[slot], with: hasher.value) == hasher.value else { return shape() }
        if labels.isEmpty { labels = Array(repeating: nil, count: hashes.count) }
        if let known: Label = labels[slot], known.face === face, known.language == language,
            known.bytes.elementsEqual(paragraph)
        {
            return known.items
        }
        let items: [PangoShaper.Item] = shape()
        labels[slot] = Label(face: face, language: language, bytes: Array(paragraph), items: items)
        return items
    }
}
