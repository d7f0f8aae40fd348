import Caustic
import Charts

/// A page of A4 with a region's key figures, two charts and a table. Each region of the data gets a page.
///
///     caustic render SalesReport.swift --data sales.csv --rows rows --group region -o report.pdf
struct SalesReport: View {
    struct Row {
        let date: Date
        let product: String
        /// An empty cell counts for nothing.
        var revenue = Double.nan
    }

    /// The revenue of one product, or of all, in each of the report's months.
    private struct Series {
        let name: String
        let amounts: [Double]

        var total: Double { amounts.reduce(0, +) }
    }

    var company = "Harbour Roasters"
    var title = "Sales report"
    var region = "All regions"
    var currency = "USD"
    var rows = (0..<12).map { (index: Int) -> Row in
        let month = Double(index / 2)
        let isTea = index % 2 == 1
        let date = Date(timeIntervalSince1970: 1_768_435_200).addingTimeInterval(month * 2_629_746)
        return Row(date: date, product: isTea ? "Tea" : "Coffee", revenue: (isTea ? 900 : 1400) * (month + 14))
    }
    /// Products beyond the number of colours are added up as "Other".
    var colors = ["#4f46e5", "#0d9488", "#f59e0b", "#e11d48", "#94a3b8"].map { Color($0) }
    @Environment(\.calendar) var calendar

    var body: some View {
        let months = months
        let products = products(in: months)
        let whole = sum(of: products, named: "Total", over: months)
        VStack(alignment: .leading, spacing: 24) {
            heading(for: months)
            figures(of: whole, in: months)
            section("Revenue by month") { bars(of: products, in: months) }
            section("Running total") { runningTotal(of: whole, in: months).frame(height: 110) }
            section("Products") { table(of: products, whole: whole, in: months) }
        }
        .font(.system(size: 10)).lineLimit(1)
        .foregroundStyle(Color("#191a23"))
        .padding(48)
        .frame(width: 595, height: 842, alignment: .top)
        .background(.white)
    }

    private func heading(for months: [Date]) -> some View {
        HStack(alignment: .lastTextBaseline) {
            VStack(alignment: .leading, spacing: 4) {
                Text("\(company)  ·  \(title)").fontWeight(.semibold).foregroundStyle(colors[0])
                Text(region).font(.system(size: 30, weight: .bold)).tracking(-0.6).minimumScaleFactor(0.5)
            }
            Spacer()
            if let first = months.first, let last = months.last {
                (name(of: first) + Text(" – ") + name(of: last)).foregroundStyle(.secondary)
            }
        }
    }

    private func figures(of whole: Series, in months: [Date]) -> some View {
        HStack(spacing: 10) {
            figure("Revenue", money(whole.total))
            figure("Monthly average", money(whole.total / Double(max(months.count, 1))))
            figure("Best month", bestMonth(of: whole, in: months))
            figure("Growth", growth(of: whole))
        }
    }

    private func figure(_ caption: String, _ value: Text) -> some View {
        VStack(alignment: .leading, spacing: 4) {
            Text(caption).font(.system(size: 9)).foregroundStyle(.secondary)
            value.font(.system(size: 17, weight: .semibold)).minimumScaleFactor(0.5)
        }
        .frame(maxWidth: .infinity, alignment: .leading)
        .padding(12)
        .background(Color("#f4f4f8"), in: RoundedRectangle(cornerRadius: 8))
    }

    private func section(_ title: String, @ViewBuilder content: () -> some View) -> some View {
        VStack(alignment: .leading, spacing: 10) {
            Text(title).font(.system(size: 13, weight: .semibold))
            content()
        }
    }

    private func bars(of products: [Series], in months: [Date]) -> some View {
        let chart = Chart(products, id: \.name) { product in
            ForEach(months.indices, id: \.self) { index in
                BarMark(x: .value("Month", months[index], unit: .month), y: .value("Revenue", product.amounts[index]))
                    .foregroundStyle(by: .value("Product", product.name))
            }
        }
        return withAxes(chart.chartForegroundStyleScale(range: colors))
    }

    private func runningTotal(of whole: Series, in months: [Date]) -> some View {
        let chart = Chart(months.indices, id: \.self) { index in
            let month = PlottableValue.value("Month", months[index], unit: .month)
            let total = PlottableValue.value("Total", whole.amounts.prefix(index + 1).reduce(0, +))
            AreaMark(x: month, y: total).foregroundStyle(colors[0].opacity(0.12))
            LineMark(x: month, y: total).foregroundStyle(colors[0]).symbol(.circle).symbolSize(20)
        }
        return withAxes(chart)
    }

    private func withAxes(_ chart: some View) -> some View {
        chart
            .chartXAxis {
                AxisMarks(values: .stride(by: .month)) {
                    AxisValueLabel(centered: true, verticalSpacing: 6).font(.system(size: 9))
                }
            }
            .chartYAxis {
                AxisMarks(position: .leading) { value in
                    AxisGridLine()
                    AxisValueLabel {
                        Text(
                            value.as(Double.self) ?? 0,
                            format: .number.notation(.compactName).precision(.significantDigits(1...3))
                        ).frame(
                            width: 28, alignment: .trailing)
                    }
                    .font(.system(size: 9))
                }
            }
    }

    private func table(of products: [Series], whole: Series, in months: [Date]) -> some View {
        VStack(spacing: 6) {
            line([Text("Product"), Text("Best month"), Text("Growth"), Text("Share"), Text("Revenue")])
                .font(.system(size: 9)).foregroundStyle(.secondary)
            ForEach(products.indices, id: \.self) { index in
                Color("#e4e4ea").frame(height: 1)
                line(cells(of: products[index], whole: whole, in: months), color: colors[index])
            }
            Rectangle().frame(height: 1)
            line(cells(of: whole, whole: whole, in: months)).fontWeight(.semibold)
        }
        .monospacedDigit()
    }

    private func line(_ cells: [Text], color: Color = .clear) -> some View {
        HStack(spacing: 6) {
            Circle().fill(color).frame(width: 7, height: 7)
            cells[0].frame(maxWidth: .infinity, alignment: .leading)
            ForEach(1..<cells.count, id: \.self) { cells[$0].frame(width: 84, alignment: .trailing) }
        }
    }

    private func cells(of series: Series, whole: Series, in months: [Date]) -> [Text] {
        let share = whole.total > 0 ? series.total / whole.total : 0
        return [
            Text(series.name), bestMonth(of: series, in: months), growth(of: series),
            Text(share, format: .percent.precision(.fractionLength(1))), money(series.total),
        ]
    }

    private func money(_ amount: Double) -> Text {
        Text(amount, format: .currency(code: currency).precision(.fractionLength(0)))
    }
    private func name(of month: Date) -> Text { Text(month, format: .dateTime.month().year()) }

    private func bestMonth(of series: Series, in months: [Date]) -> Text {
        months.indices.filter { series.amounts[$0] > 0 }.max { series.amounts[$0] < series.amounts[$1] }.map {
            name(of: months[$0])
        } ?? Text("–")
    }

    /// From the first month to the last.
    private func growth(of series: Series) -> Text {
        guard let first = series.amounts.first, let last = series.amounts.last, first > 0 else { return Text("–") }
        return Text(last / first - 1, format: .percent.precision(.fractionLength(0)).sign(strategy: .always()))
    }

    /// From the first row's to the last one's, with those that have no rows.
    private var months: [Date] {
        guard let first = rows.map(\.date).min(), let last = rows.map(\.date).max() else { return [] }
        let count = calendar.dateComponents([.month], from: month(of: first), to: last).month ?? 0
        return (0...count).compactMap { calendar.date(byAdding: .month, value: $0, to: month(of: first)) }
    }

    private func month(of date: Date) -> Date {
        calendar.date(from: calendar.dateComponents([.year, .month], from: date)) ?? date
    }

    /// By name, so that a product has the same colour on every page that has the same products.
    private func products(in months: [Date]) -> [Series] {
        precondition(rows.contains { $0.revenue.isFinite }, "the data needs numbers in a column named 'revenue'")
        var sums: [String: [Date: Double]] = [:]
        for row in rows where row.revenue.isFinite {
            sums[row.product, default: [:]][month(of: row.date), default: 0] += row.revenue
        }
        let all = sums.map { name, amounts in Series(name: name, amounts: months.map { amounts[$0] ?? 0 }) }
            .sorted { $0.total == $1.total ? $0.name < $1.name : $0.total > $1.total }
        guard all.count > colors.count else { return all.sorted { $0.name < $1.name } }
        let named = all.filter { $0.name != "Other" }.prefix(colors.count - 1)
        let rest = all.filter { product in !named.contains { $0.name == product.name } }
        return named.sorted { $0.name < $1.name } + [sum(of: rest, named: "Other", over: months)]
    }

    private func sum(of parts: [Series], named name: String, over months: [Date]) -> Series {
        Series(name: name, amounts: months.indices.map { index in parts.reduce(0) { $0 + $1.amounts[index] } })
    }
}
