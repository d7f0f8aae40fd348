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
            let frame = node.snappedFrame(of: placement)
            let tagged = node.context.children(of: symbols).compactMap { symbol in
                symbol.traits.tag.map { ($0, symbol) }
            }
            var context = node.context
            context.environment[CanvasBounds.self] = CGRect(size: frame.size)
            var graphics = GraphicsContext(
                context, symbols: Dictionary(tagged) { first, _ in first }, bounds: CGRect(size: frame.size))
            let recording = graphics.recording
            if isOpaque { graphics.fill(Path(CGRect(size: frame.size)), with: .color(.black)) }
            renderer(&graphics, frame.size)
            let placed = recording.list.isolated.under(.transform(CGAffineTransform(translation: frame.origin)))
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
