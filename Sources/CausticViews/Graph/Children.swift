import CausticDrawing

/// A container's nodes. Those that have just come are wrapped in their transitions, and those that have gone are still
/// drawn until theirs are over.
struct Children {
    /// One of the nodes of a pass, as the next needs to know it.
    private struct Member {
        let node: Node
        var passage: Passage?

        var identity: Identity { node.context.identity }
    }

    private(set) var nodes: [Node]
    /// Each is drawn where it last was, before the node that has the index.
    private(set) var leaving: [(index: Int, node: TransitionNode)] = []

    init(_ nodes: [Node], in context: Context) {
        self.nodes = nodes
        guard context.canAnimate else { return }
        var members = nodes.map { Member(node: $0) }
        if let before: [Member] = context.stage.rosters.take(context.identity),
            !before.elementsEqual(members, by: { $0.identity === $1.identity && $0.passage == nil })
        {
            members = Self.merging(before, into: members, pass: context.stage.pass)
            self.nodes = []
            for member in members {
                guard let passage = member.passage else {
                    self.nodes.append(member.node)
                    continue
                }
                let node = TransitionNode(member.node, on: passage, in: context)
                if passage.isLeaving { leaving.append((self.nodes.count, node)) } else { self.nodes.append(node) }
            }
        }
        context.stage.rosters.keep(members, for: context.identity)
    }

    /// Draws them from back to front. `draw` places the node that has an index.
    func render(into list: inout DisplayList, _ draw: (_ index: Int, inout DisplayList) -> Void) {
        guard !leaving.isEmpty || nodes.contains(where: { $0.traits.zIndex != 0 }) else {
            for index in nodes.indices { draw(index, &list) }
            return
        }
        // Preferences keep the order of the views, so the lists are sorted and not the children.
        let present = nodes.indices.map { index in (nodes[index].traits.zIndex, index, DisplayList { draw(index, &$0) })
        }
        let past = leaving.map { index, node in (node.traits.zIndex, index, DisplayList(node.renderWhereItWas)) }
        for (_, _, layer) in (past + present).sorted(by: { ($0.0, $0.1) < ($1.0, $1.1) }) {
            list.append(contentsOf: layer)
        }
    }

    /// One that is leaving stays behind the same neighbour.
    private static func merging(_ before: [Member], into present: [Member], pass: Int) -> [Member] {
        let staying = Set(present.map(\.identity))
        let newcomers =
            before.contains { $0.passage?.isLeaving == true } ? present.filter { $0.identity.born == pass } : []
        let returning = Dictionary(newcomers.map { ($0.identity.path, $0.identity) }) { first, _ in first }
        var (known, leavers, followers): ([Identity: Member], [Identity: Node], [Identity?: [Member]]) = ([:], [:], [:])
        var neighbour: Identity?
        for var member in before {
            guard !staying.contains(member.identity) else {
                (known[member.identity], neighbour) = (member, member.identity)
                continue
            }
            if member.passage?.isLeaving != true {
                let animation = member.identity.lineage.first { $0.visited == pass }?.animation
                member.passage = Passage(removing: member.node, after: member.passage, animation: animation)
            }
            guard member.passage?.isOver == false else { continue }
            if !returning.isEmpty, let successor = returning[member.identity.path] {
                leavers[successor] = member.node
            } else {
                followers[neighbour, default: []].append(member)
            }
        }
        func passage(of member: Member) -> Passage? {
            if let known = known[member.identity] { return known.passage?.isOver == false ? known.passage : nil }
            let animation = member.identity.lineage.first { $0.born < pass }?.animation
            return Passage(inserting: member.node, after: leavers[member.identity], animation: animation)
        }
        return (followers[nil] ?? [])
            + present.flatMap { [Member(node: $0.node, passage: passage(of: $0))] + (followers[$0.identity] ?? []) }
    }
}
