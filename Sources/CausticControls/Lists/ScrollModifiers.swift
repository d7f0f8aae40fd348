import CausticViews
import Foundation

@nonexhaustive public enum ContentMarginPlacement: Sendable {
    case automatic, scrollContent, scrollIndicators
}

/// Where a view is beside the visible part of its scroll view.
public enum ScrollTransitionPhase: Hashable, Sendable {
    case topLeading, identity, bottomTrailing

    public var isIdentity: Bool { self == .identity }
    /// -1, 0 or 1.
    public var value: Double { self == .topLeading ? -1 : self == .identity ? 0 : 1 }
}

public struct ScrollTransitionConfiguration: Sendable {
    public struct Threshold: Sendable {
        public static let visible = visible(1)
        public static let hidden = visible(0)
        public static let centered = visible(1)

        fileprivate let share: Double

        public static func visible(_ amount: Double) -> Self { Self(share: amount) }
    }

    public static let animated = animated()
    public static let interactive = interactive()
    public static let identity = Self(share: -.infinity, isGradual: false)

    /// How much of a view has to be seen for it to be in its identity phase.
    private var share: Double
    private let isGradual: Bool

    public static func animated(_ animation: Animation = .default) -> Self { Self(share: 0.5, isGradual: false) }
    public static func interactive(timingCurve: UnitCurve = .easeInOut) -> Self { Self(share: 1, isGradual: true) }

    public func threshold(_ threshold: ScrollTransitionConfiguration.Threshold) -> Self {
        Self(share: threshold.share, isGradual: isGradual)
    }

    public func animation(_ animation: Animation) -> Self { self }

    /// A view that would be between two phases takes the nearer.
    fileprivate func isIdentity(whenVisible amount: Double) -> Bool { amount >= (isGradual ? share / 2 : share) - 1e-9 }
}

extension View {
    public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
        environment(\.scrollSettings.anchor, anchor ?? .zero)
    }
    /// It runs for the first value too.
    public func onScrollVisibilityChange(threshold: Double = 0.5, _ action: @escaping (Bool) -> Void) -> some View {
        onGeometryChange(for: Bool.self, of: { $0.visibleShare(in: .scrollView) >= threshold }, action: action)
    }

    public func scrollClipDisabled(_ disabled: Bool = true) -> some View {
        environment(\.scrollSettings.isClipped, !disabled)
    }

    public func contentMargins(
        _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
    )
        -> some View
    {
        transformEnvironment(\.scrollSettings.margins) { margins in
            guard placement != .scrollIndicators else { return }
            for edge in Edge.allCases where edges.contains(Edge.Set(edge)) { margins[edge] = insets[edge] }
        }
    }

    public func contentMargins(
        _ edges: Edge.Set, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
    )
        -> some View
    {
        contentMargins(length == nil ? [] : edges, EdgeInsets { _ in length ?? 0 }, for: placement)
    }

    public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
        contentMargins(.all, length, for: placement)
    }

    /// Scrolls to the view with the id, at the start and whenever it changes.
    public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
        ScrollViewReader { proxy in
            onChange(of: id.wrappedValue, initial: true) { _, new in
                new.map { proxy.scrollTo($0, anchor: anchor ?? .topLeading) }
            }
        }
    }

    public func scrollTransition(
        _ configuration: ScrollTransitionConfiguration = .interactive, axis: Axis? = nil,
        transition: @escaping (EmptyVisualEffect, ScrollTransitionPhase) -> some View
    ) -> some View {
        scrollTransition(topLeading: configuration, bottomTrailing: configuration, axis: axis, transition: transition)
    }

    public func scrollTransition(
        topLeading: ScrollTransitionConfiguration, bottomTrailing: ScrollTransitionConfiguration, axis: Axis? = nil,
        transition: @escaping (EmptyVisualEffect, ScrollTransitionPhase) -> some View
    ) -> some View {
        visualEffect { view, proxy in
            let space = axis.map(CoordinateSpace.scrollView) ?? .scrollView
            let isBefore = proxy.bounds(of: space).map { $0.minX > 0 || $0.minY > 0 } == true
            let amount = proxy.visibleShare(in: space)
            let isIdentity = (isBefore ? topLeading : bottomTrailing).isIdentity(whenVisible: amount)
            return transition(view, isIdentity ? .identity : isBefore ? .topLeading : .bottomTrailing)
        }
    }
}

extension GeometryProxy {
    /// How much of the view a scroll view shows, of the most that it could.
    fileprivate func visibleShare(in space: CoordinateSpace) -> Double {
        guard let visible = bounds(of: space) else { return 1 }
        let overlap = CGRect(origin: .zero, size: size).intersection(visible)
        let most = min(size.width, visible.width) * min(size.height, visible.height)
        return most > 0 ? overlap.width * overlap.height / most : 1
    }
}
