import CPango
import CanvasSupport

/// Turns characters into glyphs: direction, script, font fallback and shaping. It belongs to one thread.
package final class PangoShaper {
    /// A stretch of one paragraph in one typeface and direction.
    package struct Item {
        package let typeface: Typeface
        /// The bidirectional embedding level; odd levels run right to left.
        package let level: Int
        /// Whether the script's letters touch, so that they must not be spaced out.
        package let isJoinedScript: Bool
        /// The offset of the item's last byte, plus one.
        package let end: Int
        /// In the order of the characters.
        package let glyphs: [Glyph]
    }

    /// Lengths are at size 1, and y grows downwards.
    package struct Glyph: Equatable {
        /// Nil for a character that draws nothing.
        package let index: UInt32?
        /// The offset of the first byte that the glyph stands for.
        package let cluster: Int
        package let advance: Double
        package let xOffset: Double
        package let yOffset: Double
        package let isColor: Bool
        package let isMissing: Bool
    }

    /// A request that has been matched to a font.
    package final class Face {
        fileprivate let description: OpaquePointer = pango_font_description_new()
        fileprivate let request: FaceRequest
        /// The font, if it was asked for by name.
        fileprivate var named: UnsafeMutablePointer<PangoFont>?
        /// By alphabet, for the language last used. There is no shaper where Pango has to choose among fonts.
        fileprivate var plain: [(language: String?, shaper: PlainShaper?)] = [(nil, nil), (nil, nil)]
        package fileprivate(set) var metrics: FaceMetrics = FaceMetrics()
        package fileprivate(set) var warning: String?

        fileprivate init(_ request: FaceRequest) { self.request = request }

        deinit {
            pango_font_description_free(description)
            if let named { g_object_unref(named) }
        }
    }

    /// Everything is shaped at this size and scaled. Pango's units then give 16,384 steps an em.
    static let size: Int32 = 16 * PANGO_SCALE

    package static let defaultLanguage: String = "en-us"

    /// Cursive scripts, and those whose letters hang from one line.
    private static let joinedScripts: [Int32] = [
        G_UNICODE_SCRIPT_ARABIC, G_UNICODE_SCRIPT_SYRIAC, G_UNICODE_SCRIPT_MONGOLIAN, G_UNICODE_SCRIPT_NKO,
        G_UNICODE_SCRIPT_MANDAIC, G_UNICODE_SCRIPT_ADLAM, G_UNICODE_SCRIPT_PHAGS_PA, G_UNICODE_SCRIPT_HANIFI_ROHINGYA,
        G_UNICODE_SCRIPT_DEVANAGARI, G_UNICODE_SCRIPT_BENGALI, G_UNICODE_SCRIPT_GURMUKHI,
    ].map(\.rawValue)

    private let catalog: FontCatalog = .current
    private let map: UnsafeMutablePointer<PangoFontMap> = pango_cairo_font_map_new()
    private let context: OpaquePointer
    private let scratch: UnsafeMutablePointer<PangoGlyphString> = pango_glyph_string_new()
    private var language: String = ""
    private var faces: BoundedCache<FaceRequest, Result<Face, any Error>> = BoundedCache(capacity: 256)
    private var recent: RecentLabels = RecentLabels()
    /// Holds a reference to each key, so that an address is never reused.
    private var typefaces: [UnsafeMutablePointer<PangoFont>: Typeface] = [:]

    package init() {
        // A map starts with the process's configuration, and giving it one makes it list every family.
        if catalog.hasRegisteredFonts { pango_fc_font_map_set_config(OpaquePointer(map), catalog.configuration) }
        context = pango_font_map_create_context(map)
        Typeface.withExactOptions { pango_cairo_context_set_font_options(context, $0) }
        pango_context_set_round_glyph_positions(context, 0)
        use(language: Self.defaultLanguage)
    }

    deinit {
        for font in typefaces.keys { g_object_unref(font) }
        pango_glyph_string_free(scratch)
        g_object_unref(UnsafeMutableRawPointer(context))
        g_object_unref(map)
    }

    /// False once another font has been registered, which only a new shaper sees.
    package var isCurrent: Bool { catalog.generation == FontRegistry.generation }

    /// The language picks between regional forms of letters. Left alone, it would be the machine's.
    package func use(language: String) {
        guard language != self.language else { return }
        self.language = language
        pango_context_set_language(context, pango_language_from_string(language))
    }

    package func face(for request: FaceRequest) throws -> Face {
        if let known = faces.value(for: request) { return try known.get() }
        let loaded: Result<Face, any Error> = Result { try load(request) }
        faces.insert(loaded, for: request)
        return try loaded.get()
    }

    private func load(_ request: FaceRequest) throws -> Face {
        let match: FontCatalog.Match = try request.name.map(catalog.match) ?? .init(family: request.systemFamilies)
        let face: Face = Face(request)
        let widths: [Int32] = [50, 63, 75, 87, 100, 113, 125, 150, 200]
        let stretch: Int = widths.firstIndex { $0 >= match.width } ?? widths.count - 1
        let weight: Int = max(request.weight ?? match.weight, request.keepsHeavierFace ? match.weight : 0)
        pango_font_description_set_family(face.description, match.family)
        pango_font_description_set_absolute_size(face.description, Double(Self.size))
        pango_font_description_set_weight(face.description, PangoWeight(UInt32(weight)))
        pango_font_description_set_stretch(face.description, PangoStretch(UInt32(stretch)))
        if request.isItalic || match.isItalic { pango_font_description_set_style(face.description, PANGO_STYLE_ITALIC) }
        let overridden: [String] =
            (weight == match.weight ? [] : ["wght"]) + (request.isItalic ? ["ital", "slnt"] : [])
        let variations: [String] = match.variations.filter { !overridden.contains(where: $0.hasPrefix) }
        if !variations.isEmpty {
            pango_font_description_set_variations(face.description, variations.joined(separator: ","))
        }

        guard !catalog.isEmpty, let font = pango_font_map_load_font(map, context, face.description) else {
            throw RenderError("no fonts are installed, so text cannot be drawn; install the package fonts-inter")
        }
        defer { g_object_unref(font) }
        if let name = request.name, let file = match.file {
            guard font.pattern.strings(FC_FAMILY).contains(match.family) else {
                throw RenderError(
                    "the font \"\(name)\" cannot be used as it is installed; pass \(file) to FontRegistry.register(_:)")
            }
            face.warning = typeface(of: font).warning
            face.named = font
            g_object_ref(font)
        }
        if request.name != nil {
            face.metrics = font.metrics
        } else if match.family.hasPrefix(FaceRequest.systemFamily) {
            let found: String = font.pattern.family ?? "another font"
            if found != FaceRequest.systemFamily {
                face.warning = "the system font, Inter, is not installed (package fonts-inter); used \(found)"
            }
        }
        return face
    }

    /// Shapes one paragraph of UTF-8, whose direction is that of its first letter.
    ///
    /// `runs` cover the paragraph in order, each giving the offset where it ends. No item spans two runs.
    package func shape(_ paragraph: UnsafeBufferPointer<CChar>, runs: [(end: Int, face: Face)]) -> [Item] {
        guard runs.count == 1 else { return shapeItemized(paragraph, runs: runs) }
        return recent.items(of: paragraph, face: runs[0].face, language: language) {
            shapePlain(paragraph, face: runs[0].face).map { [$0] } ?? shapeItemized(paragraph, runs: runs)
        }
    }

    /// The short way, or nil if the text or the face needs more than `PlainShaper` does.
    func shapePlain(_ paragraph: UnsafeBufferPointer<CChar>, face: Face) -> Item? {
        guard let alphabet = PlainShaper.Alphabet(of: paragraph) else { return nil }
        if face.plain[alphabet.rawValue].language != language {
            face.plain[alphabet.rawValue] = (language, plainShaper(for: alphabet, face: face))
        }
        return face.plain[alphabet.rawValue].shaper?.shape(paragraph)
    }

    /// If Pango sets a whole alphabet as one item, it sets any text in that alphabet in the same way.
    private func plainShaper(for alphabet: PlainShaper.Alphabet, face: Face) -> PlainShaper? {
        alphabet.characters.withUnsafeBufferPointer { sample in
            itemize(sample, runs: [(sample.count, face)]) { item -> PlainShaper? in
                guard item.length == sample.count, let font = item.analysis.font else { return nil }
                let typeface: Typeface = typeface(of: font)
                return PlainShaper(
                    font: pango_font_get_hb_font(font), typeface: typeface, alphabet: alphabet,
                    language: item.analysis.language,
                    features: face.request.features(in: typeface, isJoinedScript: false))
            }.first
        }
    }

    /// The general way.
    func shapeItemized(_ paragraph: UnsafeBufferPointer<CChar>, runs: [(end: Int, face: Face)]) -> [Item] {
        var run: Int = 0
        return itemize(paragraph, runs: runs) { item in
            while runs[run].end <= item.offset { run += 1 }
            return shape(item, in: paragraph, face: runs[run].face)
        }
    }

    private func itemize<Value>(
        _ paragraph: UnsafeBufferPointer<CChar>, runs: [(end: Int, face: Face)], _ transform: (PangoItem) -> Value?
    ) -> [Value] {
        let attributes: OpaquePointer = pango_attr_list_new()
        defer { pango_attr_list_unref(attributes) }
        var start: Int = 0
        for (end, face) in runs {
            func add(_ attribute: UnsafeMutablePointer<PangoAttribute>, to range: Range<Int>) {
                attribute.pointee.start_index = UInt32(range.lowerBound)
                attribute.pointee.end_index = UInt32(range.upperBound)
                pango_attr_list_insert(attributes, attribute)
            }
            add(pango_attr_font_desc_new(face.description), to: start..<end)
            // Pango takes emoji from the machine's emoji font, whatever the face, unless fallback is off.
            if let font = face.named, face.warning == nil, paragraph[start..<end].contains(where: { $0 < 0 }) {
                var offset: Int = start
                let bytes: UnsafeRawBufferPointer = UnsafeRawBufferPointer(paragraph)
                for character in String(decoding: bytes[start..<end], as: UTF8.self) {
                    let range: Range<Int> = offset..<(offset + character.utf8.count)
                    if range.count > 1, character.unicodeScalars.first?.properties.isEmoji == true,
                        font.draws(emoji: character)
                    {
                        add(pango_attr_fallback_new(0), to: range)
                    }
                    offset = range.upperBound
                }
            }
            start = end
        }
        let list: UnsafeMutablePointer<GList>? = pango_itemize_with_base_dir(
            context, PANGO_DIRECTION_WEAK_LTR, paragraph.baseAddress, 0, Int32(paragraph.count), attributes, nil)
        defer { g_list_free(list) }

        var items: [Value] = []
        var next: UnsafeMutablePointer<GList>? = list
        while let node = next {
            let item: UnsafeMutablePointer<PangoItem> = node.pointee.data.assumingMemoryBound(to: PangoItem.self)
            if let value = transform(item.pointee) { items.append(value) }
            pango_item_free(item)
            next = node.pointee.next
        }
        return items
    }

    private func shape(_ item: PangoItem, in paragraph: UnsafeBufferPointer<CChar>, face: Face) -> Item? {
        var analysis: PangoAnalysis = item.analysis
        let loaded: UnsafeMutablePointer<PangoFont>? =
            analysis.font == nil ? pango_font_map_load_font(map, context, face.description) : nil
        defer { if let loaded { g_object_unref(loaded) } }
        guard let font = analysis.font ?? loaded, let text = paragraph.baseAddress else { return nil }
        analysis.font = font
        let offset: Int = Int(item.offset)
        let typeface: Typeface = typeface(of: font)
        let isJoinedScript: Bool = Self.joinedScripts.contains(Int32(analysis.script))
        let features: [String] = face.request.features(in: typeface, isJoinedScript: isJoinedScript)
        analysis.extra_attrs =
            features.isEmpty ? nil : g_slist_append(nil, pango_attr_font_features_new(features.joined(separator: ",")))
        pango_shape_full(text + offset, item.length, text, Int32(paragraph.count), &analysis, scratch)
        g_slist_free_full(analysis.extra_attrs) {
            pango_attribute_destroy($0?.assumingMemoryBound(to: PangoAttribute.self))
        }

        let shaped: PangoGlyphString = scratch.pointee
        let count: Int = Int(shaped.num_glyphs)
        let unit: Double = 1 / Double(Self.size)
        let (empty, unknown): (PangoGlyph, PangoGlyph) = (0x0FFF_FFFF, 0x1000_0000)
        let glyphs: [Glyph] = (0..<count).map { position in
            let slot: Int = analysis.level & 1 == 1 ? count - 1 - position : position
            let info: PangoGlyphInfo = shaped.glyphs[slot]
            let isMissing: Bool = info.glyph & unknown != 0
            // Glyph 0 is the font's own picture of a missing character.
            let advance: Int32 =
                isMissing ? hb_font_get_glyph_h_advance(pango_font_get_hb_font(font), 0) : info.geometry.width
            return Glyph(
                index: info.glyph == empty ? nil : isMissing ? 0 : info.glyph,
                cluster: offset + Int(shaped.log_clusters[slot]), advance: Double(advance) * unit,
                xOffset: Double(info.geometry.x_offset) * unit, yOffset: Double(info.geometry.y_offset) * unit,
                isColor: info.attr.is_color != 0 && typeface.warning == nil, isMissing: isMissing)
        }
        return Item(
            typeface: typeface, level: Int(analysis.level), isJoinedScript: isJoinedScript,
            end: offset + Int(item.length), glyphs: glyphs)
    }

    private func typeface(of font: UnsafeMutablePointer<PangoFont>) -> Typeface {
        if let known = typefaces[font] { return known }
        let typeface: Typeface = Typeface.shared(for: font)
        g_object_ref(font)
        typefaces[font] = typeface
        return typeface
    }
}
