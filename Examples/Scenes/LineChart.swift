import Caustic
import Charts

/// A line for each series, 1200 by 630, with each one's latest value above the chart.
///
///     caustic render LineChart.swift --data visits.csv --rows rows -o visits.png
struct LineChart: View {
    struct Row {
        let date: Date
        var series = ""
        /// An empty cell leaves a gap.
        var value = Double.nan
    }

    var title = "Weekly visits"
    var subtitle = "By source of traffic"
    var rows = (0..<12).map { (week: Int) -> Row in
        let weeks = Double(week)
        let date = Date(timeIntervalSince1970: 1_767_571_200).addingTimeInterval(weeks * 604_800)
        return Row(date: date, series: "Search", value: 300 * (weeks + 20) + (600 * sin(weeks)).rounded())
    }
    var colors = ["#4f46e5", "#0d9488", "#f59e0b", "#e11d48", "#0ea5e9", "#64748b"].map { Color($0) }
    /// With more series, a legend names them all.
    private let mostFigures = 4

    var body: some View {
        let points = rows.sorted { $0.date < $1.date }
        let latest = latestRows(of: points)
        VStack(alignment: .leading, spacing: 32) {
            HStack(alignment: .top, spacing: 40) {
                VStack(alignment: .leading, spacing: 6) {
                    Text(title).font(.system(size: 42, weight: .bold)).tracking(-1)
                    Text(subtitle).font(.system(size: 22)).foregroundStyle(.secondary)
                }
                .frame(maxWidth: .infinity, alignment: .leading)
                ForEach(latest.indices.prefix(mostFigures), id: \.self) {
                    figure(for: latest[$0], in: colors[$0 % colors.count])
                }
            }
            .lineLimit(1).minimumScaleFactor(0.5)
            chart(of: points, endingAt: latest)
        }
        .foregroundStyle(Color("#191a23"))
        .padding(56)
        .frame(width: 1200, height: 630)
        .background(.white)
    }

    private func chart(of points: [Row], endingAt latest: [Row]) -> some View {
        Chart {
            ForEach(points.indices, id: \.self) { index in
                LineMark(x: .value("Date", points[index].date), y: .value("Value", points[index].value))
                    .foregroundStyle(by: .value("Series", points[index].series))
            }
            .interpolationMethod(.monotone)
            .lineStyle(StrokeStyle(lineWidth: 3.5, lineCap: .round, lineJoin: .round))
            ForEach(latest, id: \.series) { row in
                PointMark(x: .value("Date", row.date), y: .value("Value", row.value))
                    .foregroundStyle(by: .value("Series", row.series)).symbolSize(130)
            }
        }
        .chartForegroundStyleScale(domain: latest.map(\.series), range: colors)
        .chartLegend(latest.count > mostFigures ? .visible : .hidden)
        .chartXScale(range: .plotDimension(endPadding: 8))
        .chartXAxis {
            AxisMarks(preset: .aligned, values: .automatic(desiredCount: 7)) {
                AxisTick(length: 6, stroke: StrokeStyle(lineWidth: 1))
                AxisValueLabel(verticalSpacing: 12).font(.system(size: 18))
            }
        }
        .chartYAxis {
            AxisMarks(position: .leading) {
                AxisGridLine(stroke: StrokeStyle(lineWidth: 1)).foregroundStyle(Color("#e4e4ea"))
                AxisValueLabel(horizontalSpacing: 14).font(.system(size: 18))
            }
        }
    }

    private func figure(for row: Row, in color: Color) -> some View {
        VStack(alignment: .trailing, spacing: 4) {
            Text(row.value, format: .number.precision(.fractionLength(0...2))).font(
                .system(size: 34, weight: .semibold))
            HStack(spacing: 8) {
                Capsule().fill(color).frame(width: 18, height: 5)
                Text(row.series.isEmpty ? "Latest" : row.series).font(.system(size: 18)).foregroundStyle(.secondary)
            }
        }
        .padding(.top, 6)
    }

    /// The last row with a value of each series, from the highest.
    private func latestRows(of points: [Row]) -> [Row] {
        precondition(points.contains { $0.value.isFinite }, "the data needs numbers in a column named 'value'")
        var latest: [String: Row] = [:]
        for row in points where row.value.isFinite { latest[row.series] = row }
        return latest.values.sorted { $0.value == $1.value ? $0.series < $1.series : $0.value > $1.value }
    }
}
