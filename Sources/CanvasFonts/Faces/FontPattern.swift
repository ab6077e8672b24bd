import CPango

/// A borrowed Fontconfig pattern.
struct FontPattern {
    let raw: OpaquePointer?

    /// Pango shapes no other kind.
    var isOpenType: Bool { strings(FC_FONTFORMAT).contains { $0 == "TrueType" || $0 == "CFF" } }

    var family: String? { strings(FC_FAMILY).first }

    /// The family under a name with no comma, which Pango would read as a list. Registered fonts answer to it.
    var pangoFamily: String { (family ?? "").replacing(",", with: "\u{FF0C}") }

    var file: String { strings(FC_FILE).first ?? "" }

    /// The face's place in its file, with the number of a named instance in the upper 16 bits.
    var index: Int32 { integer(FC_INDEX) ?? 0 }

    /// On OpenType's scale, where 400 is regular.
    var weight: Int { Int(FcWeightToOpenType(integer(FC_WEIGHT) ?? FC_WEIGHT_REGULAR)) }

    var isItalic: Bool { integer(FC_SLANT) ?? FC_SLANT_ROMAN != FC_SLANT_ROMAN }

    func strings(_ property: String) -> [String] {
        var result: [String] = []
        var value: UnsafeMutablePointer<FcChar8>?
        while FcPatternGetString(raw, property, Int32(result.count), &value) == FcResultMatch, let value {
            result.append(String(cString: value))
        }
        return result
    }

    func integer(_ property: String) -> Int32? {
        var value: Int32 = 0
        return FcPatternGetInteger(raw, property, 0, &value) == FcResultMatch ? value : nil
    }

    func isSet(_ property: String) -> Bool {
        var value: FcBool = 0
        return FcPatternGetBool(raw, property, 0, &value) == FcResultMatch && value != 0
    }

    /// How far Fontconfig leans a face that has no italic of its own.
    var slant: Double {
        var matrix: UnsafeMutablePointer<FcMatrix>?
        guard FcPatternGetMatrix(raw, FC_MATRIX, 0, &matrix) == FcResultMatch, let matrix else { return 0 }
        return matrix.pointee.xy / matrix.pointee.yy
    }
}

extension FcFontSet {
    var patterns: [FontPattern] { (0..<Int(nfont)).map { FontPattern(raw: fonts[$0]) } }
}
