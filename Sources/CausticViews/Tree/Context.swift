import CausticSupport

package typealias Context = _ViewContext

/// What a view inherits, and what its nodes share with their neighbours.
final class Scope {
    let rendering: Rendering
    let tree: ViewTree
    let environment: EnvironmentValues

    init(rendering: Rendering, environment: EnvironmentValues) {
        self.rendering = rendering
        self.environment = environment
        tree = rendering.tree
    }
}

/// Where in the tree a view is being updated. It is not for use outside the library.
public struct _ViewContext {
    /// What the nearest container wants of its content.
    struct Demands: OptionSet {
        /// Views to arrange later, in place of nodes.
        static let subviews = Demands(rawValue: 1)
        /// The ids of a `ForEach`, as tags.
        static let tags = Demands(rawValue: 2)
        /// No more rows than the tree's `rowLimit`.
        static let fewRows = Demands(rawValue: 4)

        let rawValue: UInt8
    }

    private(set) var scope: Scope
    private(set) var element: Element
    private(set) var depth = 0
    /// Where in a scene's text the view is written.
    package var site: Int?
    /// The axis of the stack that the view is directly in.
    var stackAxis: Axis?
    var demands: Demands = []
    /// Whether the view may differ from the one that was here at the last update.
    package var isFresh: Bool
    /// The same for what it inherits.
    package var isEnvironmentFresh: Bool
    /// Whether the view is one of several, of which the layout will show one.
    var isCandidate = false

    package var rendering: Rendering { scope.rendering }
    package var tree: ViewTree { scope.tree }

    package var environment: EnvironmentValues {
        get { scope.environment }
        set { scope = Scope(rendering: rendering, environment: newValue) }
    }

    init(_ scope: Scope, at element: Element, isFresh: Bool) {
        self.scope = scope
        self.element = element
        self.isFresh = isFresh
        isEnvironmentFresh = isFresh
    }

    package func fail(_ error: any Error) { rendering.fail(error, at: site) }

    @discardableResult
    package func attempt<Value>(_ work: () throws -> Value) -> Value? { rendering.attempt(at: site, work) }
}

// MARK: Elements

extension Context {
    /// What was here under the key at the last update, or else something new.
    package func element<Kind: Element>(_ key: Element.Key, orMake make: () throws -> Kind) rethrows -> Kind {
        if element.firstRound != tree.round, let known = element.child(key, as: Kind.self) {
            known.visit(in: tree)
            return known
        }
        let made = try make()
        element.add(made, as: key, in: tree)
        return made
    }

    package func at(_ key: Element.Key) -> Context { entering(element(key, orMake: Element.init)) }

    /// The place of something that has a body, and that errors can name.
    package func at(bodyOf type: ObjectIdentifier, named name: @escaping () -> String) -> Context {
        entering(element(.type(type)) { BodyElement(name: name) })
    }

    /// Starts an element's update. Those of its children that the update does not ask for are then removed.
    func entering(_ inner: Element) -> Context {
        tree.beginUpdate(of: inner)
        return moved(to: inner)
    }

    func moved(to inner: Element) -> Context {
        var context = self
        context.element = inner
        return context
    }

    /// Whether the element would come out of an update as it is.
    func canSkip(_ element: Element) -> Bool {
        !(isFresh || isEnvironmentFresh || element.needsUpdate || tree.updatesEverything)
    }
}

// MARK: Views

extension Context {
    /// Reads bodies until only primitive views are left, and appends their nodes.
    package func expand(_ view: some View, into children: inout [Child]) {
        guard rendering.admitView(atDepth: depth) else { return }
        var inner = self
        inner.depth += 1
        view._expand(into: &children, in: inner)
    }

    /// The same in a place of its own, which is passed by if nothing there has changed.
    package func expand(_ view: some View, at key: Element.Key, into children: inout [Child]) {
        expand(view, in: element(key, orMake: Branch.init), into: &children)
    }

    func expand(_ view: some View, in branch: Branch, into children: inout [Child]) {
        guard !canSkip(branch) else { return branch.append(to: &children) }
        let start = children.count
        entering(branch).expand(view, into: &children)
        branch.remember(children[start...])
    }

    /// The node that is here, brought up to date if anything may have changed. `update` gets the node's own context.
    func node<Kind: Node>(
        _ key: Element.Key = .node, isStale: Bool = false, orMake make: () -> Kind,
        update: (Kind, Context) throws -> Void
    ) rethrows -> Kind {
        let node = element(key, orMake: make)
        guard isStale || !canSkip(node) else { return node }
        node.invalidate(in: self)
        var inner = entering(node)
        inner.demands = []
        try update(node, inner)
        return node
    }
}
