import Caustic
import Testing

@testable import Charts

/// The model of some marks, with the settings that modifiers would have made.
func chartModel(
    _ change: (inout ChartSettings) -> Void = { _ in }, @ChartContentBuilder of content: () -> some ChartContent
) throws -> ChartModel {
    var settings = ChartSettings()
    change(&settings)
    var model: ChartModel?
    _ = try Chart(content: content).chartOverlay { proxy in running { model = proxy.model } }
        .environment(\.chart, settings).measured()
    return try #require(model)
}

func bars(_ values: [Double], stacking: MarkStackingMethod = .standard) -> some ChartContent {
    ForEach(values.indices, id: \.self) {
        BarMark(x: .value("Name", "bar \($0)"), y: .value("Value", values[$0]), stacking: stacking)
    }
}

func line(_ values: [Double]) -> some ChartContent {
    ForEach(values.indices, id: \.self) { LineMark(x: .value("Index", $0), y: .value("Value", values[$0])) }
}

/// Midnight GMT.
func day(_ year: Int, _ month: Int, _ day: Int) -> Date {
    EnvironmentValues().zonedCalendar.date(from: DateComponents(year: year, month: month, day: day)) ?? .distantPast
}

extension View {
    /// With nothing but its plot.
    var bare: some View { chartXAxis(.hidden).chartYAxis(.hidden).chartLegend(.hidden) }
}

extension Bitmap {
    /// How many pixels of a column are covered.
    func height(at x: Int) -> Double { (0..<size.height).reduce(0) { $0 + self[x, $1].w } }
}

extension ChartAxis {
    /// The coordinates of its labels.
    var labelled: [Double] {
        items.compactMap { if case .label = $0.part.kind { $0.coordinate } else { nil } }
    }
}
