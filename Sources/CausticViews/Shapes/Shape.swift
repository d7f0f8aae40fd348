import CausticDrawing
import Foundation

/// An outline that adapts to its frame. As a view it is filled with the foreground style.
public protocol Shape: View, Animatable {
    func path(in rect: CGRect) -> Path
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize
    var layoutDirectionBehavior: LayoutDirectionBehavior { get }

    // These are not for use outside the library.
    var _isStroke: Bool { get }
    func _animated(in context: inout _ViewContext) -> Self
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

    public var _isStroke: Bool { false }

    public func _animated(in context: inout _ViewContext) -> Self {
        let shown = context.animated(self)
        return context.connecting(shown).owner
    }

    /// From the shape's own coordinates, which start at its corner.
    func transform(into frame: CGRect, _ environment: EnvironmentValues) -> CGAffineTransform {
        CGAffineTransform(into: frame, isMirrored: layoutDirectionBehavior == .mirrors(in: environment.layoutDirection))
    }
}

extension Shape where Body == _PaintedShape<Self> {
    /// Such a body only hands the shape on, and it is animated where it is painted.
    public func _expand(into children: inout [_Child], in context: _ViewContext) {
        context.expand(body, into: &children)
    }
}

/// A shape that animates the shapes and numbers that it is made of.
package protocol CompoundShape: Shape {
    func animated(in context: inout Context) -> Self
}

extension CompoundShape {
    public func _animated(in context: inout _ViewContext) -> Self { animated(in: &context) }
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

extension ErasedShape {
    public var _isStroke: Bool { base._isStroke }
}

extension AnyShape {
    public var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }

    public func path(in rect: CGRect) -> Path { base.path(in: rect) }
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}
