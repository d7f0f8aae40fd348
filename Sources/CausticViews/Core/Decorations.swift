// The built-in modifiers are all one of these two views. Neither is generic, so a long chain of them is no larger a
// value, and no more work for the runtime's type system, than a short one.

/// Changes what a view inherits.
struct Scoped: PrimitiveView {
    let content: any View
    let change: (inout Context) -> Void

    func expand(into nodes: inout [Node], in context: Context) {
        var context = context
        change(&context)
        context.expand(content, into: &nodes)
    }
}

/// Replaces each of a view's nodes, usually with one that wraps it.
struct Wrapped: PrimitiveView {
    let content: any View
    let wrap: (Node, Context) throws -> Node

    func expand(into nodes: inout [Node], in context: Context) {
        let start = nodes.count
        context.expand(content, into: &nodes)
        for index in start..<nodes.count {
            guard context.rendering.admitView(atDepth: context.depth) else { return }
            let child = nodes[index]
            nodes[index] = context.attempt { try wrap(child, context.around(child)) } ?? child
        }
    }
}

extension View {
    func wrapped(_ wrap: @escaping (_ child: Node, Context) throws -> Node) -> some View {
        Wrapped(content: self, wrap: wrap)
    }

    func withTraits(_ change: @escaping (inout Traits) -> Void) -> some View {
        wrapped { node, _ in
            change(&node.traits)
            return node
        }
    }

    func withEnvironment(_ change: @escaping (inout EnvironmentValues) -> Void) -> some View {
        Scoped(content: self) { context in
            change(&context.environment)
            if context.isFresh { context.isEnvironmentFresh = true }
        }
    }
}
