/// Takes all that is proposed, and makes its content once that is known. The content goes at the top leading corner.
public struct GeometryReader<Content: View>: View, SingleView {
    public var content: (GeometryProxy) -> Content

    public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) {
        self.content = content
    }

    func node(in context: Context) -> Node {
        LeafNode(context) { node, placement, list in
            for child in context.children(of: content(GeometryProxy(placement))).sorted(by: {
                $0.traits.zIndex < $1.traits.zIndex
            }) {
                node.render(
                    child, in: child.slot(at: .zero, for: ProposedViewSize(placement.frame.size)), of: placement,
                    into: &list)
            }
        }
    }
}

public struct GeometryProxy {
    private let placement: Placement

    public var size: CGSize { placement.frame.size }
    /// Always zero.
    public var safeAreaInsets: EdgeInsets { EdgeInsets() }

    init(_ placement: Placement) {
        self.placement = placement
    }

    public subscript<Value>(anchor: Anchor<Value>) -> Value {
        anchor.value(through: placement.localToGlobal.inverted())
    }

    /// A name that no view around this one has stands for the global space.
    public func frame(in space: CoordinateSpace) -> CGRect {
        guard space != .local else { return CGRect(size: size) }
        let fromGlobal = placement.spaces.named[space]?.toGlobal.inverted() ?? .identity
        return CGRect(size: size).applying(placement.localToGlobal.concatenating(fromGlobal))
    }

    /// The frame of the view that has the name, in this one's coordinates.
    public func bounds(of space: CoordinateSpace) -> CGRect? {
        placement.spaces.named[space].map {
            CGRect(size: $0.size).applying($0.toGlobal.concatenating(placement.localToGlobal.inverted()))
        }
    }
}

public enum CoordinateSpace: Hashable {
    /// The picture's.
    case global
    case local
    case named(AnyHashable)
}

/// How a display list's coordinates relate to the picture's, and to those of the named views around it.
struct CoordinateSpaces {
    var toGlobal = CGAffineTransform.identity
    var named: [CoordinateSpace: (size: CGSize, toGlobal: CGAffineTransform)] = [:]
}

extension Placement {
    var localToGlobal: CGAffineTransform { CGAffineTransform(translation: frame.origin).concatenating(spaces.toGlobal) }
}

extension View {
    public func coordinateSpace(_ space: CoordinateSpace) -> some View {
        drawn { node, placement, list in
            var inner = placement
            if case .named = space { inner.spaces.named[space] = (placement.frame.size, placement.localToGlobal) }
            node.child.render(at: inner, into: &list)
        }
    }

    public func coordinateSpace(name: some Hashable) -> some View { coordinateSpace(.named(name)) }

    /// Applies effects that depend on where the view is. They cannot change its layout.
    public func visualEffect(_ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> some View) -> some View {
        drawn { node, placement, list in
            guard placement.frame.isFinite else { return }
            let changed = effect(
                EmptyVisualEffect(child: node.child, proposal: placement.proposal), GeometryProxy(placement))
            let outer = node.context.node(for: changed, joinedBy: ZStackLayout())
            let slot = outer.slot(
                aligned: .center, in: ViewDimensions(size: placement.frame.size), for: placement.proposal)
            node.render(outer, in: slot, of: placement, into: &list)
        }
    }
}

/// Stands for the view inside `visualEffect`, and takes the usual modifiers.
public struct EmptyVisualEffect: View, SingleView {
    let child: Node
    let proposal: ProposedViewSize

    func node(in context: Context) -> Node {
        LeafNode(context) { _ in
            child.size(for: proposal)
        } drawing: { _, placement, list in
            child.render(
                at: Placement(child.slot(at: placement.frame.origin, for: proposal), spaces: placement.spaces),
                into: &list)
        }
    }
}
