import CausticViews
import Foundation

/// One of the library's own styles.
public protocol ListStyle {}

enum ListKind {
    case plain, grouped, insetGrouped, sidebar

    var isGrouped: Bool { self != .plain }
    /// From the list's sides to its rows.
    var margin: CGFloat { self == .insetGrouped || self == .sidebar ? 16 : 0 }
}

private protocol BuiltInListStyle: ListStyle {
    var kind: ListKind { get }
}

public struct PlainListStyle: ListStyle, BuiltInListStyle {
    fileprivate let kind = ListKind.plain

    public init() {}
}

public struct GroupedListStyle: ListStyle, BuiltInListStyle {
    fileprivate let kind = ListKind.grouped

    public init() {}
}

public struct InsetGroupedListStyle: ListStyle, BuiltInListStyle {
    fileprivate let kind = ListKind.insetGrouped

    public init() {}
}

public struct SidebarListStyle: ListStyle, BuiltInListStyle {
    fileprivate let kind = ListKind.sidebar

    public init() {}
}

public typealias DefaultListStyle = InsetGroupedListStyle
public typealias InsetListStyle = PlainListStyle

extension ListStyle where Self == PlainListStyle {
    public static var plain: Self { Self() }
    public static var inset: Self { Self() }
}

extension ListStyle where Self == GroupedListStyle {
    public static var grouped: Self { Self() }
}

extension ListStyle where Self == InsetGroupedListStyle {
    public static var automatic: Self { Self() }
    public static var insetGrouped: Self { Self() }
}

extension ListStyle where Self == SidebarListStyle {
    public static var sidebar: Self { Self() }
}

/// A form is always grouped.
@nonexhaustive public enum FormStyle: Sendable {
    case automatic, grouped
}

public struct ListSectionSpacing: Sendable {
    public static let `default` = Self(points: nil)
    public static let compact = Self(points: 16)

    fileprivate let points: CGFloat?

    public static func custom(_ spacing: CGFloat) -> Self { Self(points: spacing) }
}

/// What the modifiers around a list ask of it.
struct ListSettings: EnvironmentKey, Equatable {
    static let defaultValue = ListSettings()

    var kind = ListKind.insetGrouped
    var background = Visibility.automatic
    var minimumRowHeight: CGFloat = 44
    var rowSpacing: CGFloat?
    var sectionSpacing: CGFloat?
    var headerProminence = Prominence.standard
    var itemTint: Color?
    /// Whether the nearest list has a selection, which a link's value sets.
    var hasSelection = false
    /// True only for views that are deeper than a row's own, since a list reads that one's body before it makes the row.
    var isInsideRow = false
}

extension EnvironmentValues {
    var lists: ListSettings {
        get { self[ListSettings.self] }
        set { self[ListSettings.self] = newValue }
    }

    public var headerProminence: Prominence { lists.headerProminence }

    public var defaultMinListRowHeight: CGFloat {
        get { lists.minimumRowHeight }
        set { lists.minimumRowHeight = newValue }
    }
}

extension View {
    public func listStyle(_ style: some ListStyle) -> some View {
        setting(\.lists.kind, to: (style as? any BuiltInListStyle)?.kind, for: "a ListStyle")
    }

    public func formStyle(_ style: FormStyle) -> some View { self }
    public func scrollContentBackground(_ visibility: Visibility) -> some View {
        environment(\.lists.background, visibility)
    }
    public func listRowSpacing(_ spacing: CGFloat?) -> some View { environment(\.lists.rowSpacing, spacing) }
    public func listItemTint(_ tint: Color?) -> some View { environment(\.lists.itemTint, tint) }
    public func listSectionSpacing(_ spacing: CGFloat) -> some View { listSectionSpacing(.custom(spacing)) }

    public func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View {
        environment(\.lists.sectionSpacing, spacing.points).withRowOptions { $0.sectionSpacing = spacing.points }
    }

    public func headerProminence(_ prominence: Prominence) -> some View {
        environment(\.lists.headerProminence, prominence).withRowOptions { $0.headerProminence = prominence }
    }
}
