import CausticDrawing
import CausticViews
import Foundation

/// One mark, with all that its modifiers have set. It is a class because it is large, and is often passed on.
final class Mark {
    let id: Int
    let geometry: MarkGeometry
    let attributes: MarkAttributes

    init(id: Int, geometry: MarkGeometry, attributes: MarkAttributes) {
        self.id = id
        self.geometry = geometry
        self.attributes = attributes
    }
}

/// What a mark's initialiser says.
struct MarkGeometry {
    enum Kind {
        case bar, rectangle, point, line, area
        case rule(along: Axis)
        indirect case sector(SectorMark)
    }

    /// Where a mark lies along one axis.
    enum Extent {
        case value(PlotValue, size: MarkDimension = .automatic)
        case interval(PlotValue, PlotValue)
        /// In points from the plot's top leading corner. Nil is the plot's edge.
        case points(CGFloat?, CGFloat?)

        var isQuantity: Bool { if case .value(let value, _) = self { value.isQuantity } else { false } }
        var isInterval: Bool { if case .interval = self { true } else { false } }
    }

    let kind: Kind
    var x = Extent.points(nil, nil)
    var y = Extent.points(nil, nil)
    /// Nil for a mark that does not grow from zero.
    var stacking: MarkStackingMethod?
    var series: Datum?

    /// The axis along which a bar or an area has its length.
    var lengthAxis: Axis {
        let isHorizontal = stacking == nil ? x.isInterval && !y.isInterval : x.isQuantity && !y.isQuantity
        return isHorizontal ? .horizontal : .vertical
    }
}

/// What a mark's modifiers say. Of two that set the same thing, the inner one wins.
struct MarkAttributes {
    enum Symbol {
        case shape(AnyChartSymbolShape)
        case view(AnyView)
    }

    /// The place of a mark among those that share its band.
    struct Grouping {
        let value: Datum
        let axis: Axis?
        let span: MarkDimension
    }

    /// What is done to a mark once it is drawn.
    enum Effect {
        case opacity(Double)
        case blur(radius: CGFloat)
        case shadow(Color, radius: CGFloat, offset: CGSize)
        case clip(AnyShape, FillStyle)
        case mask([Mark])
    }

    /// How far each side is moved.
    struct Offsets {
        var xStart: CGFloat = 0
        var xEnd: CGFloat = 0
        var yStart: CGFloat = 0
        var yEnd: CGFloat = 0
    }

    var style = Channel<AnyShapeStyle>()
    var symbol = Channel<Symbol>()
    var symbolSize = Channel<CGSize>()
    var lineStyle = Channel<StrokeStyle>()
    var grouping: Grouping?
    var interpolation = InterpolationMethod.linear
    var cornerRadius: CGFloat?
    var cornerStyle = RoundedCornerStyle.continuous
    var alignsStyleWithPlot = false
    var zIndex = 0.0
    var offsets = Offsets()
    /// From the outermost.
    var effects: [Effect] = []
    var annotations: [Annotation] = []
}

/// A look that is either given, or chosen for a value by a scale.
struct Channel<Look> {
    private(set) var constant: Look?
    /// It tells series apart even where a constant hides it.
    private(set) var datum: Datum?

    mutating func set(_ look: Look) { constant = look }

    mutating func set(by value: PlottableValue<some Plottable>) {
        constant = nil
        datum = value.base.datum
    }
}

/// Content that is exactly one mark.
protocol SingleMark: PrimitiveChartContent {
    var geometry: MarkGeometry { get }
}

extension SingleMark {
    package func collect(into collector: MarkCollector) { collector.add(geometry) }
}
