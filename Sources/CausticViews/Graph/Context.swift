/// All that a view inherits from its place in the tree.
package struct Context {
    package let rendering: Rendering
    package var environment: EnvironmentValues
    private(set) var identity = Identity(.content, from: nil)
    private(set) var depth = 0
    /// The axis of the stack that the view is directly in.
    var stackAxis: Axis?
    /// Where in a scene's text the view is written.
    package var site: Int?

    init(rendering: Rendering, environment: EnvironmentValues) {
        self.rendering = rendering
        self.environment = environment
    }

    package func at(_ step: Identity.Step) -> Context {
        var context = self
        context.identity = Identity(step, from: identity)
        return context
    }

    package func fail(_ error: any Error) { rendering.fail(site.map { rendering.locate(error, $0) } ?? error) }

    @discardableResult
    package func attempt<Value>(_ work: () throws -> Value) -> Value? {
        do {
            return try work()
        } catch {
            fail(error)
            return nil
        }
    }

    /// For a node that wraps another.
    func around(_ child: Node) -> Context {
        var context = self
        context.identity = Identity(.wrapper, from: child.context.identity)
        return context
    }

    /// Reads bodies until only primitive views are left, and appends their nodes.
    package func expand<Content: View>(_ view: Content, into nodes: inout [Node]) {
        guard rendering.admitView(atDepth: depth) else { return }
        var inner = self
        inner.depth += 1
        if Content.Body.self == Never.self {
            guard let primitive = view as? any PrimitiveView else {
                return rendering.fail(CausticError(.failure, "the view \(Content.self) has no body"))
            }
            primitive.expand(into: &nodes, in: inner)
        } else {
            inner = inner.at(.type(ObjectIdentifier(Content.self)))
            inner.expand(inner.connecting(view).body, into: &nodes)
        }
    }

    /// The nodes of a container's content.
    func children(of content: some View, along axis: Axis? = nil) -> [Node] {
        var inner = at(.content)
        inner.stackAxis = axis
        var nodes: [Node] = []
        inner.expand(content, into: &nodes)
        return nodes
    }

    /// Where one view is needed and there may be several, a layout joins them.
    func node(for content: some View, joinedBy layout: some Layout) -> Node {
        let nodes = children(of: content, along: type(of: layout).layoutProperties.stackOrientation)
        return nodes.count == 1 ? nodes[0] : node(arranging: nodes, by: layout)
    }

    func node(arranging nodes: [Node], by layout: some Layout) -> Node {
        // A layout may count on subviews that a failure has left out.
        rendering.hasFailed ? Node(self) : LayoutNode(layout, children: nodes, context: self)
    }
}
