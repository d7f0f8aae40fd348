import CausticSupport
import CausticViews
import Foundation

/// An axis's scale, and all that is drawn along it.
struct ChartAxis {
    let scale: PositionScale
    let items: [AxisItem]
    /// The plot shows only a part of the domain.
    let isScrolled: Bool

    /// Whether labels are above the marks of each category, which then have less room.
    var hasLabelsInBands: Bool {
        items.contains { item in
            if case .label(let label) = item.part.kind { item.isInBand && label.offsetsMarks != false } else { false }
        }
    }

    /// `data` is what the marks cover. Nil for an axis that has no values.
    init?(_ coordinates: AxisCoordinates, data: Band, settings: AxisSettings) throws {
        guard let kind = coordinates.kind else { return nil }
        let groups = settings.visibility == .hidden ? [] : settings.marks ?? AxisMarks()._marks
        let type = kind == .number ? settings.type : .linear
        let given = try Self.ends(of: settings.domain, along: coordinates, type: type)
        var domain = given.map { Band($0.first, $0.last) } ?? Self.domain(around: data, kind: kind, settings: settings)
        if coordinates.isCategorical { domain = Band(0, Double(coordinates.categories.count)) }
        domain = Self.divisible(domain, along: coordinates, type: type)

        let window = Self.window(in: domain, along: coordinates, settings: settings)
        domain = window ?? domain
        let ticks = try groups.map { try $0.values.ticks(covering: domain, along: coordinates, type: type) }
        if given == nil, window == nil {
            for end in ticks.flatMap({ [$0.extent.lower, $0.extent.upper] }) where type.transform(end).isFinite {
                domain.include(end)
            }
        }
        let isReversed = given.map { $0.last < $0.first } ?? settings.domain.isReversed
        let scale = PositionScale(coordinates, domain: domain, isReversed: isReversed, settings: settings)
        self.scale = scale
        isScrolled = window != nil
        items = groups.indices.flatMap { AxisItem.items(of: groups[$0], number: $0, at: ticks[$0], on: scale) }
    }

    /// Nil for a domain that is automatic, or of categories.
    private static func ends(of domain: _ScaleDomain, along coordinates: AxisCoordinates, type: ScaleType) throws
        -> (first: Double, last: Double)?
    {
        guard !coordinates.isCategorical, let first = domain.values?.first?.magnitude,
            let last = domain.values?.last?.magnitude, first.isFinite, last.isFinite
        else { return nil }
        guard type != .log || min(first, last) > 0 else {
            throw CausticError(.failure, "the domain of a logarithmic scale must be above zero")
        }
        return (first, last)
    }

    private static func domain(around data: Band, kind: AxisCoordinates.Kind, settings: AxisSettings) -> Band {
        guard kind == .number else { return data.isFinite ? data : Band(at: 0) }
        guard settings.type != .log else { return data.isFinite ? data : Band(1, 10) }
        var domain = data
        if settings.domain.includesZero != false || !data.isFinite { domain.include(0) }
        return domain
    }

    /// Equal values are given some room on each side.
    private static func divisible(_ domain: Band, along coordinates: AxisCoordinates, type: ScaleType) -> Band {
        guard coordinates.kind != .date else {
            return domain.length > 1e-3 ? domain : Band(domain.lower - 86400, domain.upper + 86400)
        }
        guard type == .log else { return domain.widened(by: 1) }
        return domain.length > domain.upper * 1e-9 ? domain : Band(domain.lower / 2, domain.upper * 2)
    }

    /// What a chart that scrolls shows of its domain. Nil if it shows all.
    private static func window(in domain: Band, along coordinates: AxisCoordinates, settings: AxisSettings) -> Band? {
        guard settings.isScrollable, let length = settings.visibleLength, length < domain.length,
            length > max(abs(domain.lower), abs(domain.upper)) * 1e-12
        else { return nil }
        let wanted = settings.scrollPosition.map { coordinates.band(of: .single($0)).lower } ?? .nan
        let start = wanted.isFinite ? max(min(wanted, domain.upper - length), domain.lower) : domain.lower
        return Band(start, start + length)
    }
}
