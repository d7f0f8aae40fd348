/// Which view this is, from one pass to the next: a place in a tree of the steps that lead from the root. It holds what
/// the view keeps.
package final class Identity: Hashable {
    package enum Step: Hashable {
        case position(Int)
        case id(AnyHashable)
        case type(ObjectIdentifier)
        /// Into a container.
        case content
        /// Out to a modifier. One modifier may wrap many nodes, so it takes its identity from each of them.
        case wrapper
        /// Aside, for the animatable data of a type.
        case data(ObjectIdentifier)
        case transition
    }

    /// Up to this many children are quicker to compare than to hash.
    private static let mostCompared = 8

    private(set) var parent: Identity?
    /// The passes in which it was first and last reached.
    let born: Int
    private(set) var visited: Int
    /// That of the transaction with which it was last reached.
    private(set) var animation: Animation?
    /// What errors call the view whose body is here.
    package var name: (() -> String)?
    private let step: Step
    private var children: [Identity] = []
    private var index: [Step: Identity] = [:]
    private var cells: [Cell] = []

    var lineage: some Sequence<Identity> { sequence(first: self, next: \.parent) }
    /// The same for a view that comes back as for the one that left.
    var path: [Step] { lineage.map(\.step) }
    var ownerName: String { lineage.lazy.compactMap { $0.name?() }.first ?? "the root view" }

    init(_ step: Step = .content, from parent: Identity? = nil, in pass: Int = 0) {
        (self.step, self.parent, born, visited) = (step, parent, pass, pass)
    }

    func child(_ step: Step, in pass: Int, animation: Animation?) -> Identity {
        let child =
            (index.isEmpty ? children.first { $0.step == step } : index[step])
            ?? add(Identity(step, from: self, in: pass))
        (child.visited, child.animation) = (pass, animation)
        return child
    }

    /// Takes another's child, with all that it holds.
    func adopt(_ step: Step, from other: Identity) {
        guard let place = other.children.firstIndex(where: { $0.step == step }) else { return }
        let child = other.children.remove(at: place)
        (other.index[step], child.parent) = (nil, self)
        add(child)
    }

    /// The first of its type that this pass has not yet asked for.
    func cell<Kind: Cell>(in pass: Int, orMake make: () throws -> Kind) rethrows -> Kind {
        for case let cell as Kind in cells where cell.claimed != pass {
            cell.claimed = pass
            return cell
        }
        let cell = try make()
        cell.claimed = pass
        cells.append(cell)
        return cell
    }

    /// Cuts off what a pass has not reached, and gives the roots of that.
    func sweep(after pass: Int) -> [Identity] {
        var (pending, cut) = ([self], [Identity]())
        while let identity = pending.popLast() {
            if identity.cells.contains(where: { $0.claimed != pass }) {
                for cell in identity.cells where cell.claimed != pass { cell.retire() }
                identity.cells.removeAll { $0.claimed != pass }
            }
            if identity.children.contains(where: { $0.visited != pass }) {
                for child in identity.children where child.visited != pass {
                    identity.index[child.step] = nil
                    cut.append(child)
                }
                identity.children.removeAll { $0.visited != pass }
            }
            pending += identity.children.reversed()
        }
        for root in cut { root.forEachDescendant { for cell in $0.cells { cell.retire() } } }
        return cut
    }

    /// Parents, children and cells hold each other until this.
    func dismantle() {
        forEachDescendant { ($0.parent, $0.children, $0.index, $0.cells, $0.name) = (nil, [], [:], [], nil) }
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
    package static func == (left: Identity, right: Identity) -> Bool { left === right }

    @discardableResult
    private func add(_ child: Identity) -> Identity {
        children.append(child)
        if !index.isEmpty {
            index[child.step] = child
        } else if children.count > Self.mostCompared {
            index = Dictionary(children.map { ($0.step, $0) }) { first, _ in first }
        }
        return child
    }

    private func forEachDescendant(_ body: (Identity) -> Void) {
        var pending = [self]
        while let identity = pending.popLast() {
            pending += identity.children.reversed()
            body(identity)
        }
    }
}

/// Something that a view keeps for as long as every pass asks for it.
package class Cell {
    fileprivate var claimed = 0

    /// Its view has gone.
    func retire() {}
}

/// A cell for any value.
package final class Kept<Value>: Cell {
    package var value: Value

    package init(_ value: Value) { self.value = value }
}
