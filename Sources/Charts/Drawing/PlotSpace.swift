import CausticSupport
import CausticViews
import Foundation

/// A plot of a known size, in which marks have frames.
struct PlotSpace {
    /// Of its band.
    private static let barShare: CGFloat = 0.7
    private static let groupShare: CGFloat = 0.8
    private static let groupedBarShare: CGFloat = 0.9
    /// For a bar that has no band.
    private static let barThickness: CGFloat = 8
    /// What a label takes of the band that it names.
    private static let labelHeight: CGFloat = 17

    let model: ChartModel
    let size: CGSize
    let displayScale: CGFloat
    /// The whole chart's frame. Reading it has the plot drawn again whenever it moves, so it is read only if needed.
    let chartBounds: () -> CGRect?
    private let hasLabelsInBands: Bool

    init(_ model: ChartModel, size: CGSize, displayScale: CGFloat, chartBounds: @escaping () -> CGRect?) {
        self.chartBounds = chartBounds
        self.model = model
        self.size = size
        self.displayScale = displayScale
        hasLabelsInBands =
            model.axes.y.map { $0.hasLabelsInBands && $0.scale.hasRoomForLabels(in: size.height) } ?? false
    }

    /// To the nearest edge of a pixel.
    func snapped(_ position: CGFloat) -> CGFloat { (position * displayScale).rounded() / displayScale }

    /// Where a mark starts and ends, with no thickness. They are not finite if it has no place.
    func ends(of mark: PlacedMark) -> Segment {
        let x = ends(of: mark, along: .horizontal)
        let y = ends(of: mark, along: .vertical)
        let offsets = mark.mark.attributes.offsets
        return Segment(
            start: CGPoint(x: x.start + offsets.xStart, y: y.start + offsets.yStart),
            end: CGPoint(x: x.end + offsets.xEnd, y: y.end + offsets.yEnd))
    }

    /// That of a bar or a rectangle, with its sides at the edges of pixels. Nil if it has no place.
    func frame(of mark: PlacedMark) -> CGRect? {
        let ends = ends(of: mark)
        guard ends.isFinite else { return nil }
        let x = sides(of: mark, along: .horizontal, around: Band(ends.start.x, ends.end.x))
        let y = sides(of: mark, along: .vertical, around: Band(ends.start.y, ends.end.y))
        return CGRect(x: x.lower, y: y.lower, width: x.length, height: y.length)
    }

    private func ends(of mark: PlacedMark, along axis: Axis) -> (start: CGFloat, end: CGFloat) {
        let length = size.length(along: axis)
        switch mark.spans[axis] {
        case .points(let start, let end): return (start ?? 0, end ?? length)
        case .band(let band, _):
            let middle = CGFloat(room(for: mark, in: band, along: axis).middle)
            return (middle, middle)
        case .interval(let start, let end):
            guard let scale = model.axes[axis]?.scale else { return (.nan, .nan) }
            guard mark.mark.geometry.stacking != nil, start == 0 else {
                return (scale.position(of: start, in: length), scale.position(of: end, in: length))
            }
            // Where the domain leaves out zero, a bar starts at its edge, and one that ends short of that has no length.
            let baseline = start.clamped(to: scale.domain.lower...scale.domain.upper)
            let tip = baseline > 0 ? max(end, baseline) : baseline < 0 ? min(end, baseline) : end
            return (scale.position(of: baseline, in: length), scale.position(of: tip, in: length))
        }
    }

    /// The points of the band that are the mark's own.
    private func room(for mark: PlacedMark, in band: Band, along axis: Axis) -> Band {
        guard var room = model.axes[axis]?.scale.positions(of: band, in: size.length(along: axis)) else {
            return .missing
        }
        if axis == .vertical, hasLabelsInBands { room.lower += Self.labelHeight }
        guard let grouping = grouping(of: mark, along: axis), let index = model.groups.index(of: grouping.value) else {
            return room
        }
        let count = CGFloat(model.groups.count)
        let standard = room.length > 0 ? room.length * Self.groupShare : count * Self.barThickness
        let span = grouping.span.length(in: room.length) ?? standard
        let start = room.middle + span * (CGFloat(index) / count - 0.5)
        return Band(start, start + span / count)
    }

    private func grouping(of mark: PlacedMark, along axis: Axis) -> MarkAttributes.Grouping? {
        guard let grouping = mark.mark.attributes.grouping else { return nil }
        return axis == grouping.axis ?? mark.mark.geometry.lengthAxis.crossing ? grouping : nil
    }

    /// A bar whose length is a range covers all of it.
    private func share(ofBandFor mark: PlacedMark, along axis: Axis) -> CGFloat {
        let geometry = mark.mark.geometry
        if case .bar = geometry.kind, axis == geometry.lengthAxis, !model.coordinates[axis].isCategorical { return 1 }
        return grouping(of: mark, along: axis) == nil ? Self.barShare : Self.groupedBarShare
    }

    /// A mark that is thinner than a pixel is left where it is.
    private func sides(of mark: PlacedMark, along axis: Axis, around core: Band) -> Band {
        var sides = core
        if case .band(let band, let dimension) = mark.spans[axis] {
            let room = CGFloat(room(for: mark, in: band, along: axis).length)
            let share = share(ofBandFor: mark, along: axis)
            let thickness = dimension.length(in: room) ?? (room > 0 ? room * share : Self.barThickness)
            sides = Band(core.lower - thickness / 2, core.upper + thickness / 2)
            // Bars with gaps between them should be equally thick, and those without should meet.
            if (room - thickness) * displayScale >= 1, thickness * displayScale >= 1 {
                let start = snapped(sides.lower)
                return Band(start, start + snapped(sides.length))
            }
        }
        return sides.length * displayScale < 1 ? sides : Band(snapped(sides.lower), snapped(sides.upper))
    }
}
