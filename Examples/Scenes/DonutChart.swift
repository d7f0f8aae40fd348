import Caustic
import Charts

/// Shares of a whole, 1200 by 630. Rows with one label are added up, and the smallest shares become "Other".
///
///     caustic render DonutChart.swift --data budget.csv --rows rows -o budget.png
struct DonutChart: View {
    struct Row {
        let label: String
        /// An empty cell counts for nothing.
        var value = Double.nan
    }

    var title = "Where the budget goes"
    var subtitle = "Spending this year"
    var caption = "Total"
    var rows = [
        Row(label: "Salaries", value: 412_000), Row(label: "Marketing", value: 168_000),
        Row(label: "Hosting", value: 96_500), Row(label: "Office", value: 74_000),
    ]
    /// There are no more slices than colours.
    var colors = ["#4f46e5", "#0d9488", "#f59e0b", "#e11d48", "#0ea5e9", "#94a3b8"].map { Color($0) }

    private var slices: [Row] {
        precondition(rows.contains { $0.value.isFinite }, "the data needs numbers in a column named 'value'")
        var sums: [String: Double] = [:]
        for row in rows where row.value.isFinite { sums[row.label, default: 0] += row.value }
        let shares: [Row] = sums.map { Row(label: $0.key, value: $0.value) }.filter { $0.value > 0 }
        let sorted = shares.sorted { $0.value == $1.value ? $0.label < $1.label : $0.value > $1.value }
        guard sorted.count > colors.count else { return sorted }
        let named = Array(sorted.filter { $0.label != "Other" }.prefix(colors.count - 1))
        return named + [Row(label: "Other", value: total(of: sorted) - total(of: named))]
    }

    var body: some View {
        let slices = slices
        HStack(spacing: 72) {
            donut(of: slices).frame(width: 480, height: 480)
            VStack(alignment: .leading, spacing: 6) {
                Text(title).font(.system(size: 42, weight: .bold)).tracking(-1)
                Text(subtitle).font(.system(size: 22)).foregroundStyle(.secondary).padding(.bottom, 22)
                ForEach(slices.indices, id: \.self) { index in
                    if index > 0 { Divider() }
                    entry(for: slices[index], of: total(of: slices), in: colors[index])
                }
            }
            .frame(maxWidth: .infinity, alignment: .leading)
        }
        .lineLimit(1).minimumScaleFactor(0.5)
        .foregroundStyle(Color("#191a23"))
        .padding(64)
        .frame(width: 1200, height: 630)
        .background(.white)
    }

    private func donut(of slices: [Row]) -> some View {
        Chart(slices, id: \.label) { slice in
            SectorMark(angle: .value("Value", slice.value), innerRadius: .ratio(0.64), angularInset: 2.5)
                .cornerRadius(8).foregroundStyle(by: .value("Label", slice.label))
        }
        .chartForegroundStyleScale(range: colors)
        .chartLegend(.hidden)
        .overlay {
            VStack(spacing: 2) {
                amount(total(of: slices)).font(.system(size: 50, weight: .bold)).tracking(-1)
                Text(caption).font(.system(size: 22)).foregroundStyle(.secondary)
            }
            .frame(width: 260)
        }
    }

    private func entry(for slice: Row, of total: Double, in color: Color) -> some View {
        HStack(spacing: 14) {
            Circle().fill(color).frame(width: 16, height: 16)
            Text(slice.label).frame(maxWidth: .infinity, alignment: .leading)
            amount(slice.value).foregroundStyle(.secondary)
            Text(slice.value / total, format: .percent.precision(.fractionLength(1))).fontWeight(.semibold)
                .frame(width: 96, alignment: .trailing)
        }
        .font(.system(size: 24)).monospacedDigit()
        .frame(height: 46)
    }

    private func amount(_ value: Double) -> Text { Text(value, format: .number.precision(.fractionLength(0...2))) }
    private func total(of rows: [Row]) -> Double { rows.reduce(0) { $0 + $1.value } }
}
