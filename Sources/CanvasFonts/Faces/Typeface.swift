import CPango
import CanvasGeometry
import CanvasRaster
import CanvasSupport
import Synchronization

/// One face of one font file, shared by all threads. It gives each glyph's outline at size 1.
///
/// Outlines are taken once, unhinted, at one large size and then scaled. So the machine's font settings change
/// nothing, and any size costs the same. Unchecked because of the font face, which Cairo itself shares and locks.
package final class Typeface: @unchecked Sendable {
    /// A glyph at size 1.
    package final class Shape: Sendable {
        package let outline: Path
        package let bounds: CGRect

        init(_ outline: Path, bounds: CGRect) {
            self.outline = outline
            self.bounds = bounds
        }
    }

    private struct Source: Hashable {
        let file: String
        let index: Int32
        let variations: String
        let isEmboldened: Bool
        let slant: Double
    }

    private static let referenceSize: Double = 1024
    private static let known: Guarded<[Source: Typeface]> = Guarded([:])
    private static let count: Atomic<Int> = Atomic(0)

    package let id: Int = Typeface.count.add(1, ordering: .relaxed).newValue
    package let family: String
    /// From 100 to 900, where 400 is regular.
    package let weight: Int
    package let isItalic: Bool
    /// What cannot be drawn, if anything.
    package let warning: String?
    /// A glyph that draws nothing.
    package let blankGlyph: UInt32?
    private let tables: FontTables
    private let face: OpaquePointer
    private let slant: Double
    private let variations: String
    /// False for a font made of pictures.
    private let isScalable: Bool
    /// The face whose corners this one rounds, and by how much.
    private let rounding: (base: Typeface, radius: Double)?
    /// The same letters with rounded corners, for the system font.
    package private(set) var rounded: Typeface?
    private let shapes: Guarded<BoundedCache<UInt32, Shape>> = Guarded(BoundedCache(capacity: 4096))

    /// Typefaces last as long as the process. There are no more of them than there are faces on the machine.
    static func shared(for font: UnsafeMutablePointer<PangoFont>) -> Typeface {
        let pattern: FontPattern = font.pattern
        let source: Source = Source(
            file: pattern.file, index: pattern.index,
            variations: font.variations.joined(separator: ","), isEmboldened: pattern.isSet(FC_EMBOLDEN),
            slant: pattern.slant)
        return known.withLock { known in
            if let typeface = known[source] { return typeface }
            let typeface: Typeface = Typeface(source, pattern: pattern, tables: font.tables)
            if typeface.isSystemFont {
                // A little over half the width of Inter's stems.
                typeface.rounded = Typeface(rounding: typeface, radius: 0.004 + Double(typeface.weight) * 0.000118)
            }
            known[source] = typeface
            return typeface
        }
    }

    private init(_ source: Source, pattern: FontPattern, tables: FontTables) {
        (family, weight, isItalic) = (pattern.family ?? "", pattern.weight, pattern.isItalic)
        isScalable = pattern.isSet(FC_OUTLINE)
        warning = tables.undrawableColorFormat.map {
            "the font \(pattern.family ?? "") has \($0) colour glyphs, which need Cairo 1.18; "
                + "they are drawn in one colour, from another font or not at all"
        }
        blankGlyph = tables.space
        self.tables = FontTables(face: hb_face_reference(tables.face))
        // Faces that Cairo opens share one FreeType library, and it closes them while other threads read them.
        // So each has a library of its own. That also leaves out the machine's rules for hinting and antialiasing.
        var (library, opened): (FT_Library?, FT_Face?) = (nil, nil)
        if FT_Init_FreeType(&library) == 0, FT_New_Face(library, source.file, Int(source.index), &opened) == 0 {
            face = cairo_ft_font_face_create_for_ft_face(opened, isScalable ? Int32(FT_LOAD_NO_BITMAP) : 0)
        } else {
            // The file has gone. A face with no glyphs is an error to Cairo.
            face = cairo_user_font_face_create()
        }
        if source.isEmboldened, isScalable {
            cairo_ft_font_face_set_synthesize(face, CAIRO_FT_SYNTHESIZE_BOLD.rawValue)
        }
        variations = source.variations
        slant = isScalable ? source.slant : 0
        rounding = nil
    }

    private init(rounding base: Typeface, radius: Double) {
        (family, weight, isItalic) = (base.family, base.weight, base.isItalic)
        (warning, blankGlyph, tables) = (base.warning, base.blankGlyph, base.tables)
        face = cairo_user_font_face_create()
        slant = 0
        variations = ""
        isScalable = true
        rounding = (base, radius)
        cairo_font_face_set_user_data(face, Self.ownerKey, Unmanaged.passUnretained(self).toOpaque(), nil)
        cairo_user_font_face_set_render_glyph_func(face) { font, glyph, cairo, extents in
            guard let owner = cairo_font_face_get_user_data(cairo_scaled_font_get_font_face(font), Typeface.ownerKey)
            else { return CAIRO_STATUS_USER_FONT_ERROR }
            let typeface: Typeface = Unmanaged<Typeface>.fromOpaque(owner).takeUnretainedValue()
            typeface.render(UInt32(glyph), in: cairo, extents: extents)
            return CAIRO_STATUS_SUCCESS
        }
    }

    /// Whether Cairo has its glyphs as drawings and not as a font file, which makes it Type 3 in a PDF.
    package var isUserFont: Bool { rounding != nil }

    package var isSystemFont: Bool { family == FaceRequest.systemFamily }

    /// The size at which colour glyphs are drawn. The pictures in Noto Color Emoji are made for 109 pixels.
    private var colorSize: Double { isScalable ? 256 : 109 }

    /// Only its address is used.
    nonisolated(unsafe) private static let ownerKey: UnsafeMutablePointer<cairo_user_data_key_t> = .allocate(
        capacity: 1)

    static func withExactOptions(_ body: (OpaquePointer) -> Void) {
        let options: OpaquePointer = cairo_font_options_create()
        defer { cairo_font_options_destroy(options) }
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
        body(options)
    }

    /// Makes this the font of a Cairo context, with an em of the given width and height.
    package func select(in cairo: OpaquePointer, scale: SIMD2<Double>) {
        var matrix: cairo_matrix_t = cairo_matrix_t(xx: scale.x, yx: 0, xy: -slant * scale.x, yy: scale.y, x0: 0, y0: 0)
        cairo_set_font_face(cairo, face)
        cairo_set_font_matrix(cairo, &matrix)
        Self.withExactOptions { options in
            if !variations.isEmpty { cairo_font_options_set_variations(options, variations) }
            cairo_set_font_options(cairo, options)
        }
    }

    package func shape(of glyph: UInt32) -> Shape { shapes.withLock { shape(of: glyph, among: &$0) } }

    package func ink(of glyphs: ArraySlice<PlacedGlyph>, scale: SIMD2<Double>) -> GlyphInk {
        var ink: GlyphInk = GlyphInk()
        guard scale.min() > 0 else { return ink }
        shapes.withLock { shapes in
            for glyph in glyphs {
                let box: Extent = Extent(shape(of: glyph.index, among: &shapes).bounds)
                guard box.maxX > box.minX else { continue }
                let placed: Extent = Extent(
                    minX: glyph.x + box.minX * scale.x, minY: glyph.y + box.minY * scale.y,
                    maxX: glyph.x + box.maxX * scale.x, maxY: glyph.y + box.maxY * scale.y)
                ink.add(placed, reach: 2 * box.magnitude)
            }
        }
        return ink
    }

    /// The pixels that a colour glyph needs to fill the bounds of its shape, or nil if it is blank or vast.
    package func pictureSize(of glyph: UInt32) -> (width: Int, height: Int)? {
        let box: CGRect = shape(of: glyph).bounds
        let (width, height): (CGFloat, CGFloat) = (
            (box.width * colorSize).rounded(), (box.height * colorSize).rounded()
        )
        return width >= 1 && height >= 1 && max(width, height) <= 4096 ? (Int(width), Int(height)) : nil
    }

    /// Draws a colour glyph on a surface of its `pictureSize(of:)`.
    package func drawPicture(of glyph: UInt32, in cairo: OpaquePointer) {
        let box: CGRect = shape(of: glyph).bounds
        select(in: cairo, scale: SIMD2(repeating: colorSize))
        var placed: cairo_glyph_t = cairo_glyph_t(
            index: UInt(glyph), x: (-box.minX * colorSize).rounded(), y: (-box.minY * colorSize).rounded())
        // Cairo 1.16 draws no layers by itself.
        let layers: [(glyph: UInt32, color: SIMD4<Double>)] = tables.layers(of: glyph)
        if layers.isEmpty { cairo_show_glyphs(cairo, &placed, 1) }
        for (layer, color) in layers {
            placed.index = UInt(layer)
            cairo_glyph_path(cairo, &placed, 1)
            cairo_set_source_rgba(cairo, color.x, color.y, color.z, color.w)
            cairo_fill(cairo)
        }
    }

    private func shape(of glyph: UInt32, among shapes: inout BoundedCache<UInt32, Shape>) -> Shape {
        if let known = shapes.value(for: glyph) { return known }
        let shape: Shape
        if let rounding {
            let sharp: Shape = rounding.base.shape(of: glyph)
            shape = Shape(sharp.outline.roundingCorners(radius: rounding.radius), bounds: sharp.bounds)
        } else {
            shape = load(glyph)
        }
        shapes.insert(shape, for: glyph)
        return shape
    }

    private func load(_ glyph: UInt32) -> Shape {
        let size: Double = isScalable ? Self.referenceSize : colorSize
        func box(_ extents: cairo_text_extents_t) -> CGRect {
            CGRect(
                x: extents.x_bearing / size, y: extents.y_bearing / size, width: extents.width / size,
                height: extents.height / size)
        }
        let layers: [CGRect] = tables.layers(of: glyph).map { measuring($0.glyph, size: size) { box($2) } }
        return measuring(glyph, size: size) { cairo, placed, extents in
            let bounds: CGRect = layers.reduce(layers.first ?? box(extents)) { $0.union($1) }
            if isScalable { cairo_glyph_path(cairo, &placed, 1) }
            let path: UnsafeMutablePointer<cairo_path_t> = cairo_copy_path(cairo)
            defer { cairo_path_destroy(path) }
            return Shape(Path(path.pointee, scale: 1 / size), bounds: bounds)
        }
    }

    private func measuring<Value>(
        _ glyph: UInt32, size: Double, _ body: (OpaquePointer, inout cairo_glyph_t, cairo_text_extents_t) -> Value
    ) -> Value {
        // Cairo drops glyphs that fall off a surface, and this one has no edges.
        let surface: OpaquePointer = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nil)
        let cairo: OpaquePointer = cairo_create(surface)
        defer {
            cairo_destroy(cairo)
            cairo_surface_destroy(surface)
        }
        select(in: cairo, scale: SIMD2(repeating: size))
        var placed: cairo_glyph_t = cairo_glyph_t(index: UInt(glyph), x: 0, y: 0)
        var extents: cairo_text_extents_t = cairo_text_extents_t()
        cairo_glyph_extents(cairo, &placed, 1, &extents)
        return body(cairo, &placed, extents)
    }

    /// Gives Cairo a rounded glyph, which a PDF holds as searchable text like any other.
    private func render(_ glyph: UInt32, in cairo: OpaquePointer?, extents: UnsafeMutablePointer<cairo_text_extents_t>?)
    {
        for element in shape(of: glyph).outline.elements {
            switch element {
            case .move(let end): cairo_move_to(cairo, end.x, end.y)
            case .line(let end): cairo_line_to(cairo, end.x, end.y)
            case .curve(let end, let first, let second):
                cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y)
            case .closeSubpath: cairo_close_path(cairo)
            case .quadCurve: preconditionFailure("Cairo gives glyphs as cubics")
            }
        }
        cairo_fill(cairo)
        let advance: Double? = rounding?.base.measuring(glyph, size: Self.referenceSize) { $2.x_advance }
        extents?.pointee.x_advance = (advance ?? 0) / Self.referenceSize
    }
}

extension Path {
    fileprivate init(_ path: cairo_path_t, scale: Double) {
        self.init()
        var index: Int = 0
        // Cairo follows each closed contour with a move that leads nowhere, so a move waits for a segment.
        var start: CGPoint?
        func point(_ offset: Int) -> CGPoint {
            CGPoint(x: path.data[index + offset].point.x * scale, y: path.data[index + offset].point.y * scale)
        }
        func add(_ segment: Element) {
            if let first: CGPoint = start.take() { move(to: first) }
            append(segment)
        }
        while index < path.num_data {
            switch path.data[index].header.type {
            case CAIRO_PATH_MOVE_TO: start = point(1)
            case CAIRO_PATH_LINE_TO: add(.line(to: point(1)))
            case CAIRO_PATH_CURVE_TO: add(.curve(to: point(3), control1: point(1), control2: point(2)))
            default: closeSubpath()
            }
            index += Int(path.data[index].header.length)
        }
    }
}
