/// One of the views that a container has been given. The container can show it anywhere, with more modifiers.
public struct Subview: View, Identifiable, PrimitiveView, SelfComparing {
    public struct ID: Hashable {
        fileprivate let path: [AnyHashable]
    }

    public let id: ID
    let traits: Traits
    private let view: any View
    private let site: Int?
    private let origin: Node

    public var containerValues: ContainerValues { traits.containerValues }

    /// Under its modifiers.
    package var isText: Bool { (origin as? SubviewNode)?.view is Text }
    package var isDivider: Bool { (origin as? SubviewNode)?.view is Divider }

    fileprivate init?(_ child: Child) {
        guard let node = child.node as? SubviewNode else { return nil }
        id = ID(path: node.core.path)
        origin = node.core
        traits = child.traits
        view = node.view
        site = node.site
    }

    package func expand(into children: inout [Child], in context: Context) {
        var context = context
        context.site = site
        let start = children.count
        let placed = Scoped(content: view) { context in
            let place = context.element(.content, orMake: SubviewPlace.init)
            place.origin = origin
            context = context.entering(place)
        }
        // Another subview in this place is another view.
        context.expand(placed.id(id), at: .content, into: &children)
        for index in start..<children.count { children[index].traits = traits }
    }

    func isSame(as other: Subview) -> Bool { false }
}

/// The views that a container has been given, with groups, loops and bodies opened.
public struct SubviewsCollection: RandomAccessCollection, View, SelfComparing, CollectedData {
    public typealias SubSequence = SubviewsCollection

    let subviews: ArraySlice<Subview>
    /// For a `ForEach`, the view whose subviews these will be.
    private(set) var source: (any View)?

    public var startIndex: Int { subviews.startIndex }
    public var endIndex: Int { subviews.endIndex }
    public var body: some View { ForEach(self) { $0 } }

    init(_ subviews: ArraySlice<Subview> = [], source: (any View)? = nil) {
        self.subviews = subviews
        self.source = source
    }

    init(collecting all: SubviewsCollection) { self = all }

    public subscript(index: Int) -> Subview { subviews[index] }
    public subscript(bounds: Range<Int>) -> SubviewsCollection { SubviewsCollection(subviews[bounds]) }

    func isSame(as other: SubviewsCollection) -> Bool { false }
}

extension Group {
    /// Lets a container of your own count, reorder and decorate the views that it is given.
    public init<Base: View, Result: View>(
        subviews view: Base, @ViewBuilder transform: @escaping (SubviewsCollection) -> Result
    ) where Content == GroupElementsOfContent<Base, Result> {
        self.init { GroupElementsOfContent(base: view, transform: transform) }
    }
}

extension ForEach where Content: View, Data == SubviewsCollection, ID == Subview.ID {
    public init(subviews view: some View, @ViewBuilder content: @escaping (Subview) -> Content) {
        self.init(SubviewsCollection(source: view), content: content)
    }
}

/// What `Group(subviews:transform:)` shows.
public struct GroupElementsOfContent<Base: View, Content: View>: View, PrimitiveView {
    let base: Base
    let transform: (SubviewsCollection) -> Content

    package func expand(into children: inout [Child], in context: Context) {
        var context = context.at(.content)
        var listing = context
        listing.demands = [.subviews, .tags]
        var listed: [Child] = []
        listing.expand(base, at: .placeholder, into: &listed)

        let hasChanged = context.isFresh || listed.contains { $0.node.updatedRound == context.tree.round }
        let isSame = { (old: [Child]) in
            !hasChanged && old.elementsEqual(listed) { $0.node === $1.node && $0.traits.isIdentical(to: $1.traits) }
        }
        let view = context.evaluate(listed, isSame: isSame) {
            transform(SubviewsCollection(listed.compactMap(Subview.init)[...]))
        }
        context.expand(view, at: .content, into: &children)
    }
}

/// The data of a `ForEach` that is known only once a view has been opened.
protocol CollectedData {
    var source: (any View)? { get }

    init(collecting all: SubviewsCollection)
}

extension CollectedData {
    var isCollected: Bool { source == nil }

    func expand<Data, ID, Content: View>(
        rowsOf loop: ForEach<Data, ID, Content>, into children: inout [Child], in context: Context
    ) {
        guard let source else { return }
        let group = GroupElementsOfContent(base: AnyView(source)) { subviews in
            var loop = loop
            loop.data = Self(collecting: subviews) as? Data ?? loop.data
            return loop
        }
        context.expand(group, into: &children)
    }
}

/// Where a subview is shown.
final class SubviewPlace: Element {
    /// Where it is written.
    var origin: Node?

    override func didRemove() { origin = nil }
}

/// Holds a view that has been listed, in place of the node that it would have made.
private final class SubviewNode: Node {
    var view: any View = EmptyView()
    /// The one that this adds a modifier to.
    var inner: Node?

    override var core: Node { inner?.core ?? self }
}

extension Context {
    func subview(_ view: some View) -> Node {
        node {
            SubviewNode(in: self)
        } update: { node, _ in
            node.view = view
        }
    }

    func modifySubview(_ child: inout Child, isFresh: Bool, _ modify: (any View) -> any View) {
        guard let inner = child.node as? SubviewNode else { return }
        child.node = node(.wrapper(ObjectIdentifier(inner)), isStale: isFresh || inner.updatedRound == tree.round) {
            SubviewNode(in: self)
        } update: { node, _ in
            node.inner = inner
            node.view = modify(inner.view)
        }
    }
}
