import CausticDrawing
import CausticViews
import Foundation

/// One grid line, tick or label, at its value.
struct AxisItem: Identifiable {
    struct ID: Hashable {
        let axis: Axis
        /// Which of the axis's `AxisMarks` it is from.
        let group: Int
        let datum: Datum
        let part: Int
    }

    let id: ID
    let part: _AxisPart
    /// From its value to the next.
    let interval: Band
    private(set) var coordinate: Double
    let edge: Edge
    private(set) var preset: AxisMarkPreset
    let format: ValueFormat
    private(set) var isCentered: Bool
    let isEvenlySpaced: Bool

    var axis: Axis { id.axis }
    /// A category of the y axis is named inside the plot, above its marks.
    var isInBand: Bool { axis == .vertical && preset == .automatic && id.datum.isCategory }
    var isInside: Bool { isInBand || preset == .inset }

    var stroke: StrokeStyle { part.stroke ?? StrokeStyle(lineWidth: 0.5, dash: axis == .horizontal ? [2, 2] : []) }
    var lineStyle: AnyShapeStyle { part.style ?? AnyShapeStyle(.separator) }

    /// For a label whose band is too low to hold it.
    var movedOutOfBand: AxisItem {
        var item = self
        item.preset = .extended
        item.isCentered = true
        item.coordinate = interval.middle
        return item
    }

    static func items(of group: _AxisMarks, number: Int, at ticks: Ticks, on scale: PositionScale) -> [AxisItem] {
        let coordinates = scale.coordinates
        let axis = coordinates.axis
        let shown = ticks.coordinates.indices.filter { index in
            let coordinate = ticks.coordinates[index]
            return scale.domain.contains(coordinate + (coordinates.isCategorical ? 0.5 : 0))
                && scale.type.transform(coordinate).isFinite
        }
        return shown.enumerated().flatMap { ordinal, index -> [AxisItem] in
            let start = ticks.coordinates[index]
            guard let datum = coordinates.datum(at: start) else { return [] }
            let next = coordinates.isCategorical ? start + 1 : ticks.coordinate(after: index)
            let isInBand = axis == .vertical && group.preset == .automatic && datum.isCategory
            // The end of the last day or month is the start of one that has no data.
            let isPastData = coordinates.unit != nil && !coordinates.isCategorical && start >= scale.domain.upper

            let parts = group.parts(AxisValue(index: ordinal, count: shown.count, datum: datum))
            return parts.enumerated().compactMap { partNumber, part in
                let isLabel = if case .label = part.kind { true } else { false }
                let isCentered = part.isCentered ?? (isLabel && coordinates.isCategorical && !isInBand)
                let coordinate = isCentered ? (start + next) / 2 : start
                guard scale.domain.contains(coordinate), !isPastData || part.isGridLine else { return nil }
                return AxisItem(
                    id: ID(axis: axis, group: number, datum: datum, part: partNumber), part: part,
                    interval: Band(start, next), coordinate: coordinate,
                    edge: group.position.edge(of: axis, isCategorical: coordinates.isCategorical), preset: group.preset,
                    format: ticks.format, isCentered: isCentered, isEvenlySpaced: ticks.isEvenlySpaced)
            }
        }
    }
}

extension _AxisPart {
    var isGridLine: Bool { if case .gridLine = kind { true } else { false } }
}

extension Ticks {
    /// After the last comes another at the same distance.
    fileprivate func coordinate(after index: Int) -> Double {
        guard index + 1 == coordinates.count else { return coordinates[index + 1] }
        return 2 * coordinates[index] - coordinates[max(index - 1, 0)]
    }
}

extension AxisMarkPosition {
    fileprivate func edge(of axis: Axis, isCategorical: Bool) -> Edge {
        guard axis == .vertical else { return self == .top ? .top : .bottom }
        return self == .leading || isCategorical && self != .trailing ? .leading : .trailing
    }
}
