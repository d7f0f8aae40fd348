import CausticDrawing

/// A container's nodes. Those that have a transition are wrapped in it, and those that have gone are still drawn until
/// theirs is over.
struct Children {
    private struct Member {
        let child: Child
        var transition: TransitionNode?

        var core: Node { child.node.core }
        var isLeaving: Bool { transition?.isLeaving == true }
        var shown: Child { Child(node: transition ?? child.node, traits: child.traits) }
    }

    /// Those that the layout arranges.
    private(set) var present: [Child] = []
    /// With those that are leaving. Nil while none has a transition.
    private var members: [Member]?
    private var isNew = true

    var hasLeavers: Bool { members?.contains(where: \.isLeaving) == true }
    /// The node that needs no layout to join it to others.
    var only: Node? { present.count == 1 && (members?.count ?? 1) == 1 ? present[0].node : nil }

    /// The context is the container's own.
    mutating func update(with content: some View, in context: Context) {
        var new: [Child] = []
        new.reserveCapacity(present.count)
        context.expand(content, at: .content, into: &new)
        // What a pass's completion adds to a new container was there from the start.
        isNew = isNew || !context.tree.isOlderThanPass(context.element)
        defer { isNew = false }
        let mayPass = members != nil || new.contains(where: \.traits.hasTransition)
        guard mayPass || !isNew && context.tree.mayAnimate && !present.elementsEqual(new, by: { $0.node === $1.node })
        else {
            present = new
            return
        }
        let merged = merge(new, in: context).compactMap { member -> Member? in
            guard let transition = member.transition else { return member }
            if transition.update(around: member.child, in: context) { return member }
            return transition.isLeaving ? nil : Member(child: member.child)
        }
        members = merged.contains { $0.transition != nil } ? merged : nil
        present = merged.filter { !$0.isLeaving }.map(\.shown)
    }

    /// Each stays where it last was.
    func placeLeavers() {
        for member in members ?? [] where member.isLeaving { member.transition?.placeWhereItWas() }
    }

    /// From back to front.
    func emit(into list: inout DisplayList) {
        let all = members?.map(\.shown) ?? present
        let isInOrder = all.allSatisfy { $0.traits.zIndex == 0 }
        for child in isInOrder ? all : all.sorted(by: { $0.traits.zIndex < $1.traits.zIndex }) {
            child.node.emit(into: &list)
        }
    }

    /// One that is leaving stays behind the same neighbour.
    private func merge(_ new: [Child], in context: Context) -> [Member] {
        let staying = Set(new.map(\.node.core))
        var known: [Node: Member] = [:]
        var leavers: [Node?: [Member]] = [:]
        var turning: [[AnyHashable]: TransitionNode] = [:]
        var neighbour: Node?
        for var member in members ?? present.map({ Member(child: $0) }) {
            if staying.contains(member.core) {
                known[member.core] = member
                neighbour = member.core
                continue
            }
            if member.isLeaving, let transition = member.transition {
                turning[transition.leaverPath] = transition
            } else {
                member.transition = TransitionNode.removing(member.child, from: member.transition, in: context)
            }
            if member.isLeaving { leavers[neighbour, default: []].append(member) }
        }

        let arrivals = new.map { child in
            if let old = known[child.node.core] {
                return Member(child: child, transition: old.transition ?? .resting(child, in: context))
            }
            guard !isNew else { return Member(child: child, transition: .resting(child, in: context)) }
            let leaver = turning.isEmpty ? nil : turning[child.node.core.path]
            return Member(child: child, transition: .inserting(child, turning: leaver, in: context))
        }
        // A transition that has turned round belongs to the view that has come back.
        func following(_ neighbour: Node?) -> [Member] { leavers[neighbour]?.filter(\.isLeaving) ?? [] }
        return following(nil) + arrivals.flatMap { [$0] + following($0.core) }
    }
}
