import CausticDrawing
import Foundation

/// Where the source of each id is. A place's origin is that of the view's anchor, in the picture.
struct GeometryMatches {
    struct Key: Hashable {
        let id: AnyHashable
        let namespace: Namespace.ID
    }

    fileprivate struct Match {
        let pass: Int
        let target, shown: CGRect
        /// That with which the target last changed, until the followers have had it too.
        let change: (animation: Animation?, pass: Int)
    }

    fileprivate var sources: [Key: Match] = [:]
    /// Those that followers have looked for so far in this pass.
    fileprivate var followed: Set<Key> = []

    mutating func forgetAll(notSeenIn pass: Int) {
        sources = sources.filter { $0.value.pass == pass }
        followed = []
    }
}

struct MatchedGeometry: NodeModifier {
    let key: GeometryMatches.Key
    let properties: MatchedGeometryProperties
    let anchor: UnitPoint
    let isSource: Bool

    func makeNode(around child: Node, in context: Context) -> MatchedGeometryNode {
        MatchedGeometryNode(self, around: child, in: context)
    }

    func update(_ node: MatchedGeometryNode, in context: Context) {
        node.match = self
        node.readsSpaces = true
    }
}

final class MatchedGeometryNode: WrapperNode {
    fileprivate var match: MatchedGeometry
    private var place = Animated<CGRect>()

    fileprivate init(_ match: MatchedGeometry, around child: Node, in context: Context) {
        self.match = match
        super.init(around: child, in: context)
    }

    override func layOut(at placement: Placement) {
        // Any pass may move the source, or bring a follower that looks for it.
        tree.mark(self, for: .layout)
        let anchor = match.anchor
        let toGlobal = placement.spaces.toGlobal
        let own = CGRect(origin: anchor.in(placement.frame).applying(toGlobal), size: placement.frame.size)
        let shown = own.isFinite ? shownPlace(own: own) : own
        guard shown != own else { return child.place(at: placement) }
        let offered = CGSize(width: shown.size.width.nonNegative, height: shown.size.height.nonNegative)
        var slot = child.slot(
            at: .zero, for: match.properties.contains(.size) ? ProposedViewSize(offered) : placement.proposal)
        let point =
            match.properties.contains(.position)
            ? shown.origin.applying(toGlobal.inverted()) : anchor.in(placement.frame)
        slot.frame.origin = point - anchor.in(slot.frame)
        child.place(at: Placement(slot, spaces: placement.spaces))
    }

    private func shownPlace(own: CGRect) -> CGRect {
        let source = tree.matches.sources[match.key]
        let leads = match.isSource && !isRemoved
        // Of two sources, the second is left where it is.
        guard !leads || source?.pass != tree.pass else { return own }
        let target = leads ? own : source?.target ?? own
        let lent = source.flatMap { tree.pass - $0.change.pass <= 1 && !leads ? $0.change.animation : nil }
        if place.target == nil { place.set(source?.shown ?? own, of: self) }
        place.set(target, of: self, in: scope, tolerant: true, fallback: lent)
        place.advance(self)
        let shown = place.value ?? target
        guard leads else {
            tree.matches.followed.insert(match.key)
            return shown
        }
        let hasMoved = source?.target != target
        // A follower that was placed earlier in this pass has gone to the old place.
        if hasMoved, tree.matches.followed.contains(match.key) { tree.requestPass() }
        let change = hasMoved ? (transaction(in: tree).animation, tree.pass) : source?.change ?? (nil, 0)
        tree.matches.sources[match.key] = .init(pass: tree.pass, target: target, shown: shown, change: change)
        return shown
    }
}
