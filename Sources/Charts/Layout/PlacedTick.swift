import CausticSupport
import CausticViews
import Foundation

/// A tick, whose length may depend on the labels.
struct PlacedTick {
    private static let shortLength: CGFloat = 3

    let subview: Int
    let item: AxisItem
    let rule: AxisTick.Length.Rule
    var length: CGFloat = 0

    fileprivate func length(beside label: PlacedLabel?, longest: CGFloat) -> CGFloat {
        let own = label?.reach ?? 0
        let startsLabel = item.axis == .horizontal && label?.anchor.x == 0
        let length: CGFloat =
            switch rule {
            case .automatic: startsLabel ? own : Self.shortLength
            case .onlyBesideLabel: startsLabel ? own : 0
            case .fixed(let length): length
            case .label(let extra): own + extra
            case .longestLabel(let extra): longest + extra
            }
        return length.isFinite ? length.nonNegative : 0
    }

    func frame(beside plot: CGRect, on scales: PerAxis<PositionScale?>) -> CGRect {
        let start = item.point(on: plot, scales: scales)
        return switch item.edge {
        case .top: CGRect(x: start.x, y: start.y - length, width: 0, height: length)
        case .bottom: CGRect(x: start.x, y: start.y, width: 0, height: length)
        case .leading: CGRect(x: start.x - length, y: start.y, width: length, height: 0)
        case .trailing: CGRect(x: start.x, y: start.y, width: length, height: 0)
        }
    }
}

extension [PlacedTick] {
    func measured(against labels: [PlacedLabel]) -> [PlacedTick] {
        let byValue = Dictionary(grouping: labels, by: \.item.id.datum)
        let longest = Dictionary(labels.map { ($0.item.edge, $0.reach) }, uniquingKeysWith: Swift.max)
        return map { tick in
            var tick = tick
            let label = byValue[tick.item.id.datum]?.first { $0.item.edge == tick.item.edge }
            tick.length = tick.length(beside: label, longest: longest[tick.item.edge] ?? 0)
            return tick
        }
    }
}
