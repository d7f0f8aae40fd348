import CausticSupport

/// The unused parts of a block of memory, in order. Neighbours are always joined.
package struct FreeRanges {
    private let size: Int
    private var ranges: [Range<Int>]

    package var isAllFree: Bool { ranges == [0..<size] }

    package init(size: Int) {
        self.size = size
        ranges = [0..<size]
    }

    /// From the first part that is large enough.
    package mutating func take(_ count: Int, alignment: Int) -> Range<Int>? {
        for (index, free) in ranges.enumerated() {
            let start = free.lowerBound.dividedRoundingUp(by: alignment) * alignment
            let end = start + count
            guard end <= free.upperBound else { continue }
            ranges[index...index] = [free.lowerBound..<start, end..<free.upperBound].filter { !$0.isEmpty }[...]
            return start..<end
        }
        return nil
    }

    package mutating func give(_ range: Range<Int>) {
        let first = ranges.firstIndex { $0.upperBound >= range.lowerBound } ?? ranges.endIndex
        let touching = ranges[first...].prefix { $0.lowerBound <= range.upperBound }
        let start = min(range.lowerBound, touching.first?.lowerBound ?? .max)
        let end = max(range.upperBound, touching.last?.upperBound ?? .min)
        ranges[touching.indices] = [start..<end]
    }
}
