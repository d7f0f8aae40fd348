/// A place in the tree of views. It lasts for as long as each update of its parent asks for it.
///
/// Whatever a view keeps is an element: its nodes, its state, and the result of its body.
package class Element: Hashable {
    /// Tells an element from its siblings of the same class.
    package enum Key: Hashable {
        case position(Int)
        case type(ObjectIdentifier)
        /// A dynamic property, by its place in its owner.
        case field(Int)
        /// A modifier's node, by the node that it wraps.
        case wrapper(ObjectIdentifier)
        /// A child that its parent finds by other means.
        case unlisted
        case content, node, late, evaluation, modifier, animatableData, placeholder, state, trigger
    }

    /// Up to this many children are quicker to compare than to hash.
    private static let mostCompared = 8

    final private(set) var parent: Element?
    final private(set) var key = Key.unlisted
    /// Whether it, or anything under it, has to be updated although its view is the same.
    final var needsUpdate = true
    /// Whether a node here or under it has to be placed although its parent gives it the same place.
    final var needsLayout = true
    final private(set) var isRemoved = false
    /// The round of updates in which it was made.
    final private(set) var firstRound = 0
    /// The last round of updates in which its parent asked for it.
    final private(set) var visitedRound = 0
    /// The last round in which it was updated, and asked for its own children.
    final var updatedRound = 0

    // The children are a linked list from the newest, which needs no allocation.
    private var firstChild: Element?
    private var nextSibling: Element?
    private var index: [Key: Element] = [:]

    final var lineage: some Sequence<Element> { sequence(first: self, next: \.parent) }
    /// What errors call the view whose body is here.
    var viewName: (() -> String)? { nil }
    final var ownerName: () -> String { lineage.lazy.compactMap(\.viewName).first ?? { "the root view" } }
    /// With its ancestors', this is the same for a view that comes back as for the one that left.
    var pathComponent: AnyHashable { key }
    final var path: [AnyHashable] { lineage.map(\.pathComponent) }
    var hasModelChanged: Bool { false }

    /// Its view has gone.
    func didRemove() {}

    final func child<Kind: Element>(_ key: Key, as _: Kind.Type) -> Kind? {
        var candidate = firstChild
        for _ in 0..<Self.mostCompared where index.isEmpty {
            guard let child = candidate else { return nil }
            if child.key == key, type(of: child) == Kind.self { return unsafeDowncast(child, to: Kind.self) }
            candidate = child.nextSibling
        }
        if index.isEmpty { forEachChild { index[$0.key] = index[$0.key] ?? $0 } }
        return index[key].flatMap { type(of: $0) == Kind.self ? unsafeDowncast($0, to: Kind.self) : nil }
    }

    final func add(_ child: Element, as key: Key, in tree: ViewTree) {
        child.parent = self
        child.key = key
        child.firstRound = tree.round
        child.visitedRound = tree.round
        child.nextSibling = firstChild.take()
        firstChild = child
        if !index.isEmpty { index[key] = child }
    }

    /// Spares it from `removeChildren`.
    final func visit(in tree: ViewTree) { visitedRound = tree.round }

    final var hasChildren: Bool { firstChild != nil }

    final func removeChildren(notVisitedSince round: Int = .max) {
        var removed: [Element] = []
        var previous: Element?
        forEachChild { child in
            guard child.visitedRound < round else {
                previous = child
                return
            }
            if let previous { previous.nextSibling = child.nextSibling } else { firstChild = child.nextSibling }
            if index[child.key] === child { index[child.key] = nil }
            removed.append(child)
        }
        // A node that is still drawn, on its way out, holds the nodes inside it by itself.
        while let element = removed.popLast() {
            element.forEachChild { removed.append($0) }
            element.isRemoved = true
            element.didRemove()
            element.parent = nil
            element.firstChild = nil
            element.nextSibling = nil
            element.index = [:]
        }
    }

    final func forEachDescendant(_ body: (Element) -> Void) {
        var pending = [self]
        while let element = pending.popLast() {
            element.forEachChild { pending.append($0) }
            body(element)
        }
    }

    /// Whether it will be removed at the end of the round, once the updates around it are over.
    final func isAbandoned(inRound round: Int) -> Bool {
        lineage.contains { $0.parent?.updatedRound == round && $0.visitedRound < round }
    }

    /// Marks the way to it from the root.
    final func setNeedsUpdate() {
        for element in lineage { element.needsUpdate = true }
    }

    final func setNeedsLayout(upTo ancestor: Element? = nil) {
        for element in lineage.prefix(while: { $0 !== ancestor }) { element.needsLayout = true }
    }

    /// For an element that the round under way has yet to reach.
    final func setNeedsUpdate(inRound round: Int) {
        for element in lineage.prefix(while: { $0.updatedRound != round }) { element.needsUpdate = true }
    }

    package final func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
    package static func == (left: Element, right: Element) -> Bool { left === right }

    private func forEachChild(_ body: (Element) -> Void) {
        var next = firstChild
        while let child = next {
            next = child.nextSibling
            body(child)
        }
    }
}

/// An element that only keeps a value.
package final class Kept<Value>: Element {
    package var value: Value

    package init(_ value: Value) { self.value = value }
}

/// An element that remembers the nodes under it, so that an update can pass it by.
class Branch: Element {
    // Most branches have one node.
    private var first: Child?
    private var rest: [Child] = []

    final func remember(_ children: ArraySlice<Child>) {
        first = children.first
        rest = children.count > 1 ? Array(children.dropFirst()) : []
    }

    final func append(to children: inout [Child]) {
        guard let first else { return }
        children.append(first)
        children += rest
    }
}

/// The place of a view, a modifier or a style that has a body.
final class BodyElement: Element {
    private let name: () -> String

    override var viewName: (() -> String)? { name }

    init(name: @escaping () -> String) { self.name = name }
}
