import Caustic

/// A bar for each value, 1200 by 630. The largest stands out, and negative ones hang below the axis.
struct BarChart: View {
    struct Bar {
        let label: String
        let value: Double
    }

    var title = "Speed of light in five materials"
    var subtitle = "Thousands of kilometres a second"
    var bars = [
        Bar(label: "Air", value: 300), Bar(label: "Ice", value: 229), Bar(label: "Water", value: 225),
        Bar(label: "Glass", value: 197), Bar(label: "Diamond", value: 124),
    ]
    var tint = Color("#4f46e5")

    private var highest: Double { max(0, bars.map(\.value).max() ?? 0) }
    private var lowest: Double { min(0, bars.map(\.value).min() ?? 0) }

    var body: some View {
        VStack(alignment: .leading, spacing: 8) {
            Text(title).font(.system(size: 46, weight: .bold)).tracking(-1).minimumScaleFactor(0.6)
            Text(subtitle).font(.system(size: 26)).foregroundStyle(.secondary)
            GeometryReader { proxy in
                plot(unit: highest > lowest ? proxy.size.height / (highest - lowest) : 0, height: proxy.size.height)
            }
            .padding(.top, 60)
            .padding(.bottom, lowest < 0 ? 40 : 6)
            columns { bar in Text(bar.label).font(.system(size: 24)).foregroundStyle(.secondary) }
        }
        .lineLimit(1)
        .foregroundStyle(Color("#191a23"))
        .padding(56)
        .frame(width: 1200, height: 630)
        .background(.white)
    }

    private func plot(unit: Double, height: Double) -> some View {
        let axis = height + lowest * unit
        return columns { bar in
            RoundedRectangle(cornerRadius: 6).fill(bar.value == highest ? tint : tint.opacity(0.35))
                .frame(height: abs(bar.value) * unit)
                .overlay(alignment: bar.value < 0 ? .bottom : .top) {
                    Text(bar.value, format: .number.precision(.fractionLength(0...1))).font(
                        .system(size: 28, weight: .semibold)
                    )
                    .frame(height: 40).offset(y: bar.value < 0 ? 40 : -40)
                }
                .offset(y: axis - max(bar.value, 0) * unit)
                .frame(height: height, alignment: .top)
        }
        .overlay(alignment: .top) { Rectangle().frame(height: 2).offset(y: axis - 1) }
    }

    private func columns<Column: View>(@ViewBuilder _ column: @escaping (Bar) -> Column) -> some View {
        HStack(spacing: 160 / CGFloat(max(bars.count, 4))) {
            ForEach(bars.indices, id: \.self) { column(bars[$0]).minimumScaleFactor(0.4).frame(maxWidth: .infinity) }
        }
    }
}
