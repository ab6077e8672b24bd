/// Coverage masks of glyphs, each made once for a size, an angle and a place within the pixel.
struct GlyphMaskCache: ~Copyable {
    struct Mask {
        /// Where its rows start in `bytes`. Each is padded with zeros to a multiple of 16.
        var offset: Int32 = 0
        /// The top left, from the pixel that holds the glyph's origin.
        var x: Int16 = 0
        var y: Int16 = 0
        var width: Int16 = 0
        var height: Int16 = 0

        var stride: Int { (Int(width) &+ 15) & ~15 }
    }

    struct Entry {
        /// Zero marks a free entry.
        var key: UInt64 = 0
        var mask: Mask = Mask()
    }

    /// Places within a pixel, along each axis. Text moves in steps of a twelfth of a pixel.
    static var phases: Int { 12 }
    private static var byteLimit: Int { 6 << 20 }
    private static var maskLimit: Int { 50_000 }

    private(set) var bytes: ScratchArray<UInt8> = ScratchArray()
    /// Open addressing with linear probing; the length is a power of two.
    private var entries: [Entry] = Array(repeating: Entry(), count: 256)
    private var count: Int = 0
    private var strikes: [Strike: Int] = [:]
    private var strike: Strike = Strike(typeface: -1, transform: .identity)
    private var strikeKey: UInt64 = 0
    /// Where the masks of a strike's first run start. They are not kept, since text that zooms or turns never returns.
    private var passingMasks: Int?
    private var outlines: GlyphOutlines = GlyphOutlines()
    private var sheet: PixelStorage = PixelStorage(width: 1024, height: 1)

    /// Chooses the strike for the masks that follow. Masks returned earlier may be gone afterwards.
    mutating func select(_ next: Strike) {
        if let start: Int = passingMasks.take() { bytes.count = start }
        if bytes.count > Self.byteLimit || count + strikes.count > Self.maskLimit {
            for index in entries.indices { entries[index].key = 0 }
            bytes.count = 0
            count = 0
            strikes.removeAll(keepingCapacity: true)
        } else if next == strike {
            return
        }
        let number: Int = strikes[next] ?? strikes.count + 1
        if number > strikes.count { (strikes[next], passingMasks) = (number, bytes.count) }
        strike = next
        outlines.select(next)
        strikeKey = UInt64(number) << 40
    }

    @inline(__always)
    mutating func mask(of glyph: UInt32, phaseX: Int, phaseY: Int, outline: () -> Path) -> Mask {
        let key: UInt64 = strikeKey | UInt64(glyph) &<< 8 | UInt64(truncatingIfNeeded: phaseY &* Self.phases &+ phaseX)
        let entry: Entry = entries[slot(for: key)]
        if entry.key == key { return entry.mask }
        let mask: Mask = draw(glyph, at: SIMD2(Double(phaseX), Double(phaseY)) / Double(Self.phases), outline: outline)
        if passingMasks == nil { insert(Entry(key: key, mask: mask)) }
        return mask
    }

    @inline(__always)
    private func slot(for key: UInt64) -> Int {
        let last: Int = entries.count &- 1
        var slot: Int = Int(truncatingIfNeeded: (key &* 0x9E37_79B9_7F4A_7C15) &>> 40) & last
        while entries[slot].key != key, entries[slot].key != 0 { slot = (slot &+ 1) & last }
        return slot
    }

    private mutating func insert(_ entry: Entry) {
        count += 1
        if count * 2 > entries.count {
            let old: [Entry] = entries
            entries = Array(repeating: Entry(), count: old.count * 2)
            for kept in old where kept.key != 0 { entries[slot(for: kept.key)] = kept }
        }
        entries[slot(for: entry.key)] = entry
    }

    /// Fills a glyph that is too large for a mask.
    mutating func fill(_ glyph: UInt32, at origin: SIMD2<Double>, on canvas: PixelCanvas, outline: () -> Path) {
        outlines.fill(glyph, outline: outline) { _ in (canvas, origin) }
    }

    private mutating func draw(_ glyph: UInt32, at phase: SIMD2<Double>, outline: () -> Path) -> Mask {
        var (mask, sheet): (Mask, PixelStorage) = (Mask(), sheet)
        let offset: Int32 = Int32(bytes.count)
        outlines.fill(glyph, outline: outline) { box in
            let corner: SIMD2<Double> = (SIMD2(box.minX, box.minY) + phase).rounded(.down)
            let size: SIMD2<Double> = (SIMD2(box.maxX, box.maxY) + phase).rounded(.up) - corner
            mask = Mask(
                offset: offset, x: Int16(corner.x), y: Int16(corner.y), width: Int16(size.x), height: Int16(size.y))
            let count: Int = mask.stride * Int(mask.height)
            if count > sheet.pixels.width { sheet = PixelStorage(width: count, height: 1) }
            sheet.pixels.base.update(repeating: 0, count: count)
            var canvas: PixelCanvas = PixelCanvas(
                sheet,
                pixels: PixelBuffer(
                    base: sheet.pixels.base, width: mask.stride, height: Int(mask.height), stride: mask.stride))
            canvas.ink = .color(.one)
            return (canvas, phase - corner)
        }
        let count: Int = mask.stride * Int(mask.height)
        let (pixels, levels): (UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<UInt8>) = (
            sheet.pixels.base, bytes.room(for: count)
        )
        for index in 0..<count { levels[index] = UInt8(truncatingIfNeeded: pixels[index]) }
        (bytes.count, self.sheet) = (bytes.count + count, sheet)
        return mask
    }
}
