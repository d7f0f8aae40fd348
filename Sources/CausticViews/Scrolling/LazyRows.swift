import CausticDrawing
import Foundation

/// How many rows a lazy container makes.
final class RowLimit {
    /// Enough to tell how many are needed.
    private static let first = 2

    fileprivate var count = first
    /// Where the rows that were left out would start. Nil if none were.
    fileprivate var cut: Int?
    fileprivate var lastRow: Node?

    /// How many elements of a loop to make, after this many rows.
    func allowance(after made: Int) -> Int { cut == nil ? max(0, count - made) : 0 }
    func noteCut(after made: Int) { cut = cut ?? made }
}

/// A container that, in a scroll view, makes its rows only as far as they can be seen.
package struct LazyRows: SingleView {
    /// Stands for the rows inside the container.
    package struct Rows: PrimitiveView {
        fileprivate let content: any View
        fileprivate let limit: RowLimit?

        package func expand(into children: inout [Child], in context: Context) {
            guard let limit else { return context.expand(content, into: &children) }
            var inner = context
            inner.demands.insert(.fewRows)
            let outer = exchange(&context.tree.rowLimit, with: limit)
            limit.cut = nil
            inner.expand(content, into: &children)
            context.tree.rowLimit = outer
            if let cut = limit.cut { children.removeSubrange(cut...) }
            limit.lastRow = children.last?.node
        }
    }

    private let axis: Axis
    private let content: any View
    private let arrange: (Rows) -> any View

    package init(_ axis: Axis, content: some View, arrange: @escaping (Rows) -> some View) {
        self.axis = axis
        self.content = content
        self.arrange = arrange
    }

    func node(in context: Context) -> Node {
        context.node {
            LazyNode(in: context)
        } update: { node, context in
            var context = context
            // Loops that have not changed have to say again that they were cut.
            if node.limit.cut != nil { context.isEnvironmentFresh = true }
            let isScrolled = context.environment.viewport?.axes.contains(axis: axis) == true
            if !isScrolled { node.limit.cut = nil }
            let rows = Rows(content: content, limit: isScrolled ? node.limit : nil)
            node.show(context.node(joining: arrange(rows), by: VStackLayout()), along: axis)
        }
    }
}

private final class LazyNode: Node {
    let limit = RowLimit()
    private var content: Node?
    private var axis = Axis.vertical
    private var growths = 0

    func show(_ content: Node, along axis: Axis) {
        self.content = content
        self.axis = axis
        spacing = content.spacing
        explicitGuides = content.explicitGuides
        readsSpaces = content.readsSpaces || limit.cut != nil
    }

    override func didRemove() { limit.lastRow = nil }
    override func measure(_ proposal: ProposedViewSize) -> CGSize { content?.size(for: proposal) ?? .zero }
    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        content?.guide(guide, for: proposal)
    }
    override func forEachShownNode(_ body: (Node) -> Void) { content.map(body) }
    override func draw(at placement: Placement, into list: inout DisplayList) { content?.emit(into: &list) }

    override func layOut(at placement: Placement) {
        content?.place(at: placement)
        guard let made = limit.cut, !isRemoved, let wanted = rowsWanted(after: made, at: placement) else { return }
        // Rows may take no room, or the scroll view may grow with them, so estimates soon give way to doubling.
        let least = growths < 2 ? limit.count + 1 : 2 * limit.count
        limit.count = max(least, Int(min(wanted, CGFloat(ViewLimits.views + 1))))
        growths += 1
        tree.requestCompletion(updating: self)
    }

    /// Nil if the last row starts out of sight, so that even a grid's visible lines are full.
    private func rowsWanted(after made: Int, at placement: Placement) -> CGFloat? {
        guard placement.frame.isFinite else { return nil }
        guard let visible = placement.spaces.named[.visibleRegion(axis)] else { return .infinity }
        let toLocal = space(at: placement).toGlobal.inverted()
        let region = visible.bounds(through: toLocal)
        let needed = region.origin[axis] + region.size[axis]
        let length = placement.frame.size[axis]
        let average = length / CGFloat(max(1, made))
        let lastRow = limit.lastRow?.placement?.frame.applying(placement.spaces.toGlobal.concatenating(toLocal))
        guard (lastRow?.origin[axis] ?? length - average) < needed else { return nil }
        return average > 0 ? (needed / average).rounded(.up) + 1 : 0
    }
}
