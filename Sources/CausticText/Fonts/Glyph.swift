import CausticDrawing
import CausticImage
import Foundation

/// What a glyph looks like, in ems from its origin on the baseline, with y pointing down.
package final class Glyph: Hashable, Sendable {
    enum Part {
        /// With no colour of its own, it takes the text's.
        case outline(GlyphOutline, RGBA?)
        case picture(PictureContent, frame: CGRect)
    }

    let parts: [Part]
    /// Null if the glyph is blank.
    package let bounds: CGRect

    let isBlank: Bool
    /// Its one outline, if it has no colours of its own.
    let plainOutline: GlyphOutline?

    var isPicture: Bool { if case .picture? = parts.first { true } else { false } }

    init(_ parts: [Part]) {
        self.parts = parts
        bounds = parts.reduce(.null) { bounds, part in
            switch part {
            case .outline(let outline, _): bounds.union(outline.bounds)
            case .picture(_, let frame): bounds.union(frame)
            }
        }
        isBlank = bounds.isEmpty
        plainOutline = if parts.count == 1, case .outline(let outline, nil) = parts[0] { outline } else { nil }
    }

    package convenience init(_ picture: PictureContent, frame: CGRect) { self.init([.picture(picture, frame: frame)]) }
    package convenience init(_ outline: GlyphOutline) { self.init([.outline(outline, nil)]) }

    package static func == (left: Glyph, right: Glyph) -> Bool { left === right }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
