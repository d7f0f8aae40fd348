import CausticDrawing
import CausticSupport
import CausticViews
import Foundation

/// What the modifiers say of a scale of styles, symbols, sizes or line styles.
struct LookSettings<Look> {
    enum Range {
        case list([Look])
        /// From a share of the domain, between 0 and 1.
        case continuous((Double) -> Look)
        case mapping((Datum) -> Look?)
    }

    var domain = _ScaleDomain.automatic
    var range: Range?
    var type = ScaleType.linear
}

/// Chooses a look for each value.
struct LookScale<Look> {
    let categories: DistinctValues<Datum>
    /// Nil unless numbers or dates are spread over a continuous range.
    let extent: Band?
    private let range: LookSettings<Look>.Range
    private let settings: LookSettings<Look>
    private let holdsDates: Bool

    /// `palette` is the default for categories, and `ramp` for numbers and dates.
    init(
        _ data: [Datum], settings: LookSettings<Look>, palette: LookSettings<Look>.Range,
        ramp: ((Double) -> Look)? = nil, includesZero: Bool = false
    ) {
        let values = (settings.domain.values ?? data).filter { !$0.isMissing }
        let isQuantitative = !values.isEmpty && settings.type != .category && !values.contains(where: \.isCategory)
        self.settings = settings
        holdsDates = isQuantitative && !values[0].isNumber
        range = settings.range ?? (isQuantitative ? ramp.map { .continuous($0) } : nil) ?? palette
        guard isQuantitative, case .continuous = range else {
            categories = DistinctValues(settings.domain.isReversed ? values.reversed() : values)
            extent = nil
            return
        }
        var covered = Band.missing
        for value in values where !settings.type.transform(value.magnitude).isNaN { covered.include(value.magnitude) }
        let startsAtZero = settings.domain.includesZero ?? (includesZero && settings.type != .log)
        if settings.domain.values == nil, startsAtZero { covered.include(0) }
        categories = DistinctValues()
        extent = covered
    }

    func look(for channel: Channel<Look>) -> Look? { channel.constant ?? channel.datum.flatMap(look) }

    /// Nil for a value outside the domain.
    func look(for datum: Datum) -> Look? {
        switch range {
        case .mapping(let look): return look(datum)
        case .list(let looks): return looks.isEmpty ? nil : categories.index(of: datum).map { looks[$0 % looks.count] }
        case .continuous(let look): return share(of: datum).map(look)
        }
    }

    /// The value at a place in the extent.
    func datum(at magnitude: Double) -> Datum {
        holdsDates ? .date(Date(timeIntervalSinceReferenceDate: magnitude)) : .number(magnitude)
    }

    private func share(of datum: Datum) -> Double? {
        guard let extent else {
            return categories.index(of: datum).map { Double($0) / Double(max(categories.count - 1, 1)) }
        }
        guard !datum.isMissing else { return nil }
        let ends = Band(settings.type.transform(extent.lower), settings.type.transform(extent.upper))
        let share = ends.length > 0 ? (settings.type.transform(datum.magnitude) - ends.lower) / ends.length : 1
        return (settings.domain.isReversed ? 1 - share : share).saturated
    }
}

/// The scales of all that is not a position.
struct Looks {
    static let standardSymbolSize = CGSize(width: 8, height: 8)
    static let standardLine = StrokeStyle(lineWidth: 2, lineCap: .round, lineJoin: .round)

    private static let palette: [Color] = [
        .blue, .green, .orange, .purple, .red, .cyan, .yellow, .indigo, .pink, .brown, .mint, .gray,
    ]
    private static let dashes: [[CGFloat]] = [[], [6, 4], [2, 3], [8, 3, 2, 3], [12, 4]]

    let style: LookScale<AnyShapeStyle>
    let symbol: LookScale<MarkAttributes.Symbol>
    let symbolSize: LookScale<CGSize>
    let lineStyle: LookScale<StrokeStyle>
    /// For a mark that has no style.
    let standardStyle: AnyShapeStyle

    init(of marks: [Mark], settings: ChartSettings, environment: EnvironmentValues) {
        let blues = Gradient(colors: [Color.blue.opacity(0.15), .blue])
        style = LookScale(
            marks.compactMap { $0.attributes.style.datum }, settings: settings.style,
            palette: .list(Self.palette.map(AnyShapeStyle.init)), ramp: { AnyShapeStyle(blues.color(at: $0)) })

        // Symbols on lines are hollow.
        let hasLines = marks.contains { if case .line = $0.geometry.kind { true } else { false } }
        let shapes = BasicChartSymbolShape.all.map {
            hasLines ? AnyChartSymbolShape($0.strokeBorder(lineWidth: 2)) : AnyChartSymbolShape($0)
        }
        symbol = LookScale(
            marks.compactMap { $0.attributes.symbol.datum }, settings: settings.symbol,
            palette: .list(shapes.map(MarkAttributes.Symbol.shape)))
        symbolSize = LookScale(
            marks.compactMap { $0.attributes.symbolSize.datum }, settings: settings.symbolSize,
            palette: .continuous { CGSize(ofCircleWithArea: 30 + 170 * $0) },
            ramp: { CGSize(ofCircleWithArea: 300 * $0) }, includesZero: true)
        lineStyle = LookScale(
            marks.compactMap { $0.attributes.lineStyle.datum }, settings: settings.lineStyle,
            palette: .list(Self.dashes.map { StrokeStyle(lineWidth: 2, lineJoin: .round, dash: $0) }))
        standardStyle = environment.hasForegroundStyle ? AnyShapeStyle(.foreground) : AnyShapeStyle(.tint)
    }

    /// A value outside the scale's domain is grey.
    func style(of mark: Mark) -> AnyShapeStyle {
        style.look(for: mark.attributes.style)
            ?? (mark.attributes.style.datum == nil ? standardStyle : AnyShapeStyle(.gray))
    }
}

extension Gradient {
    func color(at location: Double) -> Color {
        guard let index = stops.firstIndex(where: { $0.location > location }) else {
            return stops.last?.color ?? .clear
        }
        guard index > 0 else { return stops[0].color }
        let before = stops[index - 1]
        let after = stops[index]
        return before.color.mix(
            with: after.color, by: (location - before.location) / (after.location - before.location))
    }
}
