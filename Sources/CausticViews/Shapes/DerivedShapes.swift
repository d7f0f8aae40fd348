import CausticDrawing
import Foundation

/// A shape made from another, whose size it keeps.
protocol DerivedShape: Shape {
    var base: any Shape { get }
}

extension DerivedShape {
    var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

struct StrokedShape: DerivedShape, CompoundShape {
    let base: any Shape
    let style: StrokeStyle

    var _isStroke: Bool { true }

    func path(in rect: CGRect) -> Path { base.path(in: rect).strokedPath(style) }
    func animated(in context: inout Context) -> Self {
        Self(base: context.animatedPart(0) { $0.animated(shape: base) }, style: context.animated(style))
    }
}

private struct ChangedShape: DerivedShape, CompoundShape {
    let base: any Shape
    let numbers: NumberVector
    let change: (any Shape, CGRect, NumberVector) -> Path

    func path(in rect: CGRect) -> Path { change(base, rect, numbers) }
    func animated(in context: inout Context) -> Self {
        Self(
            base: context.animatedPart(0) { $0.animated(shape: base) }, numbers: context.animated(numbers),
            change: change)
    }
}

/// A shape that has been moved, scaled or turned.
public struct TransformedShape<Content: Shape>: Shape, CompoundShape {
    fileprivate let shape: Content
    fileprivate let anchor: UnitPoint
    fileprivate let numbers: NumberVector
    fileprivate let transform: (NumberVector) -> CGAffineTransform

    public var layoutDirectionBehavior: LayoutDirectionBehavior { shape.layoutDirectionBehavior }

    public func path(in rect: CGRect) -> Path {
        shape.path(in: rect).applying(transform(numbers).about(anchor.in(rect)))
    }
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }

    package func animated(in context: inout Context) -> Self {
        Self(
            shape: context.animatedPart(0) { $0.animated(shape: shape) },
            anchor: context.animatedPart(1) { $0.animated(anchor) }, numbers: context.animated(numbers),
            transform: transform)
    }
}

extension TransformedShape: InsettableShape where Content: InsettableShape {
    public func inset(by amount: CGFloat) -> TransformedShape<Content.InsetShape> {
        shape.inset(by: amount).transformed(about: anchor, by: numbers.numbers, transform)
    }
}

extension Shape {
    public func stroke(style: StrokeStyle) -> some Shape { StrokedShape(base: self, style: style) }
    public func stroke(lineWidth: CGFloat = 1) -> some Shape { stroke(style: StrokeStyle(lineWidth: lineWidth)) }

    /// The part of the outline between two fractions of its length.
    public func trim(from start: CGFloat = 0, to end: CGFloat = 1) -> some Shape {
        ChangedShape(base: self, numbers: NumberVector([start, end])) {
            $0.path(in: $1).trimmedPath(from: $2[0], to: $2[1])
        }
    }

    public func size(_ size: CGSize) -> some Shape {
        ChangedShape(base: self, numbers: NumberVector([size.width, size.height])) {
            $0.path(in: CGRect(origin: $1.origin, size: CGSize(width: $2[0], height: $2[1])))
        }
    }

    public func size(width: CGFloat, height: CGFloat) -> some Shape { size(CGSize(width: width, height: height)) }

    public func transform(_ transform: CGAffineTransform) -> TransformedShape<Self> {
        transformed(about: .zero, by: []) { _ in transform }
    }
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> TransformedShape<Self> {
        transformed(about: .zero, by: [x, y]) { CGAffineTransform(translationX: $0[0], y: $0[1]) }
    }
    public func offset(_ offset: CGSize) -> TransformedShape<Self> { self.offset(x: offset.width, y: offset.height) }
    public func offset(_ offset: CGPoint) -> TransformedShape<Self> { self.offset(x: offset.x, y: offset.y) }
    public func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> TransformedShape<Self> {
        self.scale(x: scale, y: scale, anchor: anchor)
    }

    public func scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> TransformedShape<Self> {
        transformed(about: anchor, by: [x, y]) { CGAffineTransform(scaleX: $0[0], y: $0[1]) }
    }

    public func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> TransformedShape<Self> {
        transformed(about: anchor, by: [angle.radians]) { CGAffineTransform(rotationAngle: $0[0]) }
    }

    fileprivate func transformed(
        about anchor: UnitPoint, by numbers: [Double], _ transform: @escaping (NumberVector) -> CGAffineTransform
    ) -> TransformedShape<Self> {
        TransformedShape(shape: self, anchor: anchor, numbers: NumberVector(numbers), transform: transform)
    }
}
