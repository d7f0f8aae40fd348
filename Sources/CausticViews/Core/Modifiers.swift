import CausticSupport

// The built-in modifiers are all one of these views. None is generic over its content, so a long chain of them is no
// larger a value, and no more work for the runtime's type system, than a short one.

/// Changes what a view inherits.
struct Scoped: PrimitiveView {
    let content: any View
    let change: (inout Context) -> Void

    func expand(into children: inout [Child], in context: Context) {
        var inner = context
        change(&inner)
        let start = children.count
        inner.expand(content, into: &children)
        guard context.demands.contains(.subviews) else { return }
        for index in start..<children.count {
            inner.modifySubview(&children[index], isFresh: context.isFresh) { Scoped(content: $0, change: change) }
        }
    }
}

/// Puts a node around each of a view's nodes.
struct Wrapped<Modifier: NodeModifier>: PrimitiveView {
    let content: any View
    let modifier: Modifier

    func expand(into children: inout [Child], in context: Context) {
        let start = children.count
        context.expand(content, into: &children)
        for index in start..<children.count {
            guard context.rendering.admitView(atDepth: context.depth) else { return }
            context.modify(&children[index], with: modifier)
        }
    }
}

extension Context {
    func modify(_ child: inout Child, with modifier: some NodeModifier) {
        if demands.contains(.subviews) {
            modifySubview(&child, isFresh: isFresh) { Wrapped(content: $0, modifier: modifier) }
        } else if let node = attempt({ try wrap(child.node, with: modifier) }) {
            child.node = node
        }
    }
}

/// Changes what each of a view's nodes tells its container.
private struct WithTraits: PrimitiveView {
    let content: any View
    let change: (inout Traits.Values) -> Void

    func expand(into children: inout [Child], in context: Context) {
        let start = children.count
        context.expand(content, into: &children)
        for index in start..<children.count { children[index].traits.change(change) }
    }
}

extension View {
    // Inlined, the modifier's type is known, and need not be looked up for every view.
    @inline(__always) func wrapped(by modifier: some NodeModifier) -> some View {
        Wrapped(content: self, modifier: modifier)
    }

    /// Fails the picture that it is in, and names the feature.
    package func refusing(_ feature: String, if isUsed: Bool = true) -> some View {
        Scoped(content: self) { if isUsed { $0.fail(CausticError(.failure, "\(feature) is unsupported")) } }
    }

    func withTraits(_ change: @escaping (inout Traits.Values) -> Void) -> some View {
        WithTraits(content: self, change: change)
    }

    func withEnvironment(_ change: @escaping (inout EnvironmentValues) -> Void) -> some View {
        Scoped(content: self) { context in
            change(&context.environment)
            if context.isFresh { context.isEnvironmentFresh = true }
        }
    }
}
