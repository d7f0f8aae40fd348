import CausticDrawing
import CausticSupport
import Foundation

/// An icon for one of Apple's symbol names, drawn from the Material Icons font.
package struct Symbol: Sendable {
    private struct Scaling: Hashable {
        let glyph: Glyph
        let scale: CGFloat
    }

    private static let family = "Material Icons"
    private static let cache = RecentCache<String, Symbol>(capacity: 4096)
    /// Shaped text is kept by the identity of its glyphs.
    private static let scaled = RecentCache<Scaling, Glyph>(capacity: 1024)
    /// The middle of a capital letter, and the side bearing, in ems of the text beside the symbol.
    private static let (middle, bearing): (CGFloat, CGFloat) = (-0.364, 0.08)

    /// In ems from the text's baseline.
    package let outline: GlyphOutline
    private let glyph: Glyph

    /// Any name of the table may go on with `.circle` or `.square`, and then `.fill`. So may a letter or a number.
    package static func named(_ name: String, isRightToLeft: Bool = false) throws -> Symbol {
        let opposites: [Substring: Substring] = ["forward": "backward", "backward": "forward"]
        let words = name.split(separator: ".", omittingEmptySubsequences: false)
        let name =
            isRightToLeft
            ? (words.prefix(1) + words.dropFirst().map { opposites[$0] ?? $0 }).joined(separator: ".") : name
        return try cache.value(for: name) {
            var base = name
            func take(_ suffix: String) -> Bool {
                guard iconsBySymbol[base] == nil, base.hasSuffix(suffix) else { return false }
                base.removeLast(suffix.count)
                return true
            }
            let isFilled = take(".fill")
            let enclosure: Enclosure? = take(".circle") ? .circle : take(".square") ? .square : nil
            if let enclosure, base.allSatisfy(\.isASCII),
                base.count == 1 && base.allSatisfy(\.isLetter) || UInt8(base).map({ $0 < 100 }) == true
            {
                return Symbol(centring: enclosure.around(try path(of: base.uppercased()), isFilled: isFilled))
            }
            guard let icons = iconsBySymbol[base] else {
                let hint = iconsBySymbol.keys.sorted().nearest(to: base).map { "; did you mean '\($0)'?" }
                throw CausticError(.failure, "there is no symbol '\(name)'\(hint ?? "")")
            }
            var icon = try path(ofIcon: isFilled ? icons.filled : icons.plain)
            // The font has only closing quotes.
            if base == "quote.opening" { icon = icon.applying(CGAffineTransform(scale: -1)) }
            return Symbol(centring: enclosure?.around(icon, isFilled: isFilled) ?? icon)
        }
    }

    /// A scaled glyph keeps its middle level with a capital's.
    package func glyph(scale: CGFloat) -> Glyph {
        guard scale != 1 else { return glyph }
        return Self.scaled.value(for: Scaling(glyph: glyph, scale: scale)) {
            Self(centring: outline.path.applying(CGAffineTransform(scale: scale))).glyph
        }
    }

    private init(centring path: Path) {
        let bounds = path.boundingRect
        outline = GlyphOutline(path.offsetBy(dx: Self.bearing - bounds.minX, dy: Self.middle - bounds.midY))
        glyph = Glyph(outline)
    }

    private static func path(of characters: String) throws -> Path {
        guard var typeface = FontCatalog.installed.typeface(named: "Inter") else {
            throw CausticError(.failure, "symbols need the font 'Inter', from the package fonts-inter")
        }
        typeface.weight = 600
        let text = try ShapedText(
            [TextSpan(characters, typeface: typeface, size: 1)], language: "en", isRightToLeft: false)
        var (path, x): (Path, CGFloat) = (Path(), 0)
        for cluster in text.paragraphs[0].clusters {
            for case .outline(let outline, _) in text.glyphs[cluster.glyphs].flatMap(\.glyph.parts) {
                path.addPath(outline.path.offsetBy(dx: x, dy: 0))
            }
            x += cluster.advance
        }
        return path
    }

    /// The font turns an icon's name into its glyph, as a ligature.
    private static func path(ofIcon icon: String) throws -> Path {
        guard let typeface = FontCatalog.installed.typeface(named: family) else {
            throw CausticError(
                .failure, "symbols need the font '\(family)', from the package fonts-material-design-icons-iconfont")
        }
        let text = try ShapedText([TextSpan(icon, typeface: typeface, size: 1)], language: "en", isRightToLeft: false)
        let clusters = text.paragraphs[0].clusters
        guard clusters.count == 1,
            case .outline(let outline, _)? = text.glyphs[clusters[0].glyphs].first?.glyph.parts.first
        else {
            throw CausticError(.failure, "the installed '\(family)' font has no icon '\(icon)'")
        }
        return outline.path.applying(CGAffineTransform(scale: 1.2))
    }
}

private enum Enclosure {
    case circle, square

    /// The outer shape runs against the icon's outlines, so a filled one has the icon cut out of it.
    func around(_ icon: Path, isFilled: Bool) -> Path {
        let (bounds, frame) = (icon.boundingRect, CGRect(x: -0.5, y: -0.5, width: 1, height: 1))
        let scale = min(0.52 / max(bounds.width, bounds.height), 0.64 / hypot(bounds.width, bounds.height))
        let inner = icon.applying(CGAffineTransform(scale: scale).translatedBy(x: -bounds.midX, y: -bounds.midY))
        func shape(inset: CGFloat) -> Path {
            Path(
                roundedRect: frame.outset(by: -inset), cornerRadius: (self == .circle ? 0.5 : 0.16) - inset,
                style: .circular)
        }
        return Path { path in
            path.addPath(inner)
            path.addPath(shape(inset: 0).reversed)
            if !isFilled { path.addPath(shape(inset: 0.09)) }
        }
    }
}
