import CausticDrawing
import CausticSupport
import Foundation

/// Draws the simplest parts of a recipe, in one weight and variant.
struct SymbolPen {
    /// For the weights from 100 to 900.
    private static let lineWidths: [CGFloat] = [2.2, 3.6, 6, 8, 9.4, 10.6, 12.2, 14, 16]
    private static let phosphorFaces: [(suffix: String, lineWidth: CGFloat)] = [
        ("-thin", 4), ("-light", 6), ("", 8), ("-bold", 12),
    ]
    private static let materialLineWidth: CGFloat = 10.4

    var lineWidth: CGFloat
    var isFilled: Bool
    /// If there is one, the pen draws the area that a part clears around itself: its whole shape, and this much more.
    var gap: CGFloat?

    init(weight: Int, isFilled: Bool) {
        lineWidth = Self.lineWidths[(weight / 100 - 1).clamped(to: 0...8)]
        self.isFilled = isFilled
    }

    /// For a part that will be scaled. Its lines come out a little thinner if it shrinks, but far less than in proportion.
    func compensating(for scale: CGFloat) -> SymbolPen {
        var pen = self
        pen.lineWidth /= pow(scale, 0.7)
        pen.gap = gap.map { $0 / scale }
        return pen
    }

    func lines(_ sketches: [Sketch], dash: [CGFloat]) -> Path {
        Path { path in
            for sketch in sketches {
                path.addPath(sketch.path.stroked(width: lineWidth + 2 * (gap ?? 0), dash: dash))
                if sketch.isClosed, isFilled || gap != nil { path.addPath(sketch.path.withoutHoles) }
            }
        }
    }

    func areas(_ sketches: [Sketch]) -> Path {
        finished(sketches.reduce(into: Path()) { $0.addPath($1.path.withoutHoles) })
    }

    /// A derived filled variant is what the lines of a light face enclose.
    func phosphorIcon(_ name: String, isDerived: Bool) throws -> Path {
        let font = try IconFont.phosphor.get()
        if isDerived, isFilled, gap == nil {
            let lines = try font.icon(name + "-light").applying(CGAffineTransform(scale: 1.1))
            return lines.withoutHoles.without(lines)
        }
        let face = Self.phosphorFaces.min { abs($0.lineWidth - lineWidth) < abs($1.lineWidth - lineWidth) }
        return finished(try font.icon(name + (isFilled ? "-fill" : face?.suffix ?? "")))
    }

    /// The font has one weight, so its outlined icons are thinned or thickened, as far as their details allow. A
    /// derived outline follows the edge of the solid icon.
    func materialIcon(_ name: String, isDerived: Bool) throws -> Path {
        let font = try IconFont.material.get()
        guard !isFilled, gap == nil else { return finished(try font.icon(name)) }
        guard !isDerived else {
            let icon = try font.icon(name)
            return icon.within(icon.stroked(width: 1.6 * lineWidth))
        }
        var icon = try font.icon(name + "-outline", name)
        let change = (lineWidth - Self.materialLineWidth).clamped(to: -2.6...2)
        let edge = icon.stroked(width: abs(change))
        guard change > 0 else { return icon.without(edge) }
        icon.addPath(edge)
        return icon
    }

    /// They are centred.
    func characters(_ characters: String) throws -> Path {
        guard var typeface = FontCatalog.installed.typeface(named: "Inter") else {
            throw CausticError(.failure, "symbols need the font 'Inter', from the package fonts-inter")
        }
        typeface.weight = 100 * Int((lineWidth / 2).rounded()).clamped(to: 1...9)
        let text = try ShapedText(
            [TextSpan(characters, typeface: typeface, size: 1)], language: "en", isRightToLeft: false)
        var path = Path()
        var x: CGFloat = 0
        for cluster in text.paragraphs[0].clusters {
            for case .outline(let outline, _) in text.glyphs[cluster.glyphs].flatMap(\.glyph.parts) {
                path.addPath(outline.path.offsetBy(dx: x, dy: 0), transform: CGAffineTransform(scale: 100))
            }
            x += cluster.advance
        }
        let center = path.boundingRect.center
        return finished(path.offsetBy(dx: -center.x, dy: -center.y))
    }

    private func finished(_ area: Path) -> Path {
        guard let gap else { return area }
        var cleared = area.withoutHoles
        cleared.addPath(area.stroked(width: 2 * gap))
        return cleared
    }
}

extension Path {
    /// A fifth of a pixel, for a symbol of 1,000 pixels.
    private static let tolerance: CGFloat = 0.02

    func without(_ other: Path) -> Path {
        guard boundingRect.intersects(other.boundingRect) else { return self }
        return area(with: other, tolerance: Self.tolerance) { $0 && !$1 }
    }

    fileprivate func within(_ other: Path) -> Path { area(with: other, tolerance: Self.tolerance) { $0 && $1 } }

    fileprivate func stroked(width: CGFloat, dash: [CGFloat] = []) -> Path {
        strokedPath(StrokeStyle(lineWidth: width, lineCap: .round, lineJoin: .round, dash: dash))
    }
}
