import CausticDrawing
import Foundation

/// A layout's handle on one of its subviews.
public struct LayoutSubview: Equatable {
    fileprivate let family: LayoutFamily
    fileprivate let index: Int

    var node: Node { family.children[index].node }
    var traits: Traits { family.children[index].traits }

    public var priority: Double { family.children[index].priority }
    public var spacing: ViewSpacing { node.spacing }
    public var containerValues: ContainerValues { traits.containerValues }

    public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value { traits.values[key] }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { node.size(for: proposal) }
    public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions { node.dimensions(for: proposal) }

    /// A subview at a position that is not finite is not drawn.
    public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
        var slot = node.slot(at: position, for: proposal)
        if anchor != .topLeading { slot.frame.origin = position - anchor.in(CGRect(size: slot.frame.size)) }
        assign(slot)
    }

    func assign(_ slot: Slot) {
        if !family.slots.isEmpty { family.slots[index] = slot }
    }

    public static func == (left: Self, right: Self) -> Bool { left.node === right.node }
}

/// A layout's subviews. A slice is counted from 0 again, so that another layout can take it for its own.
public struct LayoutSubviews: RandomAccessCollection, Equatable {
    public typealias SubSequence = LayoutSubviews

    private let family: LayoutFamily
    /// Their places in the family. Nil for all of it.
    private let selection: ArraySlice<Int>?
    /// Place subviews from left to right whatever this is: the result is mirrored.
    public let layoutDirection: LayoutDirection

    public var startIndex: Int { 0 }
    public var endIndex: Int { selection?.count ?? family.children.count }

    /// For the built-in layouts, which have no need of handles.
    var children: [Child] { selection?.map { family.children[$0] } ?? family.children }

    init(_ children: [Child], layoutDirection: LayoutDirection) {
        family = LayoutFamily(children)
        selection = nil
        self.layoutDirection = layoutDirection
    }

    private init(_ whole: LayoutSubviews, selecting selection: ArraySlice<Int>) {
        family = whole.family
        self.selection = selection
        layoutDirection = whole.layoutDirection
    }

    public subscript(index: Int) -> LayoutSubview {
        LayoutSubview(family: family, index: selection.map { $0[$0.startIndex + index] } ?? index)
    }

    public subscript(bounds: Range<Int>) -> LayoutSubviews {
        Self(self, selecting: (selection ?? family.indices).dropFirst(bounds.lowerBound).prefix(bounds.count))
    }

    @_disfavoredOverload
    public subscript(indices: some Sequence<Int>) -> LayoutSubviews {
        Self(self, selecting: indices.map { self[$0].index }[...])
    }

    /// Where `place` puts each of them.
    func collectingSlots(_ place: () -> Void) -> [Slot?] {
        family.slots = Array(repeating: nil, count: family.children.count)
        place()
        return exchange(&family.slots, with: [])
    }

    /// Quicker than `==`, and false for some that are equal.
    func isIdentical(to other: Self) -> Bool { family === other.family && selection == other.selection }

    public static func == (left: Self, right: Self) -> Bool {
        left.layoutDirection == right.layoutDirection && left.elementsEqual(right)
    }
}

private final class LayoutFamily {
    let children: [Child]
    /// Empty but while they are being placed.
    var slots: [Slot?] = []
    private(set) lazy var indices = ArraySlice(children.indices)

    init(_ children: [Child]) { self.children = children }
}

extension Child {
    var priority: Double { traits.priority ?? (node.isSpacer ? -.infinity : 0) }
}
