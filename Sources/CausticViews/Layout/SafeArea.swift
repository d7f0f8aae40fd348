import CausticDrawing
import Foundation

public struct SafeAreaRegions: OptionSet, Sendable {
    public static let container = Self(rawValue: 1)
    public static let keyboard = Self(rawValue: 2)
    public static let all: Self = [.container, .keyboard]

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

/// A region, and the part of it that no bar or padding covers, in the coordinates of a display list.
struct SafeArea: Equatable {
    fileprivate var whole: CGRect
    fileprivate var safe: CGRect

    func applying(_ transform: CGAffineTransform) -> SafeArea {
        SafeArea(whole: whole.applying(transform), safe: safe.applying(transform))
    }

    /// The frame, grown to the whole region on those of these edges at which it reaches the end of the safe part.
    func extending(_ frame: CGRect, at edges: Edge.Set) -> CGRect {
        let slack = 1e-3
        var reached: Edge.Set = []
        if frame.minX <= safe.minX + slack { reached.insert(.leading) }
        if frame.minY <= safe.minY + slack { reached.insert(.top) }
        if frame.maxX >= safe.maxX - slack { reached.insert(.trailing) }
        if frame.maxY >= safe.maxY - slack { reached.insert(.bottom) }
        return frame.taking(edges.intersection(reached), from: frame.union(whole))
    }
}

extension CGRect {
    /// Leading is the left.
    fileprivate func taking(_ edges: Edge.Set, from other: CGRect) -> CGRect {
        let left = edges.contains(.leading) ? other.minX : minX
        let top = edges.contains(.top) ? other.minY : minY
        let right = edges.contains(.trailing) ? other.maxX : maxX
        let bottom = edges.contains(.bottom) ? other.maxY : maxY
        return CGRect(x: left, y: top, width: right - left, height: bottom - top)
    }
}

extension Node {
    func safeAreaInsets(at placement: Placement) -> EdgeInsets {
        let frame = placement.frame
        guard frame.isFinite, let outer = placement.spaces.safeArea?.extending(frame, at: .all) else {
            return EdgeInsets()
        }
        let left = frame.minX - outer.minX
        let right = outer.maxX - frame.maxX
        let isMirrored = environment.layoutDirection == .rightToLeft
        return EdgeInsets(
            top: frame.minY - outer.minY, leading: isMirrored ? right : left, bottom: outer.maxY - frame.maxY,
            trailing: isMirrored ? left : right)
    }

    /// With leading as the left.
    fileprivate func physical(_ edges: Edge.Set) -> Edge.Set {
        let isOneSided = edges.contains(.leading) != edges.contains(.trailing)
        return isOneSided && environment.layoutDirection == .rightToLeft
            ? edges.symmetricDifference(.horizontal) : edges
    }
}

private struct IgnoresSafeArea: NodeModifier {
    final class Wrapper: WrapperNode {
        var edges = Edge.Set.all

        override func layOut(at placement: Placement) {
            guard var area = placement.spaces.safeArea, placement.frame.isFinite else {
                return child.place(at: placement)
            }
            let own = placement.frame
            let frame = area.extending(own, at: physical(edges))
            guard frame != own else { return child.place(at: placement) }
            area.safe = area.safe.taking(physical(edges), from: area.whole)
            // A view that cannot grow moves to the edge that has opened, or stays in the middle if both have.
            func share(_ before: CGFloat, _ after: CGFloat) -> CGFloat {
                (before > 0) == (after > 0) ? 0.5 : before > 0 ? 0 : 1
            }
            let anchor = UnitPoint(
                x: share(own.minX - frame.minX, frame.maxX - own.maxX),
                y: share(own.minY - frame.minY, frame.maxY - own.maxY))
            var slot = child.slot(at: .zero, for: ProposedViewSize(frame.size))
            slot.frame.origin = anchor.in(frame) - anchor.in(slot.frame)
            child.place(at: Placement(slot, spaces: placement.spaces.changed { $0.safeArea = area }))
        }
    }

    let edges: Edge.Set

    func makeNode(around child: Node, in context: Context) -> Wrapper { Wrapper(around: child, in: context) }
    func update(_ node: Wrapper, in context: Context) { node.edges = edges }
}

// All of a picture is safe, until padding or a bar says otherwise.
extension View {
    /// Where the view reaches the end of the safe area, it is offered what lies beyond too. The layout around it stays.
    public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
        wrapped(by: IgnoresSafeArea(edges: regions.contains(.container) ? edges : []))
    }

    public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }

    public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        endingSafeArea(at: .all).padding(edges, length).startingSafeArea()
    }

    public func safeAreaPadding(_ length: CGFloat) -> some View { safeAreaPadding(.all, length) }

    public func safeAreaPadding(_ insets: EdgeInsets) -> some View {
        endingSafeArea(at: .all).padding(insets).startingSafeArea()
    }

    public func safeAreaInset(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        VStack(alignment: alignment, spacing: spacing) {
            if edge == .top { content().zIndex(1) }
            endingSafeArea(at: edge == .top ? .top : .bottom)
            if edge == .bottom { content() }
        }
        .startingSafeArea()
    }

    public func safeAreaInset(
        edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        HStack(alignment: alignment, spacing: spacing) {
            if edge == .leading { content().zIndex(1) }
            endingSafeArea(at: edge == .leading ? .leading : .trailing)
            if edge == .trailing { content() }
        }
        .startingSafeArea()
    }

    /// The view, with whatever lies beyond the edges that it reaches, is the whole region for the views inside it.
    package func startingSafeArea() -> some View {
        changingSpaces { spaces, _, placement in
            let frame = placement.frame
            spaces.safeArea = SafeArea(whole: spaces.safeArea?.extending(frame, at: .all) ?? frame, safe: frame)
        }
    }

    /// The safe part ends where the view does.
    package func endingSafeArea(at edges: Edge.Set) -> some View {
        changingSpaces { spaces, node, placement in
            guard let area = spaces.safeArea else { return }
            spaces.safeArea?.safe = area.safe.taking(node.physical(edges), from: placement.frame)
        }
    }
}
