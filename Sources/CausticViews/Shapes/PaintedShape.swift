import CausticDrawing
import Foundation

/// A shape with its fills and strokes. More can be added, and go on top.
public struct _PaintedShape<Content: Shape>: View, SingleView, PaintedShapeType {
    private struct Coat {
        let style: any ShapeStyle
        /// Nil for a fill.
        let line: StrokeStyle?
        let figure: (Content, CGRect, StrokeStyle) -> Figure
    }

    public let shape: Content
    private var coats: [Coat] = []

    fileprivate init(_ shape: Content) { self.shape = shape }

    public func fill(_ content: some ShapeStyle = .foreground, style: FillStyle = FillStyle()) -> Self {
        adding(content, line: nil) { shape, rect, _ in shape.figure(in: rect, filledWith: style) }
    }

    public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> Self {
        adding(content, line: style) { .stroke($0.path(in: $1), $2, isAntialiased: antialiased) }
    }

    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> Self {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }

    func node(in context: Context) -> Node {
        var context = context
        let shape = context.animated(shape: shape)
        let lines = coats.map { coat in coat.line.map { context.animated($0) } ?? StrokeStyle() }
        return LeafNode(context, sizing: shape.sizeThatFits) { node, placement, list in
            var context = node.context
            let frame = node.shownFrame(of: placement)
            let figures = context.evaluate(for: frame.size, mayReadState: false) {
                zip(coats, lines).map { $0.figure(shape, CGRect(size: frame.size), $1) }
            }
            let transform = shape.transform(into: frame, context.environment)
            for (coat, figure) in zip(coats, figures) {
                list.add(figure.applying(transform), with: try context.paint(of: coat.style, in: frame))
            }
        }
    }

    private func adding(
        _ style: some ShapeStyle, line: StrokeStyle?, figure: @escaping (Content, CGRect, StrokeStyle) -> Figure
    ) -> Self {
        var painted = self
        painted.coats.append(Coat(style: style, line: line, figure: figure))
        return painted
    }
}

protocol PaintedShapeType {}

extension _PaintedShape where Content: InsettableShape {
    public func strokeBorder(_ content: some ShapeStyle = .foreground, style: StrokeStyle, antialiased: Bool = true)
        -> Self
    {
        adding(content, line: style) { shape, rect, style in
            // A border that reaches the middle covers the shape.
            var style = style
            style.lineWidth = min(style.lineWidth, min(rect.width, rect.height) / 2)
            return .stroke(shape.inset(by: style.lineWidth / 2).path(in: rect), style, isAntialiased: antialiased)
        }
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

    /// Cairo strokes a line more exactly, and sooner, than it fills the line's outline.
    fileprivate func figure(in rect: CGRect, filledWith style: FillStyle) -> Figure {
        guard let line = ((self as? any ErasedShape)?.base ?? self) as? StrokedShape else {
            return .fill(path(in: rect), style)
        }
        return .stroke(line.base.path(in: rect), line.style, isAntialiased: style.isAntialiased)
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
