import CausticSupport

/// All that a view inherits from its place in the tree.
package struct Context {
    package let rendering: Rendering
    package var environment: EnvironmentValues
    package private(set) var identity: Identity
    private(set) var depth = 0
    /// The axis of the stack that the view is directly in.
    var stackAxis: Axis?
    /// Where in a scene's text the view is written.
    package var site: Int?
    /// Hears of the values that are in flight.
    var activity: Activity?
    /// False inside a canvas, whose commands have no identities.
    var canAnimate = true

    /// A view that is on its way out keeps the context of an earlier pass, in which the changes below are over.
    private let pass: Int
    private var changes: (view: Bool, environment: Bool, transaction: Transaction)

    package var stage: Stage { rendering.stage }
    var isCurrent: Bool { pass == stage.pass }

    /// Whether the view may differ from the one that was here in the last pass.
    package var isFresh: Bool {
        get { changes.view && isCurrent }
        set { changes.view = newValue }
    }

    package var isEnvironmentFresh: Bool {
        get { changes.environment && isCurrent }
        set { changes.environment = newValue }
    }

    var transaction: Transaction {
        get { isCurrent ? changes.transaction : Transaction() }
        set { changes.transaction = newValue }
    }

    init(rendering: Rendering, environment: EnvironmentValues, isFresh: Bool, transaction: Transaction) {
        (self.rendering, self.environment) = (rendering, environment)
        (identity, pass, changes) = (rendering.stage.root, rendering.stage.pass, (isFresh, isFresh, transaction))
    }

    package func at(_ step: Identity.Step) -> Context { at(step, from: identity) }

    func at(_ step: Identity.Step, from origin: Identity) -> Context {
        var context = self
        context.identity = origin.child(step, in: stage.pass, animation: transaction.animation)
        return context
    }

    /// For a node that wraps another.
    func around(_ child: Node) -> Context { at(.wrapper, from: child.context.identity) }

    /// What the view kept in the last pass, or else something new.
    package func cell<Kind: Cell>(orMake make: () throws -> Kind) rethrows -> Kind {
        try identity.cell(in: stage.pass, orMake: make)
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

    /// Reads bodies until only primitive views are left, and appends their nodes.
    package func expand<Content: View>(_ view: Content, into nodes: inout [Node]) {
        guard rendering.admitView(atDepth: depth) else { return }
        var inner = self
        inner.depth += 1
        if Content.Body.self == Never.self {
            guard let primitive = view as? any PrimitiveView else {
                return rendering.fail(CausticError(.failure, "the view \(Content.self) has no body"))
            }
            return primitive.expand(into: &nodes, in: inner)
        }
        inner = inner.at(.type(ObjectIdentifier(Content.self)))
        // Such a body only hands the shape on, and it is animated where it is painted.
        if Content.Body.self is any PaintedShapeType.Type, view is any Shape {
            return inner.expand(view.body, into: &nodes)
        }
        if let body = inner.body(of: view, \.body) { inner.expand(body, into: &nodes) }
    }

    /// The nodes of a container's content.
    func children(of content: some View, along axis: Axis? = nil) -> Children {
        var inner = at(.content)
        inner.stackAxis = axis
        var nodes: [Node] = []
        inner.expand(content, into: &nodes)
        return Children(nodes, in: inner)
    }

    /// Where one view is needed and there may be several, a layout joins them.
    func node(for content: some View, joinedBy layout: some Layout) -> Node {
        let children = children(of: content, along: type(of: layout).layoutProperties.stackOrientation)
        return children.nodes.count == 1 && children.leaving.isEmpty
            ? children.nodes[0] : node(arranging: children, by: layout)
    }

    func node(arranging children: Children, by layout: some Layout) -> Node {
        // A layout may count on subviews that a failure has left out.
        rendering.hasFailed ? Node(self) : LayoutNode(layout, children: children, context: self)
    }
}
