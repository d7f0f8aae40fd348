import CausticDrawing
import Foundation

/// Takes all that is proposed, and makes its content once that is known. The content goes at the top leading corner.
public struct GeometryReader<Content: View>: View, SingleView {
    public var content: (GeometryProxy) -> Content

    public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) {
        self.content = content
    }

    func node(in context: Context) -> Node {
        context.node {
            GeometryReaderNode(in: context)
        } update: { node, context in
            node.content = content
            node.late.prepare(in: context)
        }
    }
}

private final class GeometryReaderNode: ContainerNode {
    var content: (GeometryProxy) -> any View = { _ in EmptyView() }
    var late = LateContent()
    private var proxy: GeometryProxy?

    override func invalidate(in context: Context) {
        super.invalidate(in: context)
        readsSpaces = true
    }

    override func didRemove() { late.end() }
    override func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

    override func withdraw() {
        super.withdraw()
        late.removeViews()
        children = Children()
    }

    override func layOut(at placement: Placement) {
        guard placement.frame.isFinite else { return }
        let latest = GeometryProxy(self, at: placement)
        let isSame = proxy?.follow(latest) == true
        if !isSame { proxy = latest }
        late.update { context in
            var context = context
            let view = context.evaluate((), isSame: { [isFresh = context.isFresh] in isSame && !isFresh }) {
                content(proxy ?? latest)
            }
            context.stackAxis = nil
            children.update(with: view, in: context)
        }
        for child in children.present {
            place(
                child.node, in: child.node.slot(at: .zero, for: ProposedViewSize(placement.frame.size)), of: placement)
        }
        children.placeLeavers()
    }
}

/// Its x runs from the leading edge, as that of a position, an offset and a path does.
public struct GeometryProxy {
    /// Copies share it, so one that an action has kept gives the view's latest place.
    private final class Location {
        var local: LocalSpace
        var named: [CoordinateSpace: LocalSpace]
        var wasRead = false

        init(local: LocalSpace, named: [CoordinateSpace: LocalSpace]) {
            self.local = local
            self.named = named
        }
    }

    private let location: Location

    private var local: LocalSpace {
        location.wasRead = true
        return location.local
    }
    private var named: [CoordinateSpace: LocalSpace] { location.named }

    public var size: CGSize { location.local.size }
    public private(set) var safeAreaInsets: EdgeInsets

    init(_ node: Node, at placement: Placement) {
        location = Location(local: node.space(at: placement), named: placement.spaces.named)
        safeAreaInsets = node.safeAreaInsets(at: placement)
    }

    /// Moves to the other's place, unless that would change an answer that it has given.
    fileprivate func follow(_ other: GeometryProxy) -> Bool {
        guard safeAreaInsets == other.safeAreaInsets, size == other.size else { return false }
        guard !location.wasRead else { return location.local == other.location.local && named == other.named }
        location.local = other.location.local
        location.named = other.named
        return true
    }

    public subscript<Value>(anchor: Anchor<Value>) -> Value { anchor.value(through: local.toGlobal.inverted()) }

    /// A name that no view around this one has stands for the global space.
    public func frame(in space: CoordinateSpace) -> CGRect {
        guard space != .local else { return CGRect(size: size) }
        return local.bounds(through: named[space]?.toGlobal.inverted() ?? .identity)
    }

    /// The frame of the view that has the name, in this one's coordinates.
    public func bounds(of space: CoordinateSpace) -> CGRect? {
        named[space]?.bounds(through: local.toGlobal.inverted())
    }
}
