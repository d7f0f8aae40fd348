/// A shape with its fills and strokes. More can be added, and go on top.
public struct PaintedShape<Content: Shape>: View, SingleView {
    private struct Coat {
        let style: any ShapeStyle
        let figure: (Content, CGRect) -> Figure
    }

    public let shape: Content
    private var coats: [Coat] = []

    fileprivate init(_ shape: Content) { self.shape = shape }

    public func fill(_ content: some ShapeStyle = .foreground, style: FillStyle = FillStyle()) -> Self {
        adding(content) { $0.figure(in: $1, filledWith: style) }
    }

    public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> Self {
        adding(content) { .stroke($0.path(in: $1), style, isAntialiased: antialiased) }
    }

    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> Self {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
    }

    func node(in context: Context) -> Node {
        let shape = context.connecting(shape)
        return LeafNode(context, sizing: shape.sizeThatFits) { node, placement, list in
            let frame = node.snappedFrame(of: placement)
            let transform = shape.transform(into: frame, context.environment)
            for coat in coats {
                list.add(
                    coat.figure(shape, CGRect(size: frame.size)).applying(transform),
                    with: try context.paint(of: coat.style, in: frame))
            }
        }
    }

    private func adding(_ style: some ShapeStyle, figure: @escaping (Content, CGRect) -> Figure) -> Self {
        var painted = self
        painted.coats.append(Coat(style: style, figure: figure))
        return painted
    }
}

extension PaintedShape where Content: InsettableShape {
    public func strokeBorder(_ content: some ShapeStyle = .foreground, style: StrokeStyle, antialiased: Bool = true)
        -> Self
    {
        adding(content) { shape, rect in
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
    public func fill(_ content: some ShapeStyle = .foreground, style: FillStyle = FillStyle()) -> PaintedShape<Self> {
        PaintedShape(self).fill(content, style: style)
    }

    /// The line is centred on the outline.
    public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> PaintedShape<Self> {
        PaintedShape(self).stroke(content, style: style, antialiased: antialiased)
    }

    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> PaintedShape<
        Self
    > {
        PaintedShape(self).stroke(content, lineWidth: lineWidth, antialiased: antialiased)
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
        -> PaintedShape<Self>
    {
        PaintedShape(self).strokeBorder(content, style: style, antialiased: antialiased)
    }

    public func strokeBorder(_ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true)
        -> PaintedShape<Self>
    {
        PaintedShape(self).strokeBorder(content, lineWidth: lineWidth, antialiased: antialiased)
    }
}
