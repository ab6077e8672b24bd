import CanvasGeometry

extension UnsafeMutableBufferPointer<UInt8> {
    /// The places that hold `needle`, which is not empty.
    func ranges(of needle: [UInt8]) -> [Range<Int>] {
        // A document is mostly digits and spaces, so the highest byte is likely to be the rarest.
        let rarest: Int = needle.indices.max { needle[$0] < needle[$1] }!
        var (ranges, start): ([Range<Int>], Int) = ([], 0)
        while start <= count - needle.count, let base: UnsafeMutablePointer<UInt8> = baseAddress,
            let found = memchr(base + start + rarest, Int32(needle[rarest]), count - needle.count - start + 1)
        {
            start = found - UnsafeMutableRawPointer(base) - rarest
            let isMatch: Bool = memcmp(base + start, needle, needle.count) == 0
            if isMatch { ranges.append(start..<(start + needle.count)) }
            start += isMatch ? needle.count : 1
        }
        return ranges
    }

    func ranges(of text: String) -> [Range<Int>] { ranges(of: Array(text.utf8)) }

    /// Overwrites a range with spaces, which keeps every offset in the file.
    func blank(_ range: Range<Int>) {
        for index in range { self[index] = UInt8(ascii: " ") }
    }
}
