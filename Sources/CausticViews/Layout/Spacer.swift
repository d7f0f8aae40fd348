import Foundation

/// Takes the room that a stack's other views leave. Outside a stack it grows both ways.
public struct Spacer: View, SingleView, Sendable {
    public var minLength: CGFloat?

    public init(minLength: CGFloat? = nil) {
        self.minLength = minLength
    }

    func node(in context: Context) -> Node {
        context.node {
            SpacerNode(in: context)
        } update: { node, context in
            node.minimum = minLength?.finite ?? ViewSpacing.standardGap
            node.stackAxis = context.stackAxis
            node.isSpacer = true
            node.spacing = .zero
        }
    }
}

private final class SpacerNode: Node {
    var minimum: CGFloat = 0
    var stackAxis: Axis?

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        func length(along axis: Axis) -> CGFloat {
            stackAxis == axis.other ? 0 : max(minimum, proposal[axis] ?? minimum)
        }
        return CGSize(width: length(along: .horizontal), height: length(along: .vertical))
    }
}

/// A line one point thick, across the stack that it is in.
public struct Divider: View, PrimitiveView, Sendable {
    public init() {}

    package func expand(into children: inout [Child], in context: Context) {
        guard !context.demands.contains(.subviews) else { return children.append(Child(node: context.subview(self))) }
        let isUpright = context.stackAxis == .horizontal
        context.expand(Color.separator.frame(width: isUpright ? 1 : nil, height: isUpright ? nil : 1), into: &children)
    }
}
