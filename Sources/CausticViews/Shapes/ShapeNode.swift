import CausticDrawing
import Foundation

/// One of a shape's fills or strokes.
struct ShapeLayer {
    enum Kind {
        case fill(FillStyle)
        /// A border has the outline to draw for a rectangle and the inset of its middle.
        indirect case stroke(StrokeStyle, isAntialiased: Bool, border: ((any Shape, CGRect, CGFloat) -> Path)? = nil)
    }

    let style: any ShapeStyle
    let kind: Kind
}

final class ShapeNode: LeafNode, ShapeHost {
    private struct Layer {
        var kind: ShapeLayer.Kind
        var style = Animated<ResolvedStyle>()
        var line: Line?
    }

    private final class Line {
        var style = Animated<StrokeStyle>()
    }

    var containerMargin: ContainerMargin?
    private var shape: any Shape = Rectangle()
    private var layers: [Layer] = []
    /// A path of a user's own may be slow to make, and is the same wherever the node moves.
    private var paths: (size: CGSize, figures: [Figure])?

    func update(_ outline: some Shape, painting new: [ShapeLayer], in context: Context) throws {
        var context = context
        shape = context.animated(shape: outline)
        paths = nil
        if layers.count > new.count { layers.removeLast(layers.count - new.count) }
        for (index, layer) in new.enumerated() {
            if index == layers.count { layers.append(Layer(kind: layer.kind)) }
            layers[index].kind = layer.kind
            layers[index].style.set(try context.resolve(layer.style), of: self)
            guard case .stroke(let line, _, _) = layer.kind else { continue }
            layers[index].line = layers[index].line ?? Line()
            layers[index].line?.style.set(line, of: self)
        }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }

    override func layOut(at placement: Placement) {
        super.layOut(at: placement)
        if let containerMargin {
            containerMargin.follow(placement, of: self)
            paths = nil
        }
        for index in layers.indices {
            layers[index].style.advance(self)
            guard let line = layers[index].line, line.style.isInFlight else { continue }
            line.style.advance(self)
            paths = nil
        }
    }

    override func draw(in frame: CGRect, into list: inout DisplayList) {
        let known = paths.flatMap { $0.size == frame.size ? $0.figures : nil }
        let transform = shape.transform(into: frame, environment)
        var made: [Figure] = []
        for (index, layer) in layers.enumerated() {
            let figure = known?[index] ?? figure(of: layer, in: CGRect(size: frame.size))
            if known == nil, !figure.isStandardShape { made.append(figure) }
            if let style = layer.style.value { list.add(figure.applying(transform), with: style.paint(in: frame)) }
        }
        if made.count == layers.count { paths = (frame.size, made) }
    }

    private func figure(of layer: Layer, in rect: CGRect) -> Figure {
        switch layer.kind {
        case .fill(let style):
            // Cairo strokes a line more exactly, and sooner, than it fills the line's outline.
            guard shape._isStroke, let line = ((shape as? any ErasedShape)?.base ?? shape) as? StrokedShape else {
                return .fill(shape.path(in: rect), style)
            }
            return .stroke(line.base.path(in: rect), line.style, isAntialiased: style.isAntialiased)
        case .stroke(let target, let isAntialiased, let border):
            var line = layer.line?.style.value ?? target
            guard let border else { return .stroke(shape.path(in: rect), line, isAntialiased: isAntialiased) }
            // A border that reaches the middle covers the shape.
            line.lineWidth = min(line.lineWidth, min(rect.width, rect.height) / 2)
            return .stroke(border(shape, rect, line.lineWidth / 2), line, isAntialiased: isAntialiased)
        }
    }
}
