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
        let proxy = GeometryProxy(self, at: placement)
        late.update { context in
            var context = context
            let view = context.evaluate(
                proxy, isSame: { [isFresh = context.isFresh] in !isFresh && $0.answersLike(proxy) }
            ) {
                content(proxy)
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
    private let spaces: (local: LocalSpace, named: [CoordinateSpace: LocalSpace])
    /// Whether anything but the size has been asked for.
    private let wasLocated = Kept(false)

    private var local: LocalSpace {
        wasLocated.value = true
        return spaces.local
    }
    private var named: [CoordinateSpace: LocalSpace] { spaces.named }

    public var size: CGSize { spaces.local.size }
    public let safeAreaInsets: EdgeInsets

    init(_ node: Node, at placement: Placement) {
        spaces = (node.space(at: placement), placement.spaces.named)
        safeAreaInsets = node.safeAreaInsets(at: placement)
    }

    /// Whether the other would have given all the answers that this one has.
    func answersLike(_ other: GeometryProxy) -> Bool {
        safeAreaInsets == other.safeAreaInsets && (wasLocated.value ? spaces == other.spaces : size == other.size)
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
