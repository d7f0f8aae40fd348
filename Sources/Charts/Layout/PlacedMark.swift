import CausticViews
import Foundation

/// A mark in the coordinates of its axes.
struct PlacedMark {
    enum Span {
        /// The mark is in the middle of the band.
        case band(Band, size: MarkDimension)
        case interval(start: Double, end: Double)
        case points(CGFloat?, CGFloat?)

        var extent: Band? {
            switch self {
            case .band(let band, _): band
            case .interval(let start, let end): Band(start, end)
            case .points: nil
            }
        }
    }

    let mark: Mark
    var spans: PerAxis<Span>
    /// Whether no other bar is stacked on it.
    var endsStack = true

    init(_ mark: Mark, in coordinates: PerAxis<AxisCoordinates>) {
        self.mark = mark
        spans = PerAxis(x: coordinates.x.span(of: mark.geometry.x), y: coordinates.y.span(of: mark.geometry.y))
    }
}

extension AxisCoordinates {
    mutating func register(_ extent: MarkGeometry.Extent) throws {
        switch extent {
        case .value(let value, _): try register(value)
        case .interval(let start, let end):
            try register(start)
            try register(end)
        case .points: break
        }
    }

    fileprivate func span(of extent: MarkGeometry.Extent) -> PlacedMark.Span {
        switch extent {
        case .value(let value, let size): .band(band(of: value), size: size)
        case .interval(let start, let end): .interval(start: band(of: start).middle, end: band(of: end).middle)
        case .points(let start, let end): .points(start, end)
        }
    }
}

/// The bars or the areas that share a position.
private struct Stack {
    struct Key: Hashable {
        let isArea: Bool
        let axis: Axis
        let position: Double
        let group: Datum?
    }

    var positive = 0.0
    var negative = 0.0
    /// The last marks on each side of zero.
    var top: Int?
    var bottom: Int?
}

extension [PlacedMark] {
    /// Turns the length of each bar and area into an interval.
    mutating func stack() {
        var stacks: [Stack.Key: Stack] = [:]
        var members: [(index: Int, key: Stack.Key)] = []
        for index in indices {
            let geometry = self[index].mark.geometry
            guard let method = geometry.stacking, let key = self[index].stackKey,
                let length = self[index].spans[key.axis].extent?.lower, length.isFinite
            else { continue }
            guard method != .unstacked else {
                self[index].spans[key.axis] = .interval(start: 0, end: length)
                continue
            }
            var stack = stacks[key] ?? Stack()
            let start = length < 0 ? stack.negative : stack.positive
            if length != 0, let below = length < 0 ? stack.bottom : stack.top { self[below].endsStack = false }
            if length < 0 {
                stack.negative += length
                stack.bottom = index
            } else if length > 0 {
                stack.positive += length
                stack.top = index
            }
            stacks[key] = stack
            self[index].spans[key.axis] = .interval(start: start, end: start + length)
            if method != .standard { members.append((index, key)) }
        }
        for (index, key) in members {
            guard let stack = stacks[key], case .interval(let start, let end) = self[index].spans[key.axis] else {
                continue
            }
            let total = stack.positive - stack.negative
            let isCentered = self[index].mark.geometry.stacking == .center
            func adjusted(_ value: Double) -> Double {
                isCentered ? value - (stack.positive + stack.negative) / 2 : total > 0 ? value / total * 100 : 0
            }
            self[index].spans[key.axis] = .interval(start: adjusted(start), end: adjusted(end))
        }
    }
}

extension PlacedMark {
    /// Nil for a mark whose length is no number, or that has no position.
    fileprivate var stackKey: Stack.Key? {
        let geometry = mark.geometry
        let axis = geometry.lengthAxis
        let position = spans[axis.crossing].extent?.lower ?? 0
        guard (axis == .horizontal ? geometry.x : geometry.y).isQuantity, position.isFinite else { return nil }
        let isArea = if case .area = geometry.kind { true } else { false }
        return Stack.Key(isArea: isArea, axis: axis, position: position, group: mark.attributes.grouping?.value)
    }
}
