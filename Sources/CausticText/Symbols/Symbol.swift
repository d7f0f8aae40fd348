import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// The drawing for one of Apple's symbol names, in ems from the baseline of the text beside it.
package final class Symbol: Sendable {
    /// What a layer looks like in the multicolour mode.
    package enum Color: String, Sendable {
        case red, orange, yellow, green, cyan, blue, white
    }

    package struct Layer: Sendable {
        package let outline: GlyphOutline
        /// What shows of it when all layers have one colour. It is blank for a layer that is then a hole in the others.
        package let monochromeOutline: GlyphOutline
        /// 0 is the primary level.
        package let level: Int
        /// From 1: its place among the layers that a variable value lights in turn.
        package let step: Int?
        package let color: Color?
    }

    /// What the environment adds to a name.
    package struct Variant: Hashable, Sendable {
        package var isFilled = false
        package var isSlashed = false
        /// Such as `circle`.
        package var enclosure: String?

        package init() {}
    }

    private struct Request: Hashable {
        let name: String
        let variant: Variant
        let weight: Int
        let isRightToLeft: Bool
    }

    private struct TemplateRequest: Hashable {
        let file: FileVersion
        let weight: Int
    }

    private struct GlyphKey: Hashable {
        let outlines: [GlyphOutline]
        let colors: [RGBA?]
        let scale: CGFloat
    }

    /// The space around a symbol.
    package static let bearing: CGFloat = 0.08
    /// Of a capital letter.
    package static let middle: CGFloat = -0.364
    private static let cache = RecentCache<Request, Symbol>(capacity: 1024)
    private static let templates = RecentCache<TemplateRequest, Symbol>(capacity: 256)
    private static let largestTemplate = 8 << 20
    /// Shaped text is kept by the identity of its glyphs.
    private static let glyphs = RecentCache<GlyphKey, Glyph>(capacity: 1024)

    /// From the back.
    package let layers: [Layer]
    /// All of it in one colour.
    package let outline: GlyphOutline

    package var stepCount: Int { layers.compactMap(\.step).max() ?? 0 }

    /// The weight is from 100 to 900.
    package static func named(
        _ name: String, variant: Variant = Variant(), weight: Int = 400, isRightToLeft: Bool = false
    ) throws -> Symbol {
        try cache.value(for: Request(name: name, variant: variant, weight: weight, isRightToLeft: isRightToLeft)) {
            let name = SymbolName(name, isRightToLeft: isRightToLeft).adding(variant)
            let pen = SymbolPen(weight: weight, isFilled: name.isFilled)
            return Symbol(try SymbolDrawing(SymbolTable.entry(for: name), with: pen))
        }
    }

    /// From the SVG of an asset catalogue.
    package static func fromTemplate(_ file: Location, weight: Int) throws -> Symbol {
        try templates.value(for: TemplateRequest(file: FileVersion(of: file), weight: weight)) {
            Symbol(try SymbolTemplate(svg: String(textFile: file.read(limit: largestTemplate)), weight: weight))
        }
    }

    private init(_ template: SymbolTemplate) {
        let whole = Path { path in for layer in template.layers { path.addPath(layer.path) } }
        let placement = Self.placement(of: whole.boundingRect, scale: 1)
        outline = GlyphOutline(whole.applying(placement))
        layers = template.layers.map { layer in
            let outline = GlyphOutline(layer.path.applying(placement))
            return Layer(outline: outline, monochromeOutline: outline, level: layer.level, step: nil, color: nil)
        }
    }

    private init(_ drawing: SymbolDrawing) {
        let placement = Self.placement(of: drawing.bounds, scale: 0.01)
        outline = GlyphOutline(drawing.monochromePath.applying(placement))
        layers = drawing.layers.map { layer in
            let outline = GlyphOutline(layer.path.applying(placement))
            let isWhole = layer.monochromePath == layer.path
            return Layer(
                outline: outline,
                monochromeOutline: isWhole ? outline : GlyphOutline(layer.monochromePath.applying(placement)),
                level: layer.level, step: layer.step, color: layer.color)
        }
    }

    /// For use in a text. An outline with no colour takes the text's. At any scale, the middle is level with a capital's.
    package func glyph(of parts: [(outline: GlyphOutline, color: RGBA?)], scale: CGFloat) -> Glyph {
        let key = GlyphKey(outlines: parts.map(\.outline), colors: parts.map(\.color), scale: scale)
        return Self.glyphs.value(for: key) {
            let placement = Self.placement(of: outline.bounds, scale: scale)
            return Glyph(parts.map { .outline(GlyphOutline($0.outline.path.applying(placement)), $0.color) })
        }
    }

    private static func placement(of bounds: CGRect, scale: CGFloat) -> CGAffineTransform {
        CGAffineTransform(translationX: bearing, y: middle).scaledBy(x: scale, y: scale)
            .translatedBy(x: -bounds.minX, y: -bounds.midY)
    }
}
