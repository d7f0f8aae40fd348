import Caustic
import Charts

/// Charts of every kind. Their data changes after half a second.
struct Plots: View {
    enum Fruit: String, Plottable, CaseIterable {
        case apple = "Apples"
        case pear = "Pears"
        case plum = "Plums"
    }

    struct Sale: Identifiable {
        let id: Int
        let day: Date
        let shop: String
        let fruit: Fruit
        let amount: Double
    }

    struct Candle: ChartContent {
        let day: PlottableValue<Date>
        let low: Double
        let high: Double
        @Environment(\.colorScheme) var scheme

        var body: some ChartContent {
            Plot {
                RuleMark(x: day, yStart: .value("Low", low - 4), yEnd: .value("High", high + 4))
                BarMark(x: day, yStart: .value("Open", low), yEnd: .value("Close", high), width: 10)
            }
            .foregroundStyle(scheme == .dark ? Color.mint : Color.indigo)
        }
    }

    struct Wedge: ChartSymbolShape {
        var perceptualUnitRect: CGRect { CGRect(x: 0, y: 0, width: 1, height: 1) }

        func path(in rect: CGRect) -> Path {
            Path {
                $0.addLines([rect.origin, CGPoint(x: rect.maxX, y: rect.midY), CGPoint(x: rect.minX, y: rect.maxY)])
            }
        }
    }

    @State private var phase = 0.0
    @State private var selection: Date?

    private var sales: [Sale] {
        (0..<21).map { index in
            let amount = 30 + 20 * sin(Double(index * index) + phase)
            return Sale(
                id: index, day: Date(timeIntervalSince1970: 1_767_571_200 + Double(index / 3) * 86400),
                shop: ["North", "East", "South", "West"][index / 3 % 4], fruit: Fruit.allCases[index % 3],
                amount: amount.rounded())
        }
    }

    private var apples: [Sale] { sales.filter { $0.fruit == .apple } }

    var body: some View {
        LazyVGrid(columns: [GridItem(.adaptive(minimum: 300))], spacing: 20) {
            Group {
                bars
                lines
                others
                scales
            }.frame(width: 290, height: 190)
        }
        .padding(10)
        .frame(width: 1260)
        .background()
        .onAppear { withAnimation(.linear(duration: 1).delay(0.5)) { phase = 2 } }
    }

    @ViewBuilder private var bars: some View {
        Chart(sales) {
            BarMark(x: .value("Day", $0.day, unit: .day), y: .value("Sold", $0.amount)).foregroundStyle(
                by: .value("Fruit", $0.fruit))
        }
        .chartXSelection(value: $selection)
        Chart(sales.prefix(12)) { sale in
            BarMark(x: .value("Shop", sale.shop), y: .value("Sold", sale.amount - 20))
                .foregroundStyle(by: .value("Fruit", sale.fruit)).position(by: .value("Fruit", sale.fruit))
        }
        .chartForegroundStyleScale([Fruit.apple: .red, Fruit.pear: .green, Fruit.plum: .purple])
        .chartLegend(position: .top, alignment: .trailing)
        Chart(apples.prefix(4), id: \.shop) { sale in
            BarMark(x: .value("Sold", sale.amount), y: .value("Shop", sale.shop)).cornerRadius(5)
                .annotation(position: .trailing) { Text(sale.amount, format: .number).font(.caption) }
        }
        .chartXAxisLabel("Crates")
        Chart(sales) { sale in
            BarMark(x: .value("Sold", sale.amount), y: .value("Shop", sale.shop), stacking: .normalized)
                .foregroundStyle(by: .value("Fruit", sale.fruit))
        }
        .chartYAxis { AxisMarks(preset: .extended) }
        .chartForegroundStyleScale { (fruit: Fruit) in
            fruit == .pear ? Color.orange : Color.teal.opacity(fruit == .plum ? 0.5 : 1)
        }
    }

    @ViewBuilder private var lines: some View {
        Chart(sales) { sale in
            LineMark(x: .value("Day", sale.day, unit: .day), y: .value("Sold", sale.amount))
                .foregroundStyle(by: .value("Fruit", sale.fruit)).symbol(by: .value("Fruit", sale.fruit))
                .interpolationMethod(.catmullRom)
        }
        .chartSymbolScale(["Apples": .circle, "Pears": .square, "Plums": .triangle])
        .chartXAxis {
            AxisMarks(values: .stride(by: .day)) { _ in
                AxisGridLine()
                AxisTick()
                AxisValueLabel(format: .dateTime.weekday(.abbreviated), centered: true)
            }
        }
        Chart {
            ForEach(apples) { sale in
                AreaMark(x: .value("Day", sale.day), y: .value("Sold", sale.amount))
                    .foregroundStyle(
                        .linearGradient(colors: [.pink.opacity(0.6), .clear], startPoint: .top, endPoint: .bottom))
                LineMark(x: .value("Day", sale.day), y: .value("Sold", sale.amount)).foregroundStyle(.pink)
            }
            .interpolationMethod(.monotone)
            RuleMark(y: .value("Goal", 35)).lineStyle(StrokeStyle(lineWidth: 1, dash: [4, 3])).foregroundStyle(.gray)
                .annotation(position: .top, alignment: .leading) { Text("Goal").font(.caption) }
        }
        .chartYAxis { AxisMarks(format: .currency(code: "USD").precision(.fractionLength(0)), position: .leading) }
        Chart(sales) { sale in
            AreaMark(x: .value("Day", sale.day), y: .value("Sold", sale.amount), stacking: .center)
                .foregroundStyle(by: .value("Fruit", sale.fruit)).interpolationMethod(.cardinal)
        }
        .chartPlotStyle { $0.background(.gray.opacity(0.15)).border(.gray) }
        .chartYAxisLabel("Crates", position: .leading)
        Chart(sales) { sale in
            LineMark(x: .value("Number", sale.id / 3), y: .value("Sold", sale.id == 9 ? .nan : sale.amount))
                .lineStyle(by: .value("Fruit", sale.fruit)).interpolationMethod(.stepCenter)
        }
        .chartYScale(domain: .automatic(includesZero: false, reversed: true))
        .chartXScale(range: .plotDimension(padding: 10))
        .chartXAxis { AxisMarks(preset: .aligned, position: .top) }
    }

    @ViewBuilder private var others: some View {
        Chart(sales.prefix(3)) { sale in
            SectorMark(angle: .value("Sold", sale.amount), innerRadius: .ratio(0.6), angularInset: 1.5).cornerRadius(5)
                .foregroundStyle(by: .value("Fruit", sale.fruit))
        }
        .chartLegend(position: .trailing, alignment: .center)
        .chartBackground { proxy in
            GeometryReader { geometry in
                let frame = geometry[proxy.plotAreaFrame]
                Text("Fruit").bold().position(x: frame.midX, y: frame.midY)
            }
        }
        Chart(apples.prefix(4)) { sale in
            SectorMark(
                angle: .value("Sold", sale.amount), outerRadius: sale.id == 0 ? .ratio(1) : .inset(10), angularInset: 1
            )
            .foregroundStyle(by: .value("Shop", sale.shop))
            .annotation { Text(sale.amount, format: .number).font(.caption).foregroundStyle(.white) }
        }
        Chart(sales) { sale in
            RectangleMark(
                x: .value("Day", sale.day, unit: .day), y: .value("Fruit", sale.fruit), width: .ratio(1),
                height: .ratio(1)
            )
            .foregroundStyle(by: .value("Sold", sale.amount))
        }
        .chartForegroundStyleScale(range: Gradient(colors: [.yellow, .red]))
        .chartYAxis {
            AxisMarks(preset: .aligned) { value in
                if let fruit = value.as(Fruit.self) {
                    AxisValueLabel(fruit.rawValue.uppercased()).font(.caption.bold())
                }
            }
        }
        Chart(apples) { Candle(day: .value("Day", $0.day, unit: .day), low: $0.amount, high: $0.amount + 12) }
            .chartOverlay { proxy in
                if let x = proxy.position(forX: apples[3].day), let amount: Int = proxy.value(atY: 40) {
                    Text("\(amount)").position(x: x, y: 40)
                }
            }
    }

    @ViewBuilder private var scales: some View {
        Chart(sales) { sale in
            switch sale.fruit {
            case .apple: PointMark(x: .value("Number", sale.id), y: .value("Cube", pow(sale.amount, 3))).symbol(Wedge())
            case .pear: PointMark(x: .value("Number", sale.id), y: .value("Square", pow(sale.amount, 2))).symbol(.cross)
            case .plum:
                PointMark(x: .value("Number", sale.id), y: .value("Sold", sale.amount))
                    .symbolSize(by: .value("Sold", sale.amount)).opacity(0.5)
            }
        }
        .chartYScale(type: .log)
        .foregroundStyle(.brown)
        Chart(sales) { sale in
            BarMark(x: .value("Name", "Order \(sale.id)"), y: .value("Sold", sale.amount / 100))
                .foregroundStyle(.blue.gradient).clipShape(Capsule())
        }
        .chartYAxis {
            AxisMarks(values: [0, 0.25, 0.5]) { AxisValueLabel(format: .currency(code: "EUR")) }
            AxisMarks(values: .stride(by: 0.1)) { AxisGridLine().foregroundStyle(.red) }
        }
        Chart(sales) { BarMark(x: .value("Day", $0.day, unit: .day), y: .value("Sold", $0.amount)) }
            .chartScrollableAxes(.horizontal).chartXVisibleDomain(length: 86400 * 3.5)
            .chartScrollPosition(initialX: apples[2].day)
            .environment(\.layoutDirection, .rightToLeft)
        Chart {
            RectangleMark(xStart: .value("From", 1), xEnd: .value("To", 4)).foregroundStyle(.orange)
                .mask { ForEach(apples) { AreaMark(x: .value("Number", $0.id / 3), y: .value("Sold", $0.amount)) } }
            ForEach(0..<7) { index in
                LineMark(x: .value("Number", index), y: .value("Sold", apples[index].amount))
                    .symbol { Image(systemName: "star.fill") }.shadow(radius: 2, y: 2)
            }
            BarMark(x: .value("Bin", 5.0..<6.0), y: .value("Count", 8), width: .inset(2)).offset(y: -2).zIndex(-1)
        }
    }
}
