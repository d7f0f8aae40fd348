import CausticSupport
import Foundation

/// Which values an axis marks. An automatic domain of numbers grows to the marks beyond its data, unless
/// `roundLowerBound` or `roundUpperBound` is false. One of dates grows only if they are true.
public struct AxisMarkValues: Sendable {
    fileprivate enum Rule {
        case automatic(minimumStride: Double = 0, count: Int?)
        case numbers(stride: Double)
        case dates(DateStep, Calendar?)
        case listed([Datum])
    }

    public static let automatic = automatic()

    fileprivate let rule: Rule
    fileprivate var roundsLowerBound: Bool?
    fileprivate var roundsUpperBound: Bool?

    public static func automatic(desiredCount: Int? = nil, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil)
        -> Self
    {
        automatic(
            minimumStride: 0, desiredCount: desiredCount, roundLowerBound: roundLowerBound,
            roundUpperBound: roundUpperBound)
    }

    public static func automatic<P: BinaryFloatingPoint>(
        minimumStride: P, desiredCount: Int? = nil, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil
    ) -> Self {
        Self(
            rule: .automatic(minimumStride: Double(minimumStride), count: desiredCount),
            roundsLowerBound: roundLowerBound, roundsUpperBound: roundUpperBound)
    }

    public static func stride<P: BinaryFloatingPoint>(
        by stepSize: P, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil
    ) -> Self {
        Self(
            rule: .numbers(stride: Double(stepSize)), roundsLowerBound: roundLowerBound,
            roundsUpperBound: roundUpperBound)
    }

    public static func stride(
        by component: Calendar.Component, count: Int = 1, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil,
        calendar: Calendar? = nil
    ) -> Self {
        Self(
            rule: .dates(DateStep(component, count), calendar), roundsLowerBound: roundLowerBound,
            roundsUpperBound: roundUpperBound)
    }
}

/// The values of one `AxisMarks`.
struct Ticks {
    /// Those outside the domain tell where the first and the last interval end.
    var coordinates: [Double]
    var format = ValueFormat.plain
    var isEvenlySpaced = true
    /// What an automatic domain has to include for them.
    var extent = Band.missing
}

extension AxisMarkValues {
    private static let standardCount = 5
    /// More categories than this cannot be read.
    private static let mostCategories = 500

    package init(_ values: [some Plottable]) { rule = .listed(values.map(\.datum)) }

    func ticks(covering extent: Band, along axis: AxisCoordinates, type: ScaleType) throws -> Ticks {
        var ticks: Ticks
        switch (rule, axis.kind) {
        case (.listed(let values), _): return try Self.ticks(at: values, along: axis)
        case (_, .category):
            let step = (extent.length / Double(Self.mostCategories)).rounded(.up)
            let coordinates = Swift.stride(from: extent.lower.rounded(.down), to: extent.upper, by: step)
            return Ticks(coordinates: Array(coordinates))
        case (.numbers(let stride), _):
            ticks = Ticks(coordinates: try NumberTicks.multiples(of: stride, covering: extent))
        case (.dates(let step, let calendar), .date):
            let coordinates = try step.ticks(covering: extent, in: calendar ?? axis.calendar)
            ticks = Ticks(coordinates: coordinates, format: ValueFormat(for: step, over: extent))
        case (.dates, _): throw CausticError(.failure, "an axis of numbers cannot stride by a calendar's unit")
        case (.automatic(let least, let count), .date):
            let shortest = max(
                least, (axis.unit ?? (axis.hasFractions ? nil : .day)).map { DateStep($0, 1).seconds } ?? 0)
            let step = DateStep(dividing: extent, count: count ?? Self.standardCount, atLeast: shortest)
            let coordinates = try step.ticks(covering: extent, in: axis.calendar, areRound: true)
            ticks = Ticks(coordinates: coordinates, format: ValueFormat(for: step, over: extent))
        case (.automatic(let least, let count), _):
            let isWhole = !axis.hasFractions && extent.length >= 1
            ticks = Self.roundTicks(
                covering: extent, count: count ?? Self.standardCount, least: max(least, isWhole ? 1 : 0), type: type)
        }
        if roundsLowerBound ?? (axis.kind == .number) { ticks.extent.include(ticks.coordinates.first ?? .nan) }
        if roundsUpperBound ?? (axis.kind == .number) { ticks.extent.include(ticks.coordinates.last ?? .nan) }
        return ticks
    }

    private static func roundTicks(covering extent: Band, count: Int, least: Double, type: ScaleType) -> Ticks {
        if type == .log { return Ticks(coordinates: NumberTicks.powers(covering: extent, count: count)) }
        if type.isSymmetricLog {
            return Ticks(coordinates: NumberTicks.symmetricPowers(covering: extent, count: count))
        }
        let numbers = NumberTicks.round(covering: extent, count: count, minimumStride: least)
        return Ticks(coordinates: numbers, format: ValueFormat(forEvenlySpaced: numbers))
    }

    private static func ticks(at values: [Datum], along axis: AxisCoordinates) throws -> Ticks {
        guard values.count <= ChartLimits.ticks else { throw ChartLimits.tooManyTicks }
        let coordinates = DistinctValues(values.map { axis.band(of: .single($0)).lower }.filter(\.isFinite)).values
        var ticks = Ticks(coordinates: coordinates, isEvenlySpaced: false)
        for coordinate in coordinates { ticks.extent.include(coordinate) }
        if axis.kind == .date, ticks.extent.isFinite {
            let step = DateStep(dividing: ticks.extent.widened(by: 43200), count: coordinates.count - 1, atLeast: 0)
            ticks.format = ValueFormat(for: step, over: ticks.extent)
        }
        return ticks
    }
}
