import Foundation

/// Takes the room that a stack's other views leave. Outside a stack it grows both ways.
public struct Spacer: View, SingleView, Sendable {
    public var minLength: CGFloat?

    public init(minLength: CGFloat? = nil) {
        self.minLength = minLength
    }

    func node(in context: Context) -> Node {
        let (least, stackAxis) = (minLength?.finite ?? ViewSpacing.standardGap, context.stackAxis)
        func length(_ offer: CGFloat?, along axis: Axis) -> CGFloat {
            stackAxis == axis.other ? 0 : max(least, offer ?? least)
        }
        let node = LeafNode(context) {
            CGSize(width: length($0.width, along: .horizontal), height: length($0.height, along: .vertical))
        } drawing: { _, _, _ in
        }
        node.traits.isSpacer = true
        node.spacing = .zero
        return node
    }
}

/// A line one point thick, across the stack that it is in.
public struct Divider: View, PrimitiveView, Sendable {
    public init() {}

    package func expand(into nodes: inout [Node], in context: Context) {
        let isUpright = context.stackAxis == .horizontal
        context.expand(Color.separator.frame(width: isUpright ? 1 : nil, height: isUpright ? nil : 1), into: &nodes)
    }
}
