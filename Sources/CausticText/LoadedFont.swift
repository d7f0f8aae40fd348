import CPango
import CausticCodecs
import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// A font that Pango chose, read through HarfBuzz.
///
/// Glyphs become paths instead of going through Cairo's text calls, which would move each to a whole pixel.
final class LoadedFont {
    /// How far an upright face leans when it has to stand in for an italic.
    private static let slant: CGFloat = 0.2

    private let owner: GObjectOwner<PangoFont>
    private let font: OpaquePointer?
    private let toEms: CGAffineTransform
    private var glyphs: [UInt32: Glyph] = [:]

    /// Of Pango's positions.
    let unitsPerEm: CGFloat

    init(_ pangoFont: UnsafeMutablePointer<PangoFont>, isItalic: Bool) {
        owner = GObjectOwner(retaining: pangoFont)
        font = pango_font_get_hb_font(pangoFont)
        var scale: Int32 = 0
        hb_font_get_scale(font, nil, &scale)
        unitsPerEm = CGFloat(max(scale, 1))

        let leans =
            hb_style_get_value(font, HB_STYLE_TAG_ITALIC) != 0
            || hb_style_get_value(font, HB_STYLE_TAG_SLANT_ANGLE) != 0
        toEms = CGAffineTransform(a: 1, b: 0, c: isItalic && !leans ? Self.slant : 0, d: -1, tx: 0, ty: 0)
            .scaledBy(x: 1 / unitsPerEm, y: 1 / unitsPerEm)
    }

    private(set) lazy var metrics: FontMetrics = {
        func measure(_ tag: hb_ot_metrics_tag_t) -> CGFloat {
            var value: Int32 = 0
            hb_ot_metrics_get_position_with_fallback(font, tag, &value)
            return CGFloat(value) / unitsPerEm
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
    }()

    /// The box that stands for a character which no font has, and its advance in ems.
    var missingGlyph: (glyph: Glyph, advance: CGFloat) {
        get throws { (try glyph(0), CGFloat(hb_font_get_glyph_h_advance(font, 0)) / unitsPerEm) }
    }

    func glyph(_ id: UInt32) throws -> Glyph {
        if let glyph = glyphs[id] { return glyph }
        let glyph = Glyph(try picture(of: id).map { [$0] } ?? layers(of: id))
        glyphs[id] = glyph
        return glyph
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
        return .picture(.pixels(bitmap), frame: frame.applying(CGAffineTransform(scale: 1 / unitsPerEm)))
    }

    /// An ordinary glyph is one layer with no colour.
    private func layers(of id: UInt32) -> [Glyph.Part] {
        let face = hb_font_get_face(font)
        var count = hb_ot_color_glyph_get_layers(face, id, 0, nil, nil)
        guard count > 0 else { return [.outline(outline(of: id), nil)] }
        var layers = Array(repeating: hb_ot_color_layer_t(), count: Int(count))
        hb_ot_color_glyph_get_layers(face, id, 0, &count, &layers)
        return layers.map { layer in
            var (found, color): (UInt32, hb_color_t) = (1, 0)
            hb_ot_color_palette_get_colors(face, 0, layer.color_index, &found, &color)
            let parts = SIMD4(
                hb_color_get_red(color), hb_color_get_green(color), hb_color_get_blue(color), hb_color_get_alpha(color))
            return .outline(outline(of: layer.glyph), found == 1 ? RGBA(straight: SIMD4<Double>(parts) / 255) : nil)
        }
    }

    private func outline(of id: UInt32) -> Stamp.Outline {
        let pen = Pen()
        withExtendedLifetime(pen) {
            draw_glyph(font, id, Pen.functions, Unmanaged.passUnretained($0).toOpaque())
        }
        // TrueType's outlines run one way and CFF's the other, and would cancel where glyphs of both overlap.
        let path = pen.path.applying(toEms)
        return Stamp.Outline(path.isClockwise ? path : path.reversed)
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
