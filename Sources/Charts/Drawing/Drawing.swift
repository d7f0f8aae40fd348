import CausticDrawing
import CausticSupport
import CausticViews
import Foundation

/// The figures and the annotations of some marks. A whole line or area is one figure.
struct Drawing {
    /// The marks of one line or area.
    private struct Series {
        struct Key: Hashable {
            let isArea: Bool
            let series, style, symbol, lineStyle, group: Datum?
        }

        let first: Mark
        /// Where it goes among the figures.
        let order: Int
        /// A mark that has no place starts a new run.
        var runs: [[Segment]] = [[]]
    }

    private static let barCornerRadius: CGFloat = 2

    private(set) var figures: [Figure] = []
    private var annotations: [PlacedAnnotation] = []
    private let plot: PlotSpace
    private var seriesKeys = DistinctValues<Series.Key>()
    private var series: [Series] = []
    private var pie: Pie

    /// It is as large as the plot.
    var view: some View {
        ZStack { [plot] in
            ForEach(figures) { $0.view(in: plot) }
            ForEach(annotations) { $0.view(in: plot) }
        }
    }

    private var looks: Looks { plot.model.looks }

    init(of marks: [PlacedMark], in plot: PlotSpace) {
        self.plot = plot
        pie = Pie(of: marks, size: plot.size)
        // The odd places in the order are for the symbols of lines.
        for (order, mark) in marks.enumerated() { add(mark, order: 2 * order) }
        for (key, series) in zip(seriesKeys.values, series) { add(series, known: key) }
        figures.sort { ($0.mark.attributes.zIndex, $0.order) < ($1.mark.attributes.zIndex, $1.order) }
    }

    private mutating func add(_ placed: PlacedMark, order: Int) {
        let mark = placed.mark
        switch mark.geometry.kind {
        case .bar, .rectangle:
            guard let frame = plot.frame(of: placed) else { return }
            let box = Box(frame: frame, radii: cornerRadii(of: placed, in: frame), style: mark.attributes.cornerStyle)
            figures.append(Figure(.box(box), of: mark, order: order))
            annotate(mark, at: frame, defaultPosition: side(ofTipOf: placed))
        case .rule(let axis):
            let segment = plot.ends(of: placed).flattened(along: axis)
            guard segment.isFinite else { return }
            let stroke = looks.lineStyle.look(for: mark.attributes.lineStyle) ?? StrokeStyle(lineWidth: 2)
            figures.append(Figure(.rule(segment, stroke), of: mark, order: order))
            annotate(mark, at: segment.bounds)
        case .point: addSymbol(for: mark, at: plot.ends(of: placed).middle, order: order)
        case .line, .area: addToSeries(placed, order: order)
        case .sector(let options):
            guard
                let sector = pie.nextSector(
                    options, cornerRadius: mark.attributes.cornerRadius ?? 0, offsets: mark.attributes.offsets)
            else { return }
            figures.append(Figure(.sector(sector), of: mark, order: order))
            annotate(mark, at: CGRect(origin: sector.middle, size: .zero), defaultPosition: .overlay)
        }
    }

    private mutating func addSymbol(for mark: Mark, at center: CGPoint, order: Int) {
        guard center.isFinite else { return }
        let frame = symbolSize(of: mark).centered(on: center)
        let symbol = looks.symbol.look(for: mark.attributes.symbol) ?? .shape(AnyChartSymbolShape(.circle))
        let content: Figure.Content =
            switch symbol {
            case .shape(let shape): .symbol(SymbolOutline(shape: shape, frame: frame))
            case .view(let view): .view(view, center: center)
            }
        figures.append(Figure(content, of: mark, order: order))
        annotate(mark, at: frame)
    }

    private mutating func addToSeries(_ placed: PlacedMark, order: Int) {
        let mark = placed.mark
        let isArea = if case .area = mark.geometry.kind { true } else { false }
        let key = Series.Key(
            isArea: isArea, series: mark.geometry.series, style: mark.attributes.style.datum,
            symbol: mark.attributes.symbol.datum,
            lineStyle: mark.attributes.lineStyle.datum, group: mark.attributes.grouping?.value)
        let index = seriesKeys.insert(key)
        if index == series.count { series.append(Series(first: mark, order: order)) }

        let ends = plot.ends(of: placed)
        let run = series[index].runs.count - 1
        guard ends.isFinite else {
            if !series[index].runs[run].isEmpty { series[index].runs.append([]) }
            return
        }
        series[index].runs[run].append(ends)
        if !isArea, key.symbol != nil || mark.attributes.symbol.constant != nil {
            addSymbol(for: mark, at: ends.end, order: series[index].order + 1)
        } else if !mark.attributes.annotations.isEmpty {
            annotate(mark, at: ends.bounds)
        }
    }

    private mutating func add(_ series: Series, known key: Series.Key) {
        let mark = series.first
        let curve = Curve(
            method: mark.attributes.interpolation, lengthAxis: mark.geometry.lengthAxis, displayScale: plot.displayScale
        )
        let runs = key.isArea ? series.runs : series.runs.flatMap { curve.pieces(of: $0) }
        for (number, run) in runs.enumerated() where !run.isEmpty {
            let ends = PointList(run.map(\.end))
            let content: Figure.Content
            if key.isArea {
                content = .area(Area(starts: PointList(run.map(\.start)), ends: ends, curve: curve))
            } else {
                let stroke = looks.lineStyle.look(for: mark.attributes.lineStyle) ?? Looks.standardLine
                content = .line(Line(points: ends, curve: curve), stroke, holes: holes(for: mark, at: ends))
            }
            var hasher = Hasher()
            hasher.combine(key)
            hasher.combine(number)
            figures.append(Figure(content, of: mark, order: series.order, id: hasher.finalize()))
        }
    }

    private func holes(for mark: Mark, at points: PointList) -> Holes? {
        guard case .shape(let shape)? = looks.symbol.look(for: mark.attributes.symbol), shape.border != nil else {
            return nil
        }
        return Holes(shape: shape, size: symbolSize(of: mark), centers: points)
    }

    private func symbolSize(of mark: Mark) -> CGSize {
        let size = looks.symbolSize.look(for: mark.attributes.symbolSize) ?? Looks.standardSymbolSize
        return CGPoint(size).isFinite ? CGSize(width: size.width.nonNegative, height: size.height.nonNegative) : .zero
    }

    /// The side of a bar that is away from zero.
    private func side(ofTipOf placed: PlacedMark) -> AnnotationPosition {
        guard case .bar = placed.mark.geometry.kind else { return .top }
        let ends = plot.ends(of: placed)
        guard placed.mark.geometry.lengthAxis == .horizontal else { return ends.end.y > ends.start.y ? .bottom : .top }
        return ends.end.x < ends.start.x ? .leading : .trailing
    }

    /// By default, only the tip of a stack is rounded.
    private func cornerRadii(of placed: PlacedMark, in frame: CGRect) -> RectangleCornerRadii {
        let geometry = placed.mark.geometry
        let given = placed.mark.attributes.cornerRadius
        guard given != nil || geometry.isBar && placed.endsStack else { return RectangleCornerRadii() }
        let radius = min(given ?? Self.barCornerRadius, min(frame.width, frame.height) / (given == nil ? 4 : 2))
        let tip = given == nil && geometry.stacking != nil ? side(ofTipOf: placed) : nil
        func corner(_ sides: AnnotationPosition...) -> CGFloat { tip.map(sides.contains) ?? true ? radius : 0 }
        return RectangleCornerRadii(
            topLeading: corner(.top, .leading), bottomLeading: corner(.bottom, .leading),
            bottomTrailing: corner(.bottom, .trailing), topTrailing: corner(.top, .trailing))
    }

    private mutating func annotate(_ mark: Mark, at target: CGRect, defaultPosition: AnnotationPosition = .top) {
        for (number, annotation) in mark.attributes.annotations.reversed().enumerated() {
            annotations.append(
                PlacedAnnotation(
                    id: [mark.id, number], annotation: annotation, position: annotation.position.or(defaultPosition),
                    target: target, opacity: mark.attributes.opacity))
        }
    }
}

extension MarkGeometry {
    fileprivate var isBar: Bool { if case .bar = kind { true } else { false } }
}

extension MarkAttributes {
    fileprivate var opacity: Double {
        effects.reduce(1) { if case .opacity(let opacity) = $1 { $0 * opacity } else { $0 } }
    }
}
