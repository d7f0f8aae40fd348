import CausticSupport
import Charts
import Foundation

extension NativeLibrary {
    static func chartBins(_ key: String) -> Routine? {
        switch key {
        case "_binThresholds(of:size:range:)":
            { try $0.giveThresholds(of: NumberBins(size: $0[1, CGFloat.self], range: $0[2, PointRange.self].range)) }
        case "_binThresholds(of:count:range:)":
            { try $0.giveThresholds(of: NumberBins(range: $0[2, PointRange.self].range, count: $0[1, Int.self])) }
        case "_binThresholds(of:data:desiredCount:minimumStride:)":
            { call in
                let least: CGFloat = try call[0, RuntimeType.self].integerFormat == nil ? 0 : 1
                let stride = try max(call[3, CGFloat.self], least)
                return try call.giveThresholds(
                    of: NumberBins(
                        data: call[1, [CGFloat].self], desiredCount: call[2, Int?.self], minimumStride: stride))
            }
        case "DateBins.init(unit:by:range:calendar:)":
            { call in
                let interval = try call[2, Interval.self]
                let dates = try [interval.lower, interval.upper].map {
                    try call.runtime.require($0 ?? .nil, as: Date.self)
                }
                return try call.give(
                    DateBins(
                        unit: call[0, Calendar.Component.self], by: call[1, Int.self],
                        range: dates[0]...max(dates[0], dates[1]), calendar: call[3, Calendar?.self]))
            }
        case "DateBins.subscript(_:)":
            { call in
                let bins = try call.receiver(as: DateBins.self)
                let index = try call[0, Int.self]
                guard bins.indices.contains(index) else { throw CausticError.outOfRange(index, bins.indices) }
                let bin = bins[index]
                return .range(Interval(lower: .native(bin.lowerBound), upper: .native(bin.upperBound), isClosed: false))
            }
        default: nil
        }
    }
}

extension Call {
    /// The first argument is their type.
    fileprivate func giveThresholds(of bins: NumberBins<CGFloat>) throws -> Value {
        let type = try self[0, RuntimeType.self]
        return try give(bins.thresholds.compactMap { try ScenePlottable($0.datum).value(as: type, in: runtime) })
    }
}
