import CanvasGeometry
import CanvasRaster

/// For each cell of a grid over a picture, a hash of the commands that touch it, in order.
///
/// No pixel depends on the part of the picture that is being drawn, so a cell with the same hash has the same pixels.
struct ChangeMap {
    private static var cellWidth: Int { 64 }
    private static var cellHeight: Int { RowVersions.bandHeight }

    private let bounds: PixelRect
    private let columns: Int
    private var cells: [StableHasher]

    /// Nil for commands that have no hash.
    init?(_ commands: [Command], bounds: PixelRect, base: CGAffineTransform) {
        self.bounds = bounds
        columns = (bounds.width + Self.cellWidth - 1) / Self.cellWidth
        cells = Array(
            repeating: StableHasher(), count: columns * ((bounds.height + Self.cellHeight - 1) / Self.cellHeight))
        guard add(commands, seed: 0, within: bounds, base: base, digest: CommandDigest()) else { return nil }
    }

    /// Rectangles that hold every cell which differs from another map's of the same size. They may overlap.
    func changes(since earlier: ChangeMap) -> [PixelRect] {
        var areas: [PixelRect] = []
        for index in cells.indices where cells[index].value != earlier.cells[index].value {
            let cell: PixelRect = PixelRect(width: Self.cellWidth, height: Self.cellHeight)
                .offset(x: index % columns * Self.cellWidth, y: index / columns * Self.cellHeight).intersection(bounds)
            let near: PixelRect = cell.expanded(x: 1, y: 1)
            // A command is run again for each area that it touches, so a few large ones beat many small.
            if let other: Int = areas.lastIndex(where: { !$0.intersection(near).isEmpty })
                ?? (areas.count < 16 ? nil : 15)
            {
                areas[other] = areas[other].union(cell)
            } else {
                areas.append(cell)
            }
        }
        return areas
    }

    /// `seed` stands for the layers around the commands.
    private mutating func add(
        _ commands: [Command], seed: UInt64, within limit: PixelRect, base: CGAffineTransform, digest: CommandDigest
    ) -> Bool {
        var layerCount: UInt64 = 0
        for index in commands.indices {
            let box: PixelRect = commands[index].touchedPixels(base: base).intersection(limit)
            guard !box.isEmpty else { continue }
            if let layer: Layer = commands[index].layer, commands[index].blendMode == .normal,
                commands[index].filters.isEmpty
            {
                // Much of a layer may stay as it was. Its number keeps what is in it apart from what is in the next.
                layerCount += 1
                guard let own: UInt64 = digest.hash(around: commands[index]) else { return false }
                var inner: StableHasher = StableHasher(seed: seed)
                inner.mix(own, layerCount)
                guard add(layer.commands, seed: inner.value, within: box, base: base, digest: digest) else {
                    return false
                }
                continue
            }
            guard let hash: UInt64 = digest.hash(of: commands[index]) else { return false }
            for row in (box.minY / Self.cellHeight)...((box.maxY - 1) / Self.cellHeight) {
                for column in (box.minX / Self.cellWidth)...((box.maxX - 1) / Self.cellWidth) {
                    cells[row * columns + column].mix(hash, seed)
                }
            }
        }
        return true
    }
}

extension Command {
    /// The pixels that it can change. A tiny disc is painted as a square, which the margin covers.
    @inline(never)
    func touchedPixels(base: CGAffineTransform) -> PixelRect { extent.applying(base).expanded(by: 1).pixels }
}

extension CommandDigest {
    /// The hash of all that decides how a layer is drawn, apart from what is in it.
    fileprivate func hash(around layer: Command) -> UInt64? {
        guard let hash: UInt64 = hash(of: layer.showing(Command(Layer([])))) else { return nil }
        var hasher: StableHasher = StableHasher(seed: hash)
        hasher.mix(layer.needsOwnPixels ? 1 : 0, 0)
        // One that a clip cuts is drawn apart, which rounds its colours once more.
        for link in layer.clip?.chain ?? [] { hasher.mix(link.shapeExtent.contains(layer.inkExtent) ? 1 : 0, 0) }
        return hasher.value
    }
}
