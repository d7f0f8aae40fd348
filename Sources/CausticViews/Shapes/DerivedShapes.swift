/// A shape made from another, whose size it keeps.
protocol DerivedShape: Shape {
    var base: any Shape { get }
}

extension DerivedShape {
    var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

struct StrokedShape: DerivedShape {
    let base: any Shape
    let style: StrokeStyle

    func path(in rect: CGRect) -> Path { base.path(in: rect).strokedPath(style) }
}

private struct ChangedShape: DerivedShape {
    let base: any Shape
    let change: (any Shape, CGRect) -> Path

    func path(in rect: CGRect) -> Path { change(base, rect) }
}

/// A shape that has been moved, scaled or turned.
public struct TransformedShape<Content: Shape>: Shape {
    fileprivate let shape: Content
    fileprivate let transform: CGAffineTransform
    fileprivate let anchor: UnitPoint

    public var layoutDirectionBehavior: LayoutDirectionBehavior { shape.layoutDirectionBehavior }

    public func path(in rect: CGRect) -> Path { shape.path(in: rect).applying(transform.about(anchor.in(rect))) }
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }
}

extension TransformedShape: InsettableShape where Content: InsettableShape {
    public func inset(by amount: CGFloat) -> TransformedShape<Content.InsetShape> {
        shape.inset(by: amount).transformed(by: transform, about: anchor)
    }
}

extension Shape {
    public func stroke(style: StrokeStyle) -> some Shape { StrokedShape(base: self, style: style) }
    public func stroke(lineWidth: CGFloat = 1) -> some Shape { stroke(style: StrokeStyle(lineWidth: lineWidth)) }

    /// The part of the outline between two fractions of its length.
    public func trim(from start: CGFloat = 0, to end: CGFloat = 1) -> some Shape {
        ChangedShape(base: self) { $0.path(in: $1).trimmedPath(from: start, to: end) }
    }

    public func size(_ size: CGSize) -> some Shape {
        ChangedShape(base: self) { $0.path(in: CGRect(origin: $1.origin, size: size)) }
    }

    public func size(width: CGFloat, height: CGFloat) -> some Shape { size(CGSize(width: width, height: height)) }

    public func transform(_ transform: CGAffineTransform) -> TransformedShape<Self> {
        transformed(by: transform, about: .zero)
    }
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> TransformedShape<Self> {
        transform(CGAffineTransform(translationX: x, y: y))
    }
    public func offset(_ offset: CGSize) -> TransformedShape<Self> { self.offset(x: offset.width, y: offset.height) }
    public func offset(_ offset: CGPoint) -> TransformedShape<Self> { self.offset(x: offset.x, y: offset.y) }
    public func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> TransformedShape<Self> {
        self.scale(x: scale, y: scale, anchor: anchor)
    }

    public func scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> TransformedShape<Self> {
        transformed(by: CGAffineTransform(scaleX: x, y: y), about: anchor)
    }

    public func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> TransformedShape<Self> {
        transformed(by: CGAffineTransform(rotationAngle: angle.radians), about: anchor)
    }

    fileprivate func transformed(by transform: CGAffineTransform, about anchor: UnitPoint) -> TransformedShape<Self> {
        TransformedShape(shape: self, transform: transform, anchor: anchor)
    }
}
