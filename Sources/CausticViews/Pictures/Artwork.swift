import CausticDrawing
import CausticSupport
import CausticText
import Foundation

/// An image that has been found and sized.
struct Artwork {
    let size: CGSize
    var baseline: CGFloat?
    /// The style fills a symbol or a template.
    let draw: (_ frame: CGRect, _ style: ResolvedStyle, inout DisplayList) -> Void
}

extension Image {
    enum Content {
        case picture(Picture)
        case symbol(name: String)
    }

    func content(in context: Context) throws -> Content {
        switch source {
        case .file(let name) where context.hasCustomSymbol(named: name): .symbol(name: name)

        case .file(let name): .picture(try context.picture(named: name))
        case .picture(let picture): .picture(try picture.get())
        case .symbol(let name): .symbol(name: name)
        }
    }

    /// Nil for a picture.
    func symbolName(in context: Context) -> String? {
        switch source {
        case .symbol(let name): name
        case .file(let name) where context.hasCustomSymbol(named: name): name
        default: nil
        }
    }

    func artwork(in context: Context) throws -> Artwork {
        switch try content(in: context) {
        case .symbol(let name):
            let symbol = try SymbolArtwork(named: name, of: self, in: context)
            return Artwork(size: symbol.size, baseline: symbol.baseline) { frame, style, list in
                symbol.draw(in: frame, with: symbol.styles(foreground: style), into: &list)
            }
        case .picture(let picture):
            return Artwork(size: picture.size) { frame, style, list in
                guard isTemplate(picture) else { return draw(picture, in: frame, into: &list) }
                let mask = DisplayList { draw(picture, in: frame, into: &$0) }
                list.add(style.paint(in: frame), in: frame, through: mask)
            }
        }
    }

    private func isTemplate(_ picture: Picture) -> Bool { renderingMode.map { $0 == .template } ?? picture.isTemplate }

    /// A picture stands on the baseline. Nil for a symbol with no name.
    func glyph(in font: Font, style: (any ShapeStyle)?, in context: Context) throws -> Glyph? {
        switch try content(in: context) {
        case .symbol(let name):
            try SymbolArtwork(named: name, of: self, font: font, in: context)
                .glyph(foreground: context.resolve(style ?? HierarchicalShapeStyle.primary))
        case .picture(let picture) where isTemplate(picture):
            throw CausticError(.failure, "a template picture inside a text is not supported")
        case .picture(let picture):
            context.rendering.assets.inlinePictures.value(
                for: InlinePicture(content: picture.content, sizes: [picture.size.height, font.size])
            ) {
                Glyph(
                    picture.content,
                    frame: CGRect(size: picture.size).offsetBy(dx: 0, dy: -picture.size.height).applying(
                        CGAffineTransform(scale: 1 / font.size)))
            }
        }
    }

    /// In up to nine parts, cut at the cap insets.
    private func draw(_ picture: Picture, in frame: CGRect, into list: inout DisplayList) {
        let (caps, mode) = resizing ?? (EdgeInsets(), .stretch)
        guard caps != EdgeInsets() || mode == .tile else { return list.add(picture.content, in: frame, filter: filter) }
        func slices(_ axis: Axis, _ first: CGFloat, _ last: CGFloat) -> [(
            source: Range<CGFloat>, target: Range<CGFloat>
        )] {
            let (own, drawn) = (picture.size[axis], frame.size[axis])
            let first = min(first.nonNegative, own, drawn)
            let last = min(last.nonNegative, own - first, drawn - first)
            let cuts = [(0, 0), (first, first), (own - last, drawn - last), (own, drawn)]
            return zip(cuts, cuts.dropFirst()).filter { $0.0 < $1.0 && $0.1 < $1.1 }.map { ($0.0..<$1.0, $0.1..<$1.1) }
        }
        for row in slices(.vertical, caps.top, caps.bottom) {
            for column in slices(.horizontal, caps.leading, caps.trailing) {
                let source = CGRect(x: column.source, y: row.source)
                let target = CGRect(x: column.target, y: row.target).offsetBy(dx: frame.minX, dy: frame.minY)
                guard let part = picture.part(in: source) else { continue }
                let tile = mode == .tile ? CGRect(origin: target.origin, size: source.size) : target
                list.add(
                    .fill(Path(target)),
                    with: Paint(.picture(PicturePaint(part, frame: tile, filter: filter, isTiled: mode == .tile))))
            }
        }
    }
}

extension CGRect {
    fileprivate init(x: Range<CGFloat>, y: Range<CGFloat>) {
        self.init(
            x: x.lowerBound, y: y.lowerBound, width: x.upperBound - x.lowerBound, height: y.upperBound - y.lowerBound)
    }
}

/// Shaped text is kept by the identity of its glyphs, so a picture keeps its glyph.
struct InlinePicture: Hashable {
    let content: PictureContent
    let sizes: [CGFloat]
}
