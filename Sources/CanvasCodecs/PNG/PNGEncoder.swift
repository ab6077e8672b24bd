internal import CISAL
internal import CZlib
import CanvasRaster

/// Encodes pixels as an sRGB PNG: RGB if all are opaque, and straight RGBA otherwise.
///
/// Bands of rows are compressed apart, so they can be shared among threads, and kept while they do not change. A worker
/// keeps one encoder for that and for its buffers. The bytes depend only on the pixels, `isSmall` and `scale`.
package final class PNGEncoder {
    struct Layout: Equatable {
        let width: Int
        let height: Int
        let hasAlpha: Bool
        let isSmall: Bool

        var rowLength: Int { 1 + width * (hasAlpha ? 4 : 3) }

        /// Each band costs some bytes, so a small file has one.
        var bandHeight: Int {
            let unit: Int = RowVersions.bandHeight
            return isSmall ? height : max(BandCompressor.stripSize / rowLength / unit, 1) * unit
        }

        /// No method grows its input by more than a half.
        func room(forRows count: Int) -> Int { count * rowLength * 3 / 2 + 1024 }
    }

    private struct Band {
        let rows: Range<Int>
        var made: (version: Int?, method: DeflateMethod, result: BandCompressor.Result)?
    }

    /// The signature, the IHDR, sRGB and pHYs chunks, and the IDAT chunk's length and name.
    private static let headerSize: Int = 8 + 25 + 13 + 21 + 8

    private var compressors: [BandCompressor] = [BandCompressor()]
    private var layout: Layout?
    private var bands: [Band] = []
    /// The method that the sample chose, and the versions of its rows then.
    private var choice: (versions: [Int], method: DeflateMethod)?
    /// Each band's compressed bytes, at even steps.
    private var slots: ScratchArray<UInt8> = ScratchArray()
    private var file: ScratchArray<UInt8> = ScratchArray()

    package init() {}

    /// Returns the file's bytes, which last until the next call or the encoder's end. `scale` is pixels to a point.
    package func encode(
        _ pixels: PixelBuffer, isSmall: Bool = false, scale: Double = 1, versions: RowVersions? = nil, threads: Int = 1
    ) -> UnsafeRawBufferPointer {
        while compressors.count < threads { compressors.append(BandCompressor()) }
        // Opacity is checked while packing, and the sample finds most translucent pictures at once. After one of those
        // it is checked first, since trying for RGB would lose the bands that are kept.
        for hasAlpha in layout?.hasAlpha == true && !pixels.isOpaque ? [true] : [false, true] {
            let layout: Layout = Layout(
                width: pixels.width, height: pixels.height, hasAlpha: hasAlpha, isSmall: isSmall)
            guard compress(pixels, as: layout, versions: versions, threads: threads) else { continue }
            return wrapInChunks(dataLength: joinBands(of: layout), pixels: pixels, hasAlpha: hasAlpha, scale: scale)
        }
        preconditionFailure("RGBA holds every picture")
    }

    /// Brings every band up to date, by the method that suits a sample. Returns false if they need alpha.
    private func compress(_ pixels: PixelBuffer, as layout: Layout, versions: RowVersions?, threads: Int) -> Bool {
        let room: Int = layout.room(forRows: layout.bandHeight)
        if self.layout != layout {
            (self.layout, choice) = (layout, nil)
            bands = stride(from: 0, to: layout.height, by: layout.bandHeight).map {
                Band(rows: $0..<min($0 + layout.bandHeight, layout.height))
            }
            slots.reserve(bands.count * room)
        }

        func deflate(by method: DeflateMethod) -> Int? {
            let start: UnsafeMutablePointer<UInt8> = slots.base
            bands.withUnsafeMutableBufferPointer { [compressors] all in
                shareWork(count: all.count, among: compressors.prefix(threads)) { [all] index, compressor in
                    let rows: Range<Int> = all[index].rows
                    let version: Int? = versions?.version(of: Self.rowsRead(for: rows))
                    if let made = all[index].made, version != nil, made.version == version, made.method == method {
                        return
                    }
                    all[index].made = compressor.compress(
                        [rows], of: pixels, as: layout, by: method, ending: index == all.count - 1 ? .stream : .band,
                        into: UnsafeMutableBufferPointer(start: start + index * room, count: room)
                    ).map { (version, method, $0) }
                }
            }
            let lengths: [Int] = bands.compactMap { $0.made?.result.length }
            return lengths.count == bands.count ? lengths.reduce(0, +) : nil
        }

        guard let best: DeflateMethod = method(for: pixels, as: layout, versions: versions) else { return false }
        let cairos: DeflateMethod = SmallDeflater.methods[0]
        guard layout.isSmall, best != cairos else { return deflate(by: best) != nil }
        // A sample can mislead, and small files must never be larger than those of Cairo's method.
        guard let limit: Int = deflate(by: cairos), let length: Int = deflate(by: best) else { return false }
        return length <= limit || deflate(by: cairos) != nil
    }

    /// Tries each method on a sample. Returns nil if that needs alpha.
    private func method(for pixels: PixelBuffer, as layout: Layout, versions: RowVersions?) -> DeflateMethod? {
        let sample: [Range<Int>] = Self.sample(height: layout.height)
        let now: [Int] = sample.compactMap { versions?.version(of: Self.rowsRead(for: $0)) }
        if let choice, versions != nil, choice.versions == now { return choice.method }
        let room: Int = layout.room(forRows: 3 * sample.count)
        let output: UnsafeMutableBufferPointer<UInt8> = UnsafeMutableBufferPointer(
            start: file.room(for: room), count: room)
        var lengths: [DeflateMethod: Int] = [:]
        let best: DeflateMethod? = Self.choose(for: layout) { method in
            if let known: Int = lengths[method] { return known }
            lengths[method] =
                compressors[0].compress(sample, of: pixels, as: layout, by: method, ending: .stream, into: output)?
                .length
            return lengths[method]
        }
        choice = best.map { (now, $0) }
        return best
    }

    /// Runs are so much quicker that they may cost a little in size. A search wins on text and on patterns.
    private static func choose(for layout: Layout, length: (DeflateMethod) -> Int?) -> DeflateMethod? {
        func smallest(of methods: [DeflateMethod]) -> DeflateMethod? {
            guard length(methods[0]) != nil else { return nil }
            return methods.min { length($0) ?? .max < length($1) ?? .max }
        }

        if layout.isSmall { return smallest(of: SmallDeflater.methods) }
        if !layout.hasAlpha, layout.width <= RowSums.widestRow {
            guard let runs: DeflateMethod = smallest(of: RunCoder.methods), let size: Int = length(runs),
                let searched: Int = length(DeflateMethod(filtering: runs.filtering))
            else { return nil }
            if Double(size) <= 1.1 * Double(searched) { return runs }
        }
        return smallest(of: FastDeflater.methods)
    }

    /// A filter looks at the row above.
    private static func rowsRead(for rows: Range<Int>) -> Range<Int> { max(rows.lowerBound - 1, 0)..<rows.upperBound }

    /// Puts the zlib stream in its place in the file, and returns its length.
    private func joinBands(of layout: Layout) -> Int {
        let room: Int = layout.room(forRows: layout.bandHeight)
        let header: [UInt8] = DeflateMethod.streamHeader
        let length: Int = bands.reduce(header.count + 4) { $0 + ($1.made?.result.length ?? 0) }
        var end: UnsafeMutablePointer<UInt8> = file.room(for: Self.headerSize + length + 16) + Self.headerSize
        end.update(from: header, count: header.count)
        end += header.count
        var checksum: UInt = 1
        for (index, band) in bands.enumerated() {
            guard let result: BandCompressor.Result = band.made?.result else { continue }
            end.update(from: slots.base + index * room, count: result.length)
            end += result.length
            checksum = adler32_combine(checksum, UInt(result.checksum), band.rows.count * layout.rowLength)
        }
        UnsafeMutableRawPointer(end).storeBytes(of: UInt32(checksum).bigEndian, as: UInt32.self)
        return length
    }

    /// Evenly spread bands of three rows, so that matches with the rows above count.
    private static func sample(height: Int) -> [Range<Int>] {
        let count: Int = min(max(height / 160, 4), (height + 15) / 16, 8)
        return (0..<count).map { band in
            let top: Int = height * (2 * band + 1) / (2 * count)
            return top..<min(top + 3, height)
        }
    }

    /// Writes everything around the compressed data, which is already in its place.
    private func wrapInChunks(dataLength: Int, pixels: PixelBuffer, hasAlpha: Bool, scale: Double)
        -> UnsafeRawBufferPointer
    {
        var end: UnsafeMutablePointer<UInt8> = file.base
        func append(_ bytes: [UInt8]) {
            end.update(from: bytes, count: bytes.count)
            end += bytes.count
        }
        func word(_ value: some BinaryInteger) -> [UInt8] {
            withUnsafeBytes(of: UInt32(value).bigEndian) { Array($0) }
        }
        func chunk(_ name: String, _ content: [UInt8] = [], skipping written: Int = 0) {
            append(word(content.count + written))
            let start: UnsafeMutablePointer<UInt8> = end
            append(Array(name.utf8) + content)
            end += written
            append(word(crc32_gzip_refl(0, start, UInt64(end - start))))
        }
        append([0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A])
        let layout: [UInt8] = [8, hasAlpha ? 6 : 2, 0, 0, 0]
        chunk("IHDR", word(pixels.width) + word(pixels.height) + layout)
        chunk("sRGB", [0])
        let pixelsInMetre: [UInt8] = word(Int(Double.minimum(Double.maximum(72 * scale / 0.0254 + 0.5, 1), 2e9)))
        chunk("pHYs", pixelsInMetre + pixelsInMetre + [1])
        chunk("IDAT", skipping: dataLength)
        chunk("IEND")
        return UnsafeRawBufferPointer(start: file.base, count: end - file.base)
    }
}
