import CausticDrawing
import CausticViews
import Foundation

/// All that the modifiers around a chart have set.
struct ChartSettings {
    var axes = PerAxis { _ in AxisSettings() }
    var style = LookSettings<AnyShapeStyle>()
    var symbol = LookSettings<MarkAttributes.Symbol>()
    var symbolSize = LookSettings<CGSize>()
    var lineStyle = LookSettings<StrokeStyle>()
    var legendVisibility = Visibility.automatic
    var legend = Accessory()
    var plotStyle: ((ChartPlotContent) -> AnyView)?
}

struct AxisSettings {
    var domain = _ScaleDomain.automatic
    var range: (any PositionScaleRange)?
    var type = ScaleType.linear
    var visibility = Visibility.automatic
    /// Nil for the standard ones.
    var marks: [_AxisMarks]?
    var title = Accessory()
    var isScrollable = false
    /// In the axis's coordinates.
    var visibleLength: Double?
    var scrollPosition: Datum?
}

/// A legend or an axis's title.
struct Accessory {
    var position = AnnotationPosition.automatic
    var alignment: Alignment?
    var spacing: CGFloat?
    var content: AnyView?
}

extension EnvironmentValues {
    private enum ChartKey: EnvironmentKey {
        static var defaultValue: ChartSettings { ChartSettings() }
    }

    var chart: ChartSettings {
        get { self[ChartKey.self] }
        set { self[ChartKey.self] = newValue }
    }
}

extension View {
    func chartSettings(_ change: @escaping (inout ChartSettings) -> Void) -> some View {
        transformEnvironment(\.chart, transform: change)
    }
}
