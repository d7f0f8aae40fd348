import Foundation

/// Lets actions scroll the scroll views inside it.
public struct ScrollViewReader<Content: View>: View, PrimitiveView {
    private let content: (ScrollViewProxy) -> Content

    public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) { self.content = content }

    package func expand(into children: inout [Child], in context: Context) {
        var context = context.at(.modifier)
        let scrollViews = context.element(.state, orMake: ScrollViews.init)
        let view = context.evaluate(for: true) { content(ScrollViewProxy(scrollViews: scrollViews)) }
        let outer = context.environment.scrollViews
        let reading = Scoped(content: view) { $0.environment.scrollViews = scrollViews }
        scrollViews.outer = outer
        context.expand(reading, at: .content, into: &children)
    }
}

public struct ScrollViewProxy {
    fileprivate let scrollViews: ScrollViews

    /// Brings the view with this id into sight, or its anchor to the scroll view's. An id that no view has does nothing.
    public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) {
        for node in scrollViews.nodes {
            node.request = ScrollNode.Request(id: id, anchor: anchor, transaction: .current ?? Transaction())
            node.tree.mark(node, for: .update)
            node.tree.noteChange { "a scroll view's position" }
        }
    }
}

/// Those inside a reader.
final class ScrollViews: Element {
    fileprivate var nodes: Set<ScrollNode> = []
    fileprivate weak var outer: ScrollViews?

    func add(_ node: ScrollNode) {
        if nodes.insert(node).inserted { outer?.add(node) }
    }

    func remove(_ node: ScrollNode) {
        nodes.remove(node)
        outer?.remove(node)
    }

    override func didRemove() { nodes = [] }
}

extension EnvironmentValues {
    private enum ScrollViewsKey: EnvironmentKey {
        static var defaultValue: ScrollViews? { nil }
    }

    var scrollViews: ScrollViews? {
        get { self[ScrollViewsKey.self] }
        set { self[ScrollViewsKey.self] = newValue }
    }
}

extension Node {
    /// That of the first node inside this one that has the id, or that a loop has made for it.
    func frame(ofViewWithID id: AnyHashable) -> CGRect? {
        var found: CGRect?
        forEachShownNode { node in
            guard found == nil, rendering.mayDescend() else { return }
            found = node.core.has(id, below: self) ? node.placement?.frame : node.frame(ofViewWithID: id)
        }
        return found
    }
}

extension Element {
    fileprivate func has(_ id: AnyHashable, below ancestor: Element?) -> Bool {
        lineage.dropFirst().prefix { $0 !== ancestor && !($0 is Node) }.contains { element in
            element.pathComponent == id || (element as? SubviewPlace)?.origin?.has(id, below: nil) == true
        }
    }
}
