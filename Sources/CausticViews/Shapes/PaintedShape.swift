import CausticDrawing
import Foundation

/// A shape with its fills and strokes. More can be added, and go on top.
public struct _PaintedShape<Content: Shape>: View, SingleView {
    public let shape: Content
    private var layers: [ShapeLayer] = []

    fileprivate init(_ shape: Content) { self.shape = shape }

    public func fill(_ content: some ShapeStyle = .foreground, style: FillStyle = FillStyle()) -> Self {
        adding(content, as: .fill(style))
    }

    public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> Self {
        adding(content, as: .stroke(style, isAntialiased: antialiased))
    }

    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> Self {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }

    func node(in context: Context) throws -> Node {
        try context.node {
            ShapeNode(in: context)
        } update: {
            try $0.update(shape, painting: layers, in: $1)
        }
    }

    private func adding(_ style: some ShapeStyle, as kind: ShapeLayer.Kind) -> Self {
        var painted = self
        painted.layers.append(ShapeLayer(style: style, kind: kind))
        return painted
    }
}

extension _PaintedShape where Content: InsettableShape {
    public func strokeBorder(_ content: some ShapeStyle = .foreground, style: StrokeStyle, antialiased: Bool = true)
        -> Self
    {
        let border = { (shape: any Shape, rect: CGRect, inset: CGFloat) in
            (shape as? Content)?.inset(by: inset).path(in: rect) ?? Path()
        }
        return adding(content, as: .stroke(style, isAntialiased: antialiased, border: border))
    }

    public func strokeBorder(_ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true)
        -> Self
    {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }
}

extension Shape {
    public func fill(_ content: some ShapeStyle = .foreground, style: FillStyle = FillStyle()) -> _PaintedShape<Self> {
        _PaintedShape(self).fill(content, style: style)
    }

    /// The line is centred on the outline.
    public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> _PaintedShape<Self>
    {
        _PaintedShape(self).stroke(content, style: style, antialiased: antialiased)
    }

    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> _PaintedShape<
        Self
    > {
        _PaintedShape(self).stroke(content, lineWidth: lineWidth, antialiased: antialiased)
    }

}

extension InsettableShape {
    /// The line lies inside the outline.
    public func strokeBorder(_ content: some ShapeStyle = .foreground, style: StrokeStyle, antialiased: Bool = true)
        -> _PaintedShape<Self>
    {
        _PaintedShape(self).strokeBorder(content, style: style, antialiased: antialiased)
    }

    public func strokeBorder(_ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true)
        -> _PaintedShape<Self>
    {
        _PaintedShape(self).strokeBorder(content, lineWidth: lineWidth, antialiased: antialiased)
    }
}
