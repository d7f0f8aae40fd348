import Foundation

/// Takes all that is proposed, and makes its content once that is known. The content goes at the top leading corner.
public struct GeometryReader<Content: View>: View, SingleView {
    public var content: (GeometryProxy) -> Content

    public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) {
        self.content = content
    }

    func node(in context: Context) -> Node {
        LeafNode(context) { node, placement, list in
            var context = context
            let proxy = GeometryProxy(node, at: placement)
            let view = context.evaluate(
                proxy, isSame: { [isFresh = context.isFresh] in !isFresh && $0.answersLike(proxy) }
            ) { content(proxy) }
            let children = context.children(of: view)
            children.render(into: &list) { index, list in
                let child = children.nodes[index]
                node.render(
                    child, in: child.slot(at: .zero, for: ProposedViewSize(placement.frame.size)), of: placement,
                    into: &list)
            }
        }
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
    /// Always zero.
    public var safeAreaInsets: EdgeInsets { EdgeInsets() }

    init(_ node: Node, at placement: Placement) {
        spaces = (node.space(at: placement), placement.spaces.named)
    }

    /// Whether the other would have given all the answers that this one has.
    func answersLike(_ other: GeometryProxy) -> Bool { wasLocated.value ? spaces == other.spaces : size == other.size }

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
