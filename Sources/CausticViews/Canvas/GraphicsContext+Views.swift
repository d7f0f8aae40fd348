import CausticDrawing
import Foundation

extension GraphicsContext {
    public struct ResolvedText {
        /// For the runs that have no style of their own.
        public var shading = Shading.foreground

        fileprivate let text: Text
        fileprivate let context: Context

        fileprivate var node: Node {
            let node = TextNode(in: context)
            context.attempt { try node.update(to: text.within(TextAttributes(style: shading.style)), in: context) }
            return node
        }

        public func measure(in size: CGSize) -> CGSize { node.size(for: ProposedViewSize(size)) }
        public func firstBaseline(in size: CGSize) -> CGFloat {
            node.dimensions(for: ProposedViewSize(size))[.firstTextBaseline]
        }
        public func lastBaseline(in size: CGSize) -> CGFloat {
            node.dimensions(for: ProposedViewSize(size))[.lastTextBaseline]
        }
    }

    public struct ResolvedImage {
        /// For a symbol or a template.
        public var shading: Shading?

        fileprivate let artwork: Artwork?

        public var size: CGSize { artwork?.size ?? .zero }
        public var baseline: CGFloat { artwork?.baseline ?? size.height }
    }

    public struct ResolvedSymbol: Equatable {
        public let size: CGSize

        fileprivate let list: DisplayList

        init(_ node: Node) {
            size = node.size(for: .unspecified)
            list = GraphicsContext.list(of: node, at: .zero, for: .unspecified)
        }
    }

    public func resolve(_ text: Text) -> ResolvedText { ResolvedText(text: text, context: context) }
    public func resolve(_ image: Image) -> ResolvedImage {
        ResolvedImage(artwork: context.attempt { try image.artwork(in: context) })
    }

    /// The canvas's symbol with this tag, at its ideal size.
    public func resolveSymbol(id: some Hashable) -> ResolvedSymbol? {
        symbols[id]
    }

    public func draw(_ text: ResolvedText, at point: CGPoint, anchor: UnitPoint = .center) {
        let node = text.node
        let frame = CGRect(size: node.size(for: .unspecified), with: anchor, at: point)
        record { $0 = Self.list(of: node, at: frame.origin, for: .unspecified) }
    }

    /// The text wraps and truncates to fit, from the top leading corner.
    public func draw(_ text: ResolvedText, in rect: CGRect) {
        record { $0 = Self.list(of: text.node, at: rect.origin, for: ProposedViewSize(rect.size)) }
    }

    public func draw(_ image: ResolvedImage, in rect: CGRect) {
        guard rect.isFinite else { return }
        record { list in
            let style = try context.resolve((image.shading ?? .foreground).style)
            image.artwork?.draw(rect.standardized, style, &list)
        }
    }

    public func draw(_ symbol: ResolvedSymbol, in rect: CGRect) {
        guard context.rendering.admitView(atDepth: 0, countingAs: symbol.list.figureCount) else { return }
        record {
            $0.add(
                symbol.list.isolated, under: .transform(CGAffineTransform(from: CGRect(size: symbol.size), to: rect)))
        }
    }

    public func draw(_ image: ResolvedImage, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(image, in: CGRect(size: image.size, with: anchor, at: point))
    }

    public func draw(_ symbol: ResolvedSymbol, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(symbol, in: CGRect(size: symbol.size, with: anchor, at: point))
    }

    public func draw(_ text: Text, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(resolve(text), at: point, anchor: anchor)
    }
    public func draw(_ text: Text, in rect: CGRect) { draw(resolve(text), in: rect) }
    public func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(resolve(image), at: point, anchor: anchor)
    }
    public func draw(_ image: Image, in rect: CGRect) { draw(resolve(image), in: rect) }

    private static func list(of node: Node, at origin: CGPoint, for proposal: ProposedViewSize) -> DisplayList {
        node.place(at: Placement(node.slot(at: origin, for: proposal), spaces: CoordinateSpaces()))
        return DisplayList(node.emit)
    }
}

extension CGRect {
    init(size: CGSize, with anchor: UnitPoint, at point: CGPoint) {
        self.init(origin: point - anchor.in(CGRect(size: size)), size: size)
    }
}
