import CPango
import CausticSupport
import Foundation

/// The installed fonts and some files, as Pango sees them. But for `face(for:)`, use it only under `Fontconfig.lock`.
///
/// Each set of files has a map of its own, so that one picture's font never becomes another's fallback.
final class FontMap: @unchecked Sendable {
    /// Nothing is hinted, so all text is shaped at one size and then scaled.
    private static let pixelsPerEm = 256.0
    private static let maps = RecentCache<[FileVersion], FontMap>(capacity: 16)
    private static let installed = Fontconfig.lock.withLock { FontMap(files: []) }

    private struct DescriptionKey: Hashable {
        let typeface: Typeface
        let language: String
    }

    private struct FontKey: Hashable {
        let font: UnsafeMutablePointer<PangoFont>
        let isItalic: Bool
        let scale: CGFloat
    }

    let context: OpaquePointer?
    private let map: UnsafeMutablePointer<PangoFontMap>?
    private var fonts: [FontKey: LoadedFont] = [:]
    private let files: [UnpackedFont]
    private let faces = Locked<[Typeface: PrimaryFace]>([:])
    private var descriptions: [DescriptionKey: OpaquePointer] = [:]

    static func including(_ files: [FileVersion]) throws -> FontMap {
        guard !files.isEmpty else { return installed }
        return try maps.value(for: files) {
            let unpacked = try files.map(UnpackedFont.of)
            return Fontconfig.lock.withLock { FontMap(files: unpacked) }
        }
    }

    private init(files: [UnpackedFont]) {
        self.files = files
        map = pango_ft2_font_map_new()
        if !files.isEmpty {
            let configuration = FcInitLoadConfigAndFonts()
            defer { FcConfigDestroy(configuration) }
            for file in files { FcConfigAppFontAddFile(configuration, file.path) }
            for pattern in Fontconfig.patterns(in: FcConfigGetFonts(configuration, FcSetApplication)) {
                let family = Fontconfig.strings(FC_FAMILY, in: pattern).first ?? ""
                FcPatternDel(pattern, FC_FAMILY)
                FcPatternAddString(pattern, FC_FAMILY, Self.alias(forFamilyInFile: family))
            }
            pango_fc_font_map_set_config(OpaquePointer(map), configuration)
        }
        context = pango_font_map_create_context(map)
        pango_context_set_round_glyph_positions(context, 0)
    }

    deinit {
        faces.withLock { $0 = [:] }
        fonts = [:]
        for description in descriptions.values { pango_font_description_free(description) }
        g_object_unref(UnsafeMutableRawPointer(context))
        // Pango 1.50 does not let go of the configuration by itself.
        pango_fc_font_map_set_config(OpaquePointer(map), nil)
        // Its cached fonts refer to it, and would keep it for ever.
        pango_fc_font_map_shutdown(OpaquePointer(map))
        g_object_unref(map)
    }

    func face(for typeface: Typeface) throws -> PrimaryFace {
        if let known = faces.withLock({ $0[typeface] }) { return known }
        let face = try PrimaryFace(of: typeface, in: self)
        faces.withLock { $0[typeface] = face }
        return face
    }

    func font(_ font: UnsafeMutablePointer<PangoFont>, isItalic: Bool, scale: CGFloat = 1) -> LoadedFont {
        let key = FontKey(font: font, isItalic: isItalic, scale: scale)
        let loaded = fonts[key] ?? LoadedFont(font, isItalic: isItalic, scale: scale, among: files)
        fonts[key] = loaded
        return loaded
    }

    func primaryFont(for typeface: Typeface) throws -> LoadedFont {
        guard let loaded = pango_font_map_load_font(map, context, description(of: typeface, language: "en")) else {
            throw CausticError(.failure, "cannot load the font '\(typeface.family)'")
        }
        defer { g_object_unref(loaded) }
        return font(loaded, isItalic: typeface.isItalic, scale: typeface.fit?.scale ?? 1)
    }

    /// It lasts as long as the map.
    func description(of typeface: Typeface, language: String) -> OpaquePointer? {
        let key = DescriptionKey(typeface: typeface, language: language)
        if let known = descriptions[key] { return known }
        let description = pango_font_description_new()
        descriptions[key] = description
        let family = typeface.files.isEmpty ? typeface.family : Self.alias(forFamilyInFile: typeface.family)
        let fallbacks = Self.fallbacks(isSerif: typeface.family.hasSuffix(" Serif"), language: language)
        let widths = [50, 63, 75, 87, 100, 113, 125, 150, 200].map { abs($0 - typeface.width) }
        pango_font_description_set_family(description, ([family] + fallbacks).joined(separator: ","))
        pango_font_description_set_absolute_size(description, Self.pixelsPerEm * Double(PANGO_SCALE))
        pango_font_description_set_weight(description, PangoWeight(UInt32(clamping: typeface.weight)))
        pango_font_description_set_style(description, typeface.isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
        pango_font_description_set_stretch(
            description, PangoStretch(UInt32(widths.firstIndex(of: widths.min() ?? 0) ?? 4)))
        return description
    }

    /// A name that no installed family has.
    private static func alias(forFamilyInFile family: String) -> String { "File of " + family.filter { $0 != "," } }
    static func family(ofAlias name: String) -> String { String(name.trimmingPrefix("File of ")) }

    /// Naming Noto's families keeps the choice the same whatever else is installed. Fontconfig finds any others.
    private static func fallbacks(isSerif: Bool, language: String) -> [String] {
        let regions = ["zh-hant-hk": "HK", "zh-hk": "HK", "zh-hant": "TC", "zh-tw": "TC", "zh": "SC", "ko": "KR"]
        let region = regions.filter { language.lowercased().hasPrefix($0.key) }.max { $0.key.count < $1.key.count }?
            .value
        let scripts = [
            "", " Arabic", " Hebrew", " Armenian", " Georgian", " Devanagari", " Thai", " Lao",
            " CJK \(region ?? "JP")",
        ]
        return (isSerif ? scripts.map { "Noto Serif" + $0 } : []) + ["Inter"] + scripts.map { "Noto Sans" + $0 }
            + ["Noto Sans Symbols", "Noto Sans Symbols2", "Noto Sans Math"]
    }
}
