import CausticDrawing
import CausticViews
import Foundation

/// What is drawn for one mark, or for one line or area.
struct Figure: Identifiable {
    enum Content {
        case box(Box)
        case rule(Segment, StrokeStyle)
        case symbol(SymbolOutline)
        case view(AnyView, center: CGPoint)
        case line(Line, StrokeStyle, holes: Holes?)
        case area(Area)
        case sector(Sector)
    }

    let id: Int
    let content: Content
    /// For a line or an area, its first.
    let mark: Mark
    let order: Int

    private var bounds: CGRect {
        switch content {
        case .box(let box): box.frame
        case .rule(let segment, let stroke):
            segment.bounds.insetBy(dx: -stroke.lineWidth / 2, dy: -stroke.lineWidth / 2)
        case .symbol(let symbol): symbol.frame
        case .view(_, let center): Looks.standardSymbolSize.centered(on: center)
        case .line(let line, _, _): line.path.boundingRect
        case .area(let area): area.path.boundingRect
        case .sector(let sector): sector.path.boundingRect
        }
    }

    init(_ content: Content, of mark: Mark, order: Int, id: Int? = nil) {
        self.id = id ?? mark.id
        self.content = content
        self.mark = mark
        self.order = order
    }

    /// It is as large as the plot.
    func view(in plot: PlotSpace) -> AnyView {
        mark.attributes.effects.reversed().reduce(plainView(in: plot)) { view, effect in
            switch effect {
            case .opacity(let opacity): AnyView(view.opacity(opacity))
            case .blur(let radius): AnyView(view.blur(radius: radius))
            case .shadow(let color, let radius, let offset):
                AnyView(view.shadow(color: color, radius: radius, x: offset.width, y: offset.height))
            case .clip(let shape, let style):
                AnyView(view.clipShape(OutlineShape(outline: FramedShape(shape: shape, frame: bounds)), style: style))
            case .mask(let marks):
                AnyView(
                    view.mask { Drawing(of: plot.model.place(marks), in: plot).view })
            }
        }
    }

    private func plainView(in plot: PlotSpace) -> AnyView {
        let style = plot.model.looks.style(of: mark)
        func painted(_ outline: some Outline, stroke: StrokeStyle? = nil) -> AnyView {
            AnyView(
                OutlineView(
                    outline: outline, style: style, stroke: stroke, plot: plot.size,
                    spreadsOverPlot: mark.attributes.alignsStyleWithPlot))
        }
        return switch content {
        case .box(let box): painted(box)
        case .rule(let segment, let stroke): painted(segment, stroke: stroke)
        case .symbol(let symbol): painted(symbol, stroke: symbol.shape.border)
        case .view(let view, let center): AnyView(ZStack { view }.fixedSize().foregroundStyle(style).position(center))
        case .line(let line, let stroke, nil): painted(line, stroke: stroke)
        case .line(let line, let stroke, let holes?):
            AnyView(
                painted(line, stroke: stroke).clipShape(OutlineShape(outline: holes), style: FillStyle(eoFill: true)))
        case .area(let area): painted(area)
        case .sector(let sector): painted(sector)
        }
    }
}

/// Fills or strokes an outline, wherever an animation has moved it.
struct OutlineView<Content: Outline>: View, Animatable {
    var outline: Content
    let style: AnyShapeStyle
    let stroke: StrokeStyle?
    let plot: CGSize
    var spreadsOverPlot = false
    @Environment(\.layoutDirection) var direction

    var animatableData: Content.AnimatableData {
        get { outline.animatableData }
        set { outline.animatableData = newValue }
    }

    var body: some View {
        let path = outline.path
        let style = style.in(spreadsOverPlot ? CGRect(size: plot) : bounds(of: path))
        return stroke.map { path.stroke(style, style: $0) } ?? path.fill(style)
    }

    /// A path is mirrored with the layout, and a style is not.
    private func bounds(of path: Path) -> CGRect {
        let margin = (stroke?.lineWidth ?? 0) / 2
        var bounds = path.boundingRect.insetBy(dx: -margin, dy: -margin)
        if direction == .rightToLeft { bounds.origin.x = plot.width - bounds.maxX }
        return bounds.isFinite ? bounds : .zero
    }
}

private struct OutlineShape<Content: Outline>: Shape {
    var outline: Content

    var animatableData: Content.AnimatableData {
        get { outline.animatableData }
        set { outline.animatableData = newValue }
    }

    func path(in rect: CGRect) -> Path { outline.path }
}
