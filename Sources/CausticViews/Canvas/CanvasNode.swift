import CausticDrawing
import Foundation

/// Runs a canvas's commands once it has been placed.
final class CanvasNode: LeafNode {
    private typealias Symbols = [AnyHashable: GraphicsContext.ResolvedSymbol]

    private var renderer: (inout GraphicsContext, CGSize) -> Void = { _, _ in }
    private var isOpaque = false
    private var symbols: ContainerNode?
    private var late = LateContent()
    private var drawing = DisplayList()

    func update(to canvas: Canvas<some View>, in context: Context) {
        renderer = canvas.renderer
        isOpaque = canvas.isOpaque
        symbols = context.node {
            ContainerNode(in: context)
        } update: { node, context in
            var tagging = context
            tagging.demands = .tags
            node.updateChildren(with: canvas.symbols, along: nil, in: tagging)
        }
        late.prepare(in: context)
        tree.note(.drawing)
    }

    override func didRemove() { late.end() }

    override func layOut(at placement: Placement) {
        super.layOut(at: placement)
        guard let frame = shownFrame else { return }
        let tagged = (symbols?.children.present ?? []).compactMap { symbol in
            symbol.traits.values.tag.map { ($0, GraphicsContext.ResolvedSymbol(symbol.node)) }
        }
        late.update { drawing = record(in: CGRect(size: frame.size), with: Symbols(tagged) { first, _ in first }, $0) }
    }

    override func draw(in frame: CGRect, into list: inout DisplayList) {
        let placed = drawing.isolated.under(.transform(CGAffineTransform(translation: frame.origin)))
        list.add(placed, under: .clip(Path(frame), FillStyle()))
    }

    private func record(in bounds: CGRect, with symbols: Symbols, _ context: Context) -> DisplayList {
        var context = context
        let isFresh = context.isFresh || context.isEnvironmentFresh
        context.environment[CanvasBounds.self] = bounds
        let isSame = { (old: (CGRect, Symbols)) in !isFresh && old == (bounds, symbols) }
        return context.evaluate((bounds, symbols), isSame: isSame) { [context] in
            var graphics = GraphicsContext(context, symbols: symbols, bounds: bounds)
            let recording = graphics.recording
            if isOpaque { graphics.fill(Path(bounds), with: .color(.black)) }
            renderer(&graphics, bounds.size)
            return recording.list
        }
    }
}
