import CausticSupport
import CausticViews
import Foundation

/// The values from one threshold of some bins up to the next.
public typealias ChartBinRange<Bound: Comparable> = Range<Bound>

/// Adjacent ranges of numbers, as for a histogram. There are 10,000 at most.
public struct NumberBins<Value: Plottable & Comparable & Numeric>: RandomAccessCollection {
    public let thresholds: [Value]

    public var startIndex: Int { 0 }
    public var endIndex: Int { Swift.max(thresholds.count - 1, 0) }

    public init(thresholds: [Value]) { self.thresholds = thresholds.filter { !$0.datum.isMissing }.sorted() }

    public init(size: Value, range: ClosedRange<Value>) {
        let extent = Band(range.lowerBound.datum.magnitude, range.upperBound.datum.magnitude)
        self.init(numbers: (try? NumberTicks.multiples(of: size.datum.magnitude, covering: extent)) ?? [])
    }

    /// Bins of equal size, from one end of the range to the other.
    public init(range: ClosedRange<Value>, count: Int) {
        let extent = Band(range.lowerBound.datum.magnitude, range.upperBound.datum.magnitude)
        let count = count.clamped(to: 1...ChartLimits.ticks)
        self.init(
            numbers: (0..<count).map { extent.lower + extent.length * Double($0) / Double(count) } + [extent.upper])
    }

    public init(range: ClosedRange<Value>, desiredCount: Int = 10, minimumStride: Value = 0) {
        self.init(data: [range.lowerBound, range.upperBound], desiredCount: desiredCount, minimumStride: minimumStride)
    }

    /// Without a count, it follows Sturges's rule.
    public init(data: [Value], desiredCount: Int? = nil, minimumStride: Value = 0) {
        let numbers = data.map(\.datum.magnitude).filter(\.isFinite)
        let count = desiredCount ?? Int(log2(Double(numbers.count + 1)).rounded(.up)) + 1
        let holdsFractions = Value(datum: .number(0.5)) != 0
        let ticks = NumberTicks.round(
            covering: Band(numbers.min() ?? 0, numbers.max() ?? 0).widened(by: 1),
            count: Swift.min(count, ChartLimits.ticks) + 1,
            minimumStride: Swift.max(minimumStride.datum.magnitude, holdsFractions ? 0 : 1))
        self.init(numbers: ticks)
    }

    private init(numbers: [Double]) { self.init(thresholds: numbers.compactMap { Value(datum: .number($0)) }) }

    public subscript(position: Int) -> ChartBinRange<Value> { thresholds[position]..<thresholds[position + 1] }

    /// The last bin includes its upper bound. A value outside all bins gives -1 or their count.
    public func index(for value: Value) -> Int { thresholds.bin(of: value) }
}

/// Adjacent ranges of dates. There are 10,000 at most.
public struct DateBins: RandomAccessCollection {
    public let thresholds: [Date]

    public var startIndex: Int { 0 }
    public var endIndex: Int { Swift.max(thresholds.count - 1, 0) }

    public init(thresholds: [Date]) { self.thresholds = thresholds.filter(\.isPlottable).sorted() }

    /// The default calendar is the Gregorian one, in GMT.
    public init(unit: Calendar.Component, by stride: Int = 1, range: ClosedRange<Date>, calendar: Calendar? = nil) {
        let extent = Band(range.lowerBound.datum.magnitude, range.upperBound.datum.magnitude)
        let step = DateStep(unit, stride)
        let seconds = try? step.ticks(covering: extent, in: calendar ?? EnvironmentValues().zonedCalendar)
        thresholds = (seconds ?? []).map(Date.init(timeIntervalSinceReferenceDate:))
    }

    public subscript(position: Int) -> ChartBinRange<Date> { thresholds[position]..<thresholds[position + 1] }

    /// The last bin includes its upper bound. A date outside all bins gives -1 or their count.
    public func index(for value: Date) -> Int { thresholds.bin(of: value) }
}

extension Array where Element: Comparable {
    fileprivate func bin(of value: Element) -> Int {
        if value == last { return count - 2 }
        var candidates = indices
        while !candidates.isEmpty {
            let middle = candidates.lowerBound + candidates.count / 2
            candidates = self[middle] <= value ? middle + 1..<candidates.upperBound : candidates.lowerBound..<middle
        }
        return candidates.lowerBound - 1
    }
}
