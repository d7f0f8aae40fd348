import Foundation

/// The parts of sections that stay in sight. At the start of a scroll view they are where they would be anyway.
public struct PinnedScrollableViews: OptionSet, Sendable {
    public static let sectionHeaders = Self(rawValue: 1)
    public static let sectionFooters = Self(rawValue: 2)

    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }
}

/// A row whose views have their ideal widths. In a scroll view, it makes only those that can be seen.
public struct LazyHStack<Content: View>: View, SingleView {
    private let rows: LazyRows

    public init(
        alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
        @ViewBuilder content: () -> Content
    ) {
        rows = LazyRows(.horizontal, content: content()) { rows in
            HStack(alignment: alignment, spacing: spacing) { rows }
                .fixedSize(horizontal: true, vertical: false)
                .frame(maxHeight: .infinity, alignment: Alignment(horizontal: .center, vertical: alignment))
        }
    }

    func node(in context: Context) -> Node { rows.node(in: context) }
}

/// A column whose views have their ideal heights. In a scroll view, it makes only those that can be seen.
public struct LazyVStack<Content: View>: View, SingleView {
    private let rows: LazyRows

    public init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
        @ViewBuilder content: () -> Content
    ) {
        rows = LazyRows(.vertical, content: content()) { rows in
            VStack(alignment: alignment, spacing: spacing) { rows }
                .fixedSize(horizontal: false, vertical: true)
                .frame(maxWidth: .infinity, alignment: Alignment(horizontal: alignment, vertical: .center))
        }
    }

    func node(in context: Context) -> Node { rows.node(in: context) }
}
