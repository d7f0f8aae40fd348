import CCairo
import CausticDrawing
import CausticSupport
import Foundation

/// The fonts of one document, as Cairo needs them to embed their glyphs.
final class DocumentFonts {
    private var faces: [ObjectIdentifier: CairoFontFace] = [:]

    func face(for face: FontFace) throws -> CairoFontFace {
        let loaded = try faces[ObjectIdentifier(face)] ?? CairoFontFace(face)
        faces[ObjectIdentifier(face)] = loaded
        return loaded
    }
}

/// Cairo would know a file by its path, and take a changed font for the old one. So it is given FreeType's own face.
final class CairoFontFace {
    /// Cairo may keep it after the document has gone, and let go of it on any thread, so each has a library of its own.
    private final class FreeTypeFace {
        let source: FontFace
        private(set) var face: FT_Face?
        private var library: FT_Library?

        init(_ source: FontFace) throws {
            self.source = source
            guard FT_Init_FreeType(&library) == 0, FT_New_Face(library, source.file.path, source.index, &face) == 0
            else {
                throw CausticError(.failure, "cannot read a font to embed it")
            }
        }

        deinit { FT_Done_FreeType(library) }
    }

    /// Only its address matters.
    nonisolated(unsafe) private static let key = UnsafeMutablePointer<cairo_user_data_key_t>.allocate(capacity: 1)

    fileprivate let handle: OpaquePointer?
    fileprivate let options = cairo_font_options_create()

    init(_ source: FontFace) throws {
        let face = try FreeTypeFace(source)
        handle = cairo_ft_font_face_create_for_ft_face(face.face, Int32(FT_LOAD_NO_HINTING) | Int32(FT_LOAD_NO_BITMAP))
        cairo_font_face_set_user_data(handle, Self.key, Unmanaged.passRetained(face).toOpaque()) {
            $0.map { Unmanaged<AnyObject>.fromOpaque($0).release() }
        }
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        if !source.variations.isEmpty { cairo_font_options_set_variations(options, source.variations) }
    }

    deinit {
        cairo_font_options_destroy(options)
        cairo_font_face_destroy(handle)
    }
}

extension Cairo {
    /// With the characters that they stand for, so that a reader can select and search them.
    func show(
        _ glyphs: ArraySlice<GlyphRun.Glyph>, of run: GlyphRun, in face: CairoFontFace,
        adjustedBy adjustment: CGAffineTransform,
        through transform: CGAffineTransform
    ) throws {
        var placed: [cairo_glyph_t] = []
        var clusters: [cairo_text_cluster_t] = []
        var text: [CChar] = []
        for glyph in glyphs {
            let origin = glyph.origin.applying(transform)
            placed.append(cairo_glyph_t(index: UInt(glyph.outline.source?.id ?? 0), x: origin.x, y: origin.y))
            if glyph.characters.isEmpty, !clusters.isEmpty {
                clusters[clusters.count - 1].num_glyphs += 1
            } else {
                clusters.append(cairo_text_cluster_t(num_bytes: Int32(glyph.characters.count), num_glyphs: 1))
                text += run.text[Int(glyph.characters.lowerBound)..<Int(glyph.characters.upperBound)].map(
                    CChar.init(truncatingIfNeeded:))
            }
        }
        var matrix = cairo_matrix_t(adjustment.concatenating(run.scaling).concatenating(transform).withoutTranslation)
        cairo_set_font_face(handle, face.handle)
        cairo_set_font_options(handle, face.options)
        cairo_set_font_matrix(handle, &matrix)
        // Cairo refuses Unicode's noncharacters.
        guard
            String(decoding: text.map(UInt8.init(truncatingIfNeeded:)), as: UTF8.self).unicodeScalars.allSatisfy({
                !$0.properties.isNoncharacterCodePoint
            })
        else { return cairo_show_glyphs(handle, placed, Int32(placed.count)) }
        cairo_show_text_glyphs(
            handle, text + [0], Int32(text.count), placed, Int32(placed.count), clusters, Int32(clusters.count),
            cairo_text_cluster_flags_t(0))
        try check()
    }
}
