import CausticDrawing
import Foundation

/// A view that is drawn with commands. It takes all that is proposed, and nothing shows outside it.
public struct Canvas<Symbols: View>: View, SingleView {
    public var symbols: Symbols
    public var renderer: (inout GraphicsContext, CGSize) -> Void
    /// An opaque canvas starts black.
    public var isOpaque: Bool

    /// `rendersAsynchronously` changes nothing. The renderer finds the symbols by their tags.
    public init(
        opaque: Bool = false, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void,
        @ViewBuilder symbols: () -> Symbols
    ) {
        (isOpaque, self.renderer, self.symbols) = (opaque, renderer, symbols())
    }

    func node(in context: Context) -> Node {
        LeafNode(context) { node, placement, list in
            let frame = node.shownFrame(of: placement)
            let tagged = node.context.children(of: symbols).nodes.compactMap { symbol in
                symbol.traits.tag.map { ($0, GraphicsContext.ResolvedSymbol(symbol)) }
            }
            var context = node.context
            let (bounds, symbols) = (CGRect(size: frame.size), Dictionary(tagged) { first, _ in first })
            (context.environment[CanvasBounds.self], context.canAnimate) = (bounds, false)
            context.stage.note(.drawing)
            let isFresh = context.isFresh || context.isEnvironmentFresh
            let drawn = context.evaluate((bounds, symbols), isSame: { !isFresh && $0 == (bounds, symbols) }) {
                [context] in
                var graphics = GraphicsContext(context, symbols: symbols, bounds: bounds)
                let recording = graphics.recording
                if isOpaque { graphics.fill(Path(bounds), with: .color(.black)) }
                renderer(&graphics, frame.size)
                return recording.list
            }
            let placed = drawn.isolated.under(.transform(CGAffineTransform(translation: frame.origin)))
            list.add(placed, under: .clip(Path(frame), FillStyle()))
        }
    }
}

extension Canvas where Symbols == EmptyView {
    public init(
        opaque: Bool = false, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void
    ) {
        self.init(opaque: opaque, renderer: renderer) { EmptyView() }
    }
}

enum CanvasBounds: EnvironmentKey {
    static let defaultValue = CGRect.zero
}
