import CPango
import CanvasSupport

/// The installed and registered fonts at one moment.
///
/// Unchecked because of its Fontconfig configuration, which is safe to share as long as nobody changes it.
/// Registering a font therefore makes a new catalog.
final class FontCatalog: @unchecked Sendable {
    /// A face as Pango is asked for it.
    struct Match {
        var family: String
        var weight: Int = 400
        var isItalic: Bool = false
        var width: Int32 = FC_WIDTH_NORMAL
        /// The axis settings of a variable font's named instance.
        var variations: [String] = []
        /// A file of the family, or nil if Fontconfig is left to choose one.
        var file: String?
    }

    let generation: Int
    let configuration: OpaquePointer
    private let registered: FontRegistry.Contents

    private static let latest: Guarded<FontCatalog?> = Guarded(nil)

    static var current: FontCatalog {
        latest.withLock { latest in
            let generation: Int = FontRegistry.generation
            if let latest, latest.generation == generation { return latest }
            let catalog: FontCatalog = FontCatalog(FontRegistry.snapshot, generation: generation)
            latest = catalog
            return catalog
        }
    }

    private init(_ registered: FontRegistry.Contents, generation: Int) {
        self.generation = generation
        self.registered = registered
        configuration = registered.files.isEmpty ? FcConfigReference(nil) : FcInitLoadConfigAndFonts()
        for file in registered.files { FcConfigAppFontAddFile(configuration, file) }
        if !registered.files.isEmpty { hideInstalledNamesakes() }
        for pattern in patterns(in: FcSetApplication) where pattern.family != pattern.pangoFamily {
            FcPatternAddString(pattern.raw, FC_FAMILY, pattern.pangoFamily)
        }
    }

    deinit { FcConfigDestroy(configuration) }

    private func patterns(in set: FcSetName) -> [FontPattern] {
        FcConfigGetFonts(configuration, set)?.pointee.patterns ?? []
    }

    /// Fontconfig would otherwise choose between the two by their version numbers.
    private func hideInstalledNamesakes() {
        guard let installed = FcConfigGetFonts(configuration, FcSetSystem) else { return }
        let names: Set<String> = Set(patterns(in: FcSetApplication).flatMap { $0.strings(FC_POSTSCRIPT_NAME) })
        var kept: Int = 0
        for pattern in patterns(in: FcSetSystem) {
            if pattern.strings(FC_POSTSCRIPT_NAME).contains(where: names.contains) {
                FcPatternDestroy(pattern.raw)
            } else {
                installed.pointee.fonts[kept] = pattern.raw
                kept += 1
            }
        }
        installed.pointee.nfont = Int32(kept)
    }

    var hasRegisteredFonts: Bool { !registered.files.isEmpty }

    var isEmpty: Bool {
        [FcSetSystem, FcSetApplication].allSatisfy { FcConfigGetFonts(configuration, $0)?.pointee.nfont ?? 0 == 0 }
    }

    /// Finds a font by its family, PostScript or full name, ignoring case and spaces.
    func match(_ requested: String) throws -> Match {
        func folded(_ name: String) -> String { name.lowercased().filter { $0 != " " } }
        let name: String = registered.substitutes[requested] ?? requested
        let wanted: String = folded(name)
        if ["serif", "sans-serif", "monospace"].contains(wanted) { return Match(family: wanted) }
        func isWanted(_ name: String) -> Bool { folded(name) == wanted }
        let sets: [[FontPattern]] = [FcSetApplication, FcSetSystem].map { patterns(in: $0).filter(\.isOpenType) }
        if let member = sets.joined().first(where: { $0.family.map(isWanted) == true }) {
            return Match(family: member.pangoFamily, file: member.file)
        }
        for faces in sets {
            if let instance = Self.instance(among: faces, named: isWanted) { return instance }
            for property in [FC_POSTSCRIPT_NAME, FC_FULLNAME, FC_FAMILY] {
                if let face = faces.first(where: { $0.strings(property).contains(where: isWanted) }) {
                    return Match(face)
                }
            }
        }
        let families: String = Set(sets[0].compactMap(\.family)).sorted().joined(separator: ", ")
        throw RenderError(
            "no font is named \"\(name)\"; looked among the installed fonts (see fc-list)"
                + (families.isEmpty ? "" : " and the registered ones (\(families))")
                + ". Add its file with FontRegistry.register(_:), or choose another with FontRegistry.substitute(_:for:)"
        )
    }

    /// Fontconfig 2.14 does not list the PostScript names of a variable font's instances.
    private static func instance(among faces: [FontPattern], named isWanted: (String) -> Bool) -> Match? {
        for font in faces where font.isSet(FC_VARIABLE) {
            let found: Match? = FontTables.reading(font.file, index: font.index) { tables in
                let instance: UInt32? = tables.instances.first {
                    tables.names(ofInstance: $0, family: font.family ?? "").contains(where: isWanted)
                }
                guard let instance else { return nil }
                // The instance at the default settings is listed as the face itself.
                let listed: [FontPattern] = faces.filter { $0.file == font.file && !$0.isSet(FC_VARIABLE) }
                let face: FontPattern? =
                    listed.first { $0.index == font.index | Int32(truncatingIfNeeded: instance + 1) << 16 }
                    ?? listed.first { $0.index == font.index }
                var match: Match = Match(face ?? font)
                match.variations = tables.variations(ofInstance: instance)
                return match
            }
            if let found { return found }
        }
        return nil
    }

    static func families(inFile file: String) -> [String] {
        let set: UnsafeMutablePointer<FcFontSet> = FcFontSetCreate()
        defer { FcFontSetDestroy(set) }
        FcFreeTypeQueryAll(file, .max, nil, nil, set)
        return set.pointee.patterns.filter(\.isOpenType).compactMap(\.family)
    }
}

extension FontCatalog.Match {
    fileprivate init(_ face: FontPattern) {
        self.init(
            family: face.pangoFamily, weight: face.weight, isItalic: face.isItalic,
            width: face.integer(FC_WIDTH) ?? FC_WIDTH_NORMAL, file: face.file)
    }
}
