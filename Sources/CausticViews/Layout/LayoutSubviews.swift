import CausticDrawing
import Foundation

/// A layout's handle on one of its subviews.
public struct LayoutSubview: Equatable {
    let node: Node

    public var priority: Double { node.traits.priority ?? (node.traits.isSpacer ? -.infinity : 0) }
    public var spacing: ViewSpacing { node.spacing }

    public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value { node.traits[key] }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { node.size(for: proposal) }
    public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions { node.dimensions(for: proposal) }

    /// A subview at a position that is not finite is not drawn.
    public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
        var slot = node.slot(at: position, for: proposal)
        if anchor != .topLeading { slot.frame.origin = position - anchor.in(CGRect(size: slot.frame.size)) }
        node.assignedSlot = slot
    }

    public static func == (left: Self, right: Self) -> Bool { left.node === right.node }
}

/// A layout's subviews. A slice is counted from 0 again, so that another layout can take it for its own.
public struct LayoutSubviews: RandomAccessCollection, Equatable {
    public typealias SubSequence = LayoutSubviews

    private let subviews: ArraySlice<LayoutSubview>
    /// Place subviews from left to right whatever this is: the result is mirrored.
    public let layoutDirection: LayoutDirection

    public var startIndex: Int { 0 }
    public var endIndex: Int { subviews.count }

    init(_ subviews: ArraySlice<LayoutSubview>, layoutDirection: LayoutDirection) {
        self.subviews = subviews
        self.layoutDirection = layoutDirection
    }

    public subscript(index: Int) -> LayoutSubview { subviews[subviews.startIndex + index] }

    public subscript(bounds: Range<Int>) -> LayoutSubviews {
        Self(subviews.dropFirst(bounds.lowerBound).prefix(bounds.count), layoutDirection: layoutDirection)
    }

    @_disfavoredOverload
    public subscript(indices: some Sequence<Int>) -> LayoutSubviews {
        Self(indices.map { self[$0] }[...], layoutDirection: layoutDirection)
    }
}
