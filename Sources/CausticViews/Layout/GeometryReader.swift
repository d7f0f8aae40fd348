/// Takes all that is proposed, and makes its content once that is known. The content goes at the top leading corner.
public struct GeometryReader<Content: View>: View, SingleView {
    public var content: (GeometryProxy) -> Content

    public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) {
        self.content = content
    }

    func node(in context: Context) -> Node {
        LeafNode(context) { node, placement, list in
            for child in context.children(of: content(GeometryProxy(node, at: placement))).sorted(by: {
                $0.traits.zIndex < $1.traits.zIndex
            }) {
                node.render(
                    child, in: child.slot(at: .zero, for: ProposedViewSize(placement.frame.size)), of: placement,
                    into: &list)
            }
        }
    }
}

/// Its x runs from the leading edge, as that of a position, an offset and a path does.
public struct GeometryProxy {
    private let local: LocalSpace
    private let named: [CoordinateSpace: LocalSpace]

    public var size: CGSize { local.size }
    /// Always zero.
    public var safeAreaInsets: EdgeInsets { EdgeInsets() }

    init(_ node: Node, at placement: Placement) {
        (local, named) = (node.space(at: placement), placement.spaces.named)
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
