import CausticViews
import Foundation

/// All that is known of a chart before it has a size. It is a class, so that views compare it at once.
final class ChartModel {
    let marks: [PlacedMark]
    let axes: PerAxis<ChartAxis?>
    let looks: Looks
    /// The values of `position(by:)`.
    let groups: DistinctValues<Datum>
    let settings: ChartSettings
    let coordinates: PerAxis<AxisCoordinates>

    init(of marks: [Mark], in environment: EnvironmentValues) throws {
        var settings = environment.chart
        if marks.isEmpty { settings.axes.y.showEmptyGrid() }
        let calendar = environment.zonedCalendar
        var coordinates = try PerAxis { try AxisCoordinates($0, settings: settings.axes[$0], calendar: calendar) }
        for mark in marks {
            try coordinates.x.register(mark.geometry.x)
            try coordinates.y.register(mark.geometry.y)
        }
        let placed = Self.place(marks, in: coordinates)
        for axis in Axis.allCases where placed.contains(where: { $0.isBarWithoutBand(along: axis) }) {
            settings.axes[axis].leaveRoomAtEnds()
        }
        self.marks = placed
        self.settings = settings
        self.coordinates = coordinates
        axes = try PerAxis { axis in
            let data = Self.extent(of: placed, along: axis, isPositive: settings.axes[axis].type == .log)
            return try ChartAxis(coordinates[axis], data: data, settings: settings.axes[axis])
        }
        looks = Looks(of: marks, settings: settings, environment: environment)
        groups = DistinctValues(marks.lazy.compactMap { $0.attributes.grouping?.value })
    }

    /// For marks that have no say in the scales.
    func place(_ others: [Mark]) -> [PlacedMark] { Self.place(others, in: coordinates) }

    private static func place(_ marks: [Mark], in coordinates: PerAxis<AxisCoordinates>) -> [PlacedMark] {
        var placed = marks.map { PlacedMark($0, in: coordinates) }
        placed.stack()
        return placed
    }

    private static func extent(of marks: [PlacedMark], along axis: Axis, isPositive: Bool) -> Band {
        var extent = Band.missing
        for mark in marks {
            guard let band = mark.spans[axis].extent else { continue }
            if !isPositive || band.lower > 0 { extent.include(band.lower) }
            if !isPositive || band.upper > 0 { extent.include(band.upper) }
        }
        return extent
    }
}

extension PlacedMark {
    fileprivate func isBarWithoutBand(along axis: Axis) -> Bool {
        guard case .bar = mark.geometry.kind, case .band(let band, _) = spans[axis] else { return false }
        return band.length == 0
    }
}

extension AxisSettings {
    /// A bar at an end of an automatic domain would otherwise stick out of the plot.
    fileprivate mutating func leaveRoomAtEnds() {
        if range == nil, domain.values == nil { range = .plotDimension(padding: 8) }
    }

    /// A chart with no marks and no domain still shows where they would be.
    fileprivate mutating func showEmptyGrid() {
        guard domain.values?.isEmpty != false else { return }
        domain = (0...4)._domain
        type = .linear
        marks = AxisMarks { AxisGridLine() }._marks
    }
}
