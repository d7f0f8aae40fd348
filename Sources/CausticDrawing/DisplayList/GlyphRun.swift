import Foundation

/// Glyphs of one size, and the text that they stand for.
package final class GlyphRun: Equatable, Sendable {
    package struct Glyph: Equatable, Sendable {
        package let outline: GlyphOutline
        package let origin: CGPoint
        /// Its bytes in the text. Of the glyphs of one cluster, only the first has any.
        package let characters: Range<Int32>

        package init(_ outline: GlyphOutline, at origin: CGPoint, characters: Range<Int32> = 0..<0) {
            self.outline = outline
            self.origin = origin
            self.characters = characters
        }
    }

    /// Line by line, from left to right.
    package let glyphs: [Glyph]
    /// From ems to points. It does not move the origin.
    package let scaling: CGAffineTransform
    /// In UTF-8. Other runs may share it.
    package let text: [UInt8]
    package let bounds: CGRect

    package init(_ glyphs: [Glyph], scaling: CGAffineTransform, text: [UInt8] = []) {
        self.glyphs = glyphs
        self.scaling = scaling
        self.text = text
        var box = BoundingBox()
        for glyph in glyphs where !glyph.outline.isBlank {
            box.include(glyph.outline.bounds.applying(scaling), at: glyph.origin)
        }
        bounds = box.rect
    }

    /// One outline with no text, such as a symbol's.
    package convenience init(_ outline: GlyphOutline, at placement: CGAffineTransform) {
        self.init(
            [Glyph(outline, at: CGPoint(x: placement.tx, y: placement.ty))], scaling: placement.withoutTranslation)
    }

    /// From ems.
    package func placement(of glyph: Glyph) -> CGAffineTransform {
        scaling.concatenating(CGAffineTransform(translation: glyph.origin))
    }

    func applying(_ transform: CGAffineTransform) -> GlyphRun {
        let moved = glyphs.map { Glyph($0.outline, at: $0.origin.applying(transform), characters: $0.characters) }
        return GlyphRun(moved, scaling: scaling.concatenating(transform).withoutTranslation, text: text)
    }

    package static func == (left: GlyphRun, right: GlyphRun) -> Bool {
        left === right || left.scaling == right.scaling && left.glyphs == right.glyphs && left.text == right.text
    }
}

/// The shape of a glyph, in ems from its origin, with y pointing down. All its uses share it.
package final class GlyphOutline: Hashable, Sendable {
    package let path: Path
    package let bounds: CGRect
    package let isBlank: Bool
    /// Where it comes from, so that a document can embed the font.
    package let source: (face: FontFace, id: UInt32)?

    package init(_ path: Path, source: (face: FontFace, id: UInt32)? = nil) {
        self.path = path
        self.source = source
        bounds = path.boundingRect
        isBlank = bounds.isEmpty
    }

    package static func == (left: GlyphOutline, right: GlyphOutline) -> Bool { left === right }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// One face of a font file.
package final class FontFace: Sendable {

    package let file: any FontFile
    /// As FreeType counts them, with a variable font's named instance in the high bits.
    package let index: Int
    /// A variable font's coordinates, as in `wght=600`.
    package let variations: String
    /// From the font's own ems to the outlines'. It leans an upright face that stands in for an italic, and may scale it.
    package let adjustment: CGAffineTransform

    package init(file: any FontFile, index: Int, variations: String, adjustment: CGAffineTransform) {
        self.file = file
        self.index = index
        self.variations = variations
        self.adjustment = adjustment
    }
}

package protocol FontFile: AnyObject, Sendable {
    /// It can be opened for as long as this object lasts.
    var path: String { get }
}
