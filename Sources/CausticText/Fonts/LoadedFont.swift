import CPango
import CausticCodecs
import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// A font that Pango chose, read through HarfBuzz.
///
/// Glyphs become paths instead of going through Cairo's text calls, which would move each to a whole pixel.
final class LoadedFont: @unchecked Sendable {
    /// How far an upright face leans when it has to stand in for an italic.
    private static let slant: CGFloat = 0.2

    /// Of HarfBuzz's positions.
    let emsPerUnit: CGFloat
    /// Whether it has every character from the space to the tilde.
    let hasASCII: Bool
    private let owner: GObjectOwner<PangoFont>
    /// It never changes, so any number of threads may use it.
    private let font: OpaquePointer?
    private let family: String
    private let face: FontFace
    private let toEms: CGAffineTransform
    private let glyphs = Locked<[UInt32: Glyph]>([:])

    /// `scale` is the size of its glyphs beside the em. `files` are those that it may have come from, if it is not installed.
    init(_ pangoFont: UnsafeMutablePointer<PangoFont>, isItalic: Bool, scale: CGFloat, among files: [UnpackedFont]) {
        let font = pango_font_get_hb_font(pangoFont)
        var units: Int32 = 0
        var unused: hb_codepoint_t = 0
        hb_font_get_scale(font, nil, &units)
        owner = GObjectOwner(retaining: pangoFont)
        self.font = font
        emsPerUnit = scale / CGFloat(max(units, 1))
        hasASCII = (32..<127).allSatisfy { hb_font_get_nominal_glyph(font, $0, &unused) != 0 }

        let leans =
            hb_style_get_value(font, HB_STYLE_TAG_ITALIC) != 0
            || hb_style_get_value(font, HB_STYLE_TAG_SLANT_ANGLE) != 0
        let adjustment = CGAffineTransform(
            a: scale, b: 0, c: isItalic && !leans ? -Self.slant * scale : 0, d: scale, tx: 0, ty: 0)
        toEms = adjustment.scaledBy(x: emsPerUnit / scale, y: -emsPerUnit / scale)

        let pattern = pangoFont.withMemoryRebound(to: PangoFcFont.self, capacity: 1, pango_fc_font_get_pattern)
        let path = pattern.flatMap { Fontconfig.strings(FC_FILE, in: $0).first } ?? ""
        family = pattern.flatMap { Fontconfig.strings(FC_FAMILY, in: $0).first }.map(FontMap.family(ofAlias:)) ?? ""
        face = FontFace(
            file: files.first { $0.path == path } ?? UnpackedFont(path: path),
            index: Int(pattern.flatMap { Fontconfig.integer(FC_INDEX, in: $0) } ?? 0),
            variations: Self.variations(of: font),
            // HarfBuzz's outlines have its own slant in them already.
            adjustment: CGAffineTransform(
                a: 1, b: 0, c: -CGFloat(hb_font_get_synthetic_slant(font)), d: 1, tx: 0, ty: 0
            ).concatenating(adjustment))
    }

    func isSame(as other: UnsafeMutablePointer<PangoFont>) -> Bool { owner.pointer == other }

    func has(_ character: Unicode.Scalar) -> Bool {
        var unused: hb_codepoint_t = 0
        return hb_font_get_nominal_glyph(font, character.value, &unused) != 0
    }

    func shape(_ buffer: OpaquePointer?, features: [hb_feature_t]) {
        hb_shape(font, buffer, features, UInt32(features.count))
    }

    var metrics: FontMetrics {
        func measure(_ tag: hb_ot_metrics_tag_t) -> CGFloat {
            var value: Int32 = 0
            hb_ot_metrics_get_position_with_fallback(font, tag, &value)
            return CGFloat(value) * emsPerUnit
        }
        return FontMetrics(
            ascent: measure(HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER),
            descent: -measure(HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER),
            leading: measure(HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP).nonNegative,
            underline: .init(
                top: -measure(HB_OT_METRICS_TAG_UNDERLINE_OFFSET), thickness: measure(HB_OT_METRICS_TAG_UNDERLINE_SIZE)),
            strikethrough: .init(
                top: -measure(HB_OT_METRICS_TAG_STRIKEOUT_OFFSET), thickness: measure(HB_OT_METRICS_TAG_STRIKEOUT_SIZE))
        )
    }

    /// The box that stands for a character which no font has, and its advance in ems.
    var missingGlyph: (glyph: Glyph, advance: CGFloat) {
        get throws { (try glyph(0, isBlank: true), CGFloat(hb_font_get_glyph_h_advance(font, 0)) * emsPerUnit) }
    }

    /// One that `isBlank` has no colours to lose.
    func glyph(_ id: UInt32, isBlank: Bool) throws -> Glyph {
        try glyphs.withLock { glyphs in
            if let glyph = glyphs[id] { return glyph }
            let glyph = Glyph(
                try picture(of: id).map { [$0] } ?? layers(of: id) ?? [plainPart(of: id, isBlank: isBlank)])
            glyphs[id] = glyph
            return glyph
        }
    }

    private static func variations(of font: OpaquePointer?) -> String {
        let face = hb_font_get_face(font)
        var count = hb_ot_var_get_axis_count(face)
        var axes = Array(repeating: hb_ot_var_axis_info_t(), count: Int(count))
        hb_ot_var_get_axis_infos(face, 0, &count, &axes)
        let start = hb_font_get_var_coords_design(font, &count)
        return zip(axes, UnsafeBufferPointer(start: start, count: Int(count))).map { axis, value in
            withUnsafeBytes(of: axis.tag.bigEndian) { String(decoding: $0, as: UTF8.self) } + "=\(value)"
        }
        .joined(separator: ",")
    }

    /// The outline of a glyph whose colours cannot be drawn is usually blank, and never what the user wanted.
    private func plainPart(of id: UInt32, isBlank: Bool) throws -> Glyph.Part {
        let face = hb_font_get_face(font)
        let drawing = hb_ot_color_glyph_reference_svg(face, id)
        let table = hb_face_reference_table(face, hb_tag_from_string("COLR", -1))
        defer { [drawing, table].forEach(hb_blob_destroy) }
        var length: UInt32 = 0
        let hasPaints = hb_blob_get_data(table, &length).map { length >= 2 && $0[1] >= 1 } ?? false
        guard isBlank || !hasPaints && hb_blob_get_length(drawing) == 0 else {
            let kind = hasPaints ? "COLR version 1" : "SVG"
            throw CausticError(
                .failure,
                "the font '\(family)' has its colours as \(kind), which is not supported; use its bitmap or COLR version 0 file"
            )
        }
        return .outline(outline(of: id, isText: true), nil)
    }

    private func picture(of id: UInt32) throws -> Glyph.Part? {
        let blob = hb_ot_color_glyph_reference_png(font, id)
        defer { hb_blob_destroy(blob) }
        var (length, box) = (UInt32(0), hb_glyph_extents_t())
        guard let bytes = hb_blob_get_data(blob, &length), length > 0, hb_font_get_glyph_extents(font, id, &box) != 0
        else { return nil }
        let file = Array(UnsafeRawBufferPointer(start: bytes, count: Int(length)))
        let bitmap = try PictureDecoder(limit: PixelLimit(pixels: 2048 * 2048)).decode(file, named: "a font's picture")
        let frame = CGRect(
            x: Int(box.x_bearing), y: -Int(box.y_bearing), width: Int(box.width), height: -Int(box.height))
        return .picture(.pixels(bitmap), frame: frame.applying(CGAffineTransform(scale: emsPerUnit)))
    }

    /// Nil for an ordinary glyph.
    private func layers(of id: UInt32) -> [Glyph.Part]? {
        let face = hb_font_get_face(font)
        var count = hb_ot_color_glyph_get_layers(face, id, 0, nil, nil)
        guard count > 0 else { return nil }
        var layers = Array(repeating: hb_ot_color_layer_t(), count: Int(count))
        hb_ot_color_glyph_get_layers(face, id, 0, &count, &layers)
        return layers.map { layer in
            var found: UInt32 = 1
            var color: hb_color_t = 0
            hb_ot_color_palette_get_colors(face, 0, layer.color_index, &found, &color)
            let parts = SIMD4(
                hb_color_get_red(color), hb_color_get_green(color), hb_color_get_blue(color), hb_color_get_alpha(color))
            return .outline(
                outline(of: layer.glyph, isText: false), found == 1 ? RGBA(straight: SIMD4<Double>(parts) / 255) : nil)
        }
    }

    private func outline(of id: UInt32, isText: Bool) -> GlyphOutline {
        GlyphOutline(Path(glyph: id, of: font, transform: toEms), source: isText ? (face, id) : nil)
    }
}

extension Path {
    /// A glyph of a HarfBuzz font, running clockwise.
    init(glyph id: UInt32, of font: OpaquePointer?, transform: CGAffineTransform) {
        let pen = Pen()
        withExtendedLifetime(pen) {
            draw_glyph(font, id, Pen.functions, Unmanaged.passUnretained($0).toOpaque())
        }
        // TrueType's outlines run one way and CFF's the other, and would cancel where glyphs of both overlap.
        let path = pen.path.applying(transform)
        self = path.isClockwise ? path : path.reversed
    }
}

/// Receives an outline from HarfBuzz.
private final class Pen {
    /// Immutable once made.
    nonisolated(unsafe) static let functions: OpaquePointer? = {
        let functions = hb_draw_funcs_create()
        hb_draw_funcs_set_move_to_func(
            functions, { _, pen, _, x, y, _ in Pen.at(pen)?.path.move(to: CGPoint(x, y)) }, nil, nil)
        hb_draw_funcs_set_line_to_func(
            functions, { _, pen, _, x, y, _ in Pen.at(pen)?.path.addLine(to: CGPoint(x, y)) }, nil, nil)
        hb_draw_funcs_set_cubic_to_func(
            functions,
            { _, pen, _, x1, y1, x2, y2, x, y, _ in
                Pen.at(pen)?.path.addCurve(to: CGPoint(x, y), control1: CGPoint(x1, y1), control2: CGPoint(x2, y2))
            }, nil, nil)
        hb_draw_funcs_set_close_path_func(functions, { _, pen, _, _ in Pen.at(pen)?.path.closeSubpath() }, nil, nil)
        hb_draw_funcs_make_immutable(functions)
        return functions
    }()

    var path = Path()

    private static func at(_ pointer: UnsafeMutableRawPointer?) -> Pen? {
        pointer?.object()
    }
}

extension CGPoint {
    fileprivate init(_ x: Float, _ y: Float) { self.init(x: CGFloat(x), y: CGFloat(y)) }
}

/// One reference to an object of GLib's.
final class GObjectOwner<Object> {
    let pointer: UnsafeMutablePointer<Object>

    init(retaining pointer: UnsafeMutablePointer<Object>) {
        self.pointer = pointer
        g_object_ref(pointer)
    }

    deinit { g_object_unref(pointer) }
}
