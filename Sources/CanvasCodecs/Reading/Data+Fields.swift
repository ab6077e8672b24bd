extension Data {
    /// An unsigned number, or zero past the end of the file.
    func number(at offset: Int, length: Int, isBigEndian: Bool = true) -> Int {
        guard offset + length <= count else { return 0 }
        return (0..<length).reduce(0) { $0 << 8 | Int(self[offset + (isBigEndian ? $1 : length - 1 - $1)]) }
    }

    /// `text` is taken as Latin-1.
    func has(_ text: String, at offset: Int) -> Bool {
        dropFirst(offset).starts(with: text.unicodeScalars) { $0 == $1.value }
    }
}
