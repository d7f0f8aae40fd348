import CausticDrawing
import Foundation

/// The shape of the nearest container, with corners that are tighter by as much as it lies inside that. With no container
/// it is a rectangle.
public struct ContainerRelativeShape: InsettableShape, CompoundShape {
    /// Known once it has a place among the views.
    private var container: (shape: any InsettableShape, margin: ContainerMargin)?
    private var inset: CGFloat = 0

    public init() {}

    public func path(in rect: CGRect) -> Path {
        guard let (shape, margin) = container else { return Rectangle().inset(by: inset).path(in: rect) }
        return shape.inset(by: margin.width + inset).path(in: rect.outset(by: margin.width))
    }

    public func inset(by amount: CGFloat) -> some InsettableShape {
        var shape = self
        shape.inset += amount
        return shape
    }

    package func animated(in context: inout Context) -> Self {
        var shown = Self()
        shown.inset = context.animated(inset)
        guard let shape = context.environment[ContainerShapeKey.self],
            let host = context.element.lineage.first(where: { $0 is Node }) as? any ShapeHost
        else { return shown }
        let margin = host.containerMargin ?? ContainerMargin()
        host.containerMargin = margin
        let animated = context.animatedPart(0) { context -> any InsettableShape in
            // The container's shape may be made of this one.
            context.environment[ContainerShapeKey.self] = nil
            return context.animated(shape: shape)
        }
        shown.container = (animated, margin)
        return shown
    }
}

extension Shape where Self == ContainerRelativeShape {
    public static var containerRelative: Self { Self() }
}

extension View {
    /// Sets the shape that each `ContainerRelativeShape` inside this view follows.
    @ViewBuilder public func containerShape(_ shape: some InsettableShape) -> some View {
        // What is concentric with such a container is concentric with the one around it.
        if ((shape as? any ErasedShape)?.base ?? shape) is ContainerRelativeShape {
            self
        } else {
            withEnvironment { $0[ContainerShapeKey.self] = shape }
                .changingSpaces { spaces, _, placement in spaces.containerFrame = placement.frame }
        }
    }
}

private enum ContainerShapeKey: EnvironmentKey {
    static var defaultValue: (any InsettableShape)? { nil }
}

/// A node that draws a shape, or clips to one.
protocol ShapeHost: Node {
    /// Nil unless its shape has asked for one.
    var containerMargin: ContainerMargin? { get set }
}

/// How far a node is from the nearest side of its container.
final class ContainerMargin {
    private var distance = Animated<Double>()

    var width: CGFloat { CGFloat(distance.value ?? 0).nonNegative }

    func follow(_ placement: Placement, of node: Node) {
        let frame = placement.frame
        let outer = placement.spaces.containerFrame ?? frame
        let nearest = min(
            frame.minX - outer.minX, frame.minY - outer.minY, outer.maxX - frame.maxX, outer.maxY - frame.maxY)
        distance.set(Double(nearest.finite?.nonNegative ?? 0), of: node)
        distance.advance(node)
    }
}
