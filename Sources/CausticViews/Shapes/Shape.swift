import CausticDrawing
import Foundation

/// An outline that adapts to its frame. As a view it is filled with the foreground style.
public protocol Shape: View, Animatable {
    func path(in rect: CGRect) -> Path
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize
    var layoutDirectionBehavior: LayoutDirectionBehavior { get }
}

public enum LayoutDirectionBehavior: Hashable, Sendable {
    case fixed
    case mirrors(in: LayoutDirection)

    public static let mirrors = Self.mirrors(in: .rightToLeft)
}

extension Shape {
    public var body: _PaintedShape<Self> { fill() }
    public var layoutDirectionBehavior: LayoutDirectionBehavior { .mirrors }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

    /// From the shape's own coordinates, which start at its corner.
    func transform(into frame: CGRect, _ environment: EnvironmentValues) -> CGAffineTransform {
        CGAffineTransform(into: frame, isMirrored: layoutDirectionBehavior == .mirrors(in: environment.layoutDirection))
    }
}

/// A shape that can shrink evenly, so that a border fits inside it.
public protocol InsettableShape: Shape {
    associatedtype InsetShape: InsettableShape

    func inset(by amount: CGFloat) -> InsetShape
}

/// A path is drawn where its points say, whatever the size of its frame.
extension Path: Shape {
    public func path(in rect: CGRect) -> Path { self }
}

public struct AnyShape: Shape, ErasedShape, CompoundShape {
    package let base: any Shape

    public init(_ shape: some Shape) { base = (shape as? AnyShape)?.base ?? shape }

    package func animated(in context: inout Context) -> AnyShape { AnyShape(context.animated(shape: base)) }
}

/// Hides a shape's type, and changes nothing else.
package protocol ErasedShape: Shape {
    var base: any Shape { get }
}

extension AnyShape {
    public var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }

    public func path(in rect: CGRect) -> Path { base.path(in: rect) }
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}
