import CausticDrawing
import Foundation

/// Makes ids that are private to one view.
@propertyWrapper
public struct Namespace: DynamicProperty, ContextReader, SelfComparing {
    public struct ID: Hashable, Sendable {
        fileprivate var owner: ObjectIdentifier?

        package init(in context: Context) { owner = ObjectIdentifier(context.cell { Kept(()) }) }
        package init() {}
    }

    public private(set) var wrappedValue = ID()

    public init() {}

    mutating func read(_ context: Context, named name: String) -> Bool {
        wrappedValue = ID(in: context)
        return false
    }

    func isSame(as other: Namespace) -> Bool { true }
}

public struct MatchedGeometryProperties: OptionSet, Sendable {
    public static let position = Self(rawValue: 1)
    public static let size = Self(rawValue: 2)
    public static let frame: Self = [.position, .size]

    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }
}

extension View {
    /// Views with one id share a frame, which is the source's. A source that takes another's place starts from that one's
    /// frame, and the other goes with it as it leaves. The frame is offered to the view, which may not take it.
    public func matchedGeometryEffect(
        id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
        anchor: UnitPoint = .center, isSource: Bool = true
    ) -> some View {
        drawn { [key = GeometryMatch.Key(id: id, namespace: namespace)] node, placement, list in
            let (size, toGlobal) = (placement.frame.size, placement.spaces.toGlobal)
            let own = CGRect(origin: anchor.in(placement.frame).applying(toGlobal), size: size)
            let shown = own.isFinite ? node.context.matchedPlace(for: key, own: own, isSource: isSource) : own
            guard shown != own else { return node.child.render(at: placement, into: &list) }
            let offered = CGSize(width: shown.size.width.nonNegative, height: shown.size.height.nonNegative)
            var slot = node.child.slot(
                at: .zero, for: properties.contains(.size) ? ProposedViewSize(offered) : placement.proposal)
            let point =
                properties.contains(.position) ? shown.origin.applying(toGlobal.inverted()) : anchor.in(placement.frame)
            slot.frame.origin = point - anchor.in(slot.frame)
            node.child.render(at: Placement(slot, spaces: placement.spaces), into: &list)
        }
    }
}

/// Where the source of one id is. A place's origin is that of the view's anchor, in the picture.
struct GeometryMatch {
    struct Key: Hashable {
        let id: AnyHashable
        let namespace: Namespace.ID
    }

    let pass: Int
    fileprivate let target, shown: CGRect
    /// That with which the target last changed, until the followers have had it too.
    fileprivate let change: (animation: Animation?, pass: Int)
}

extension Context {
    fileprivate func matchedPlace(for key: GeometryMatch.Key, own: CGRect, isSource: Bool) -> CGRect {
        let match = stage.matches[key]
        let leads = isSource && isCurrent
        // Of two sources, the second is left where it is.
        guard !leads || match?.pass != stage.pass else { return own }
        let target = leads ? own : match?.target ?? own
        let lent = match.flatMap { stage.pass - $0.change.pass <= 1 && !leads ? $0.change.animation : nil }
        let motion = cell { Motion((match?.shown ?? own).animatableData) }
        var shown = own
        shown.animatableData = motion.follow(
            target.animatableData, with: transaction.animation ?? lent, tolerant: true, in: self)
        guard leads else {
            stage.followers.insert(key)
            return shown
        }
        let hasMoved = match?.target != target
        // A follower that was drawn earlier in this pass has gone to the old place.
        if hasMoved, stage.followers.contains(key) { stage.requestPass() }
        stage.matches[key] = GeometryMatch(
            pass: stage.pass, target: target, shown: shown,
            change: hasMoved ? (transaction.animation, stage.pass) : match?.change ?? (nil, 0))
        return shown
    }
}
