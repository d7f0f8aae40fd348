import CausticViews
import Foundation

/// What a row, a section or a tab asks of its container.
struct RowOptions: ContainerValueKey {
    static var defaultValue: Self { Self() }

    var insets: EdgeInsets?
    var background: AnyView?
    var hiddenSeparators: VerticalEdge.Set = []
    var hidesSectionSeparator = false
    var separatorTint: Color?
    var sectionSpacing: CGFloat?
    var headerProminence: Prominence?
    var badge: Text?
    var tabLabel: AnyView?
    var canDelete: Bool?
    var canMove: Bool?
    /// Whether it is a control that is taller than a line of text, and needs less room around it.
    var isCompact = false
    /// Whether it is a link to another page.
    var leadsOn = false

}

extension ContainerValues {
    fileprivate(set) var row: RowOptions {
        get { self[RowOptions.self] }
        set { self[RowOptions.self] = newValue }
    }
}

@nonexhaustive public enum Prominence: Hashable, Sendable {
    case standard, increased
}

// On a section, these hold for each row that does not say otherwise.
extension View {
    public func listRowInsets(_ insets: EdgeInsets?) -> some View { withRowOptions { $0.insets = $0.insets ?? insets } }

    public func listRowBackground<Background: View>(_ view: Background?) -> some View {
        withRowOptions { $0.background = $0.background ?? view.map { AnyView($0) } }
    }

    public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
        withRowOptions { if visibility == .hidden { $0.hiddenSeparators.formUnion(edges) } }
    }

    public func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
        withRowOptions { if edges.contains(.bottom) { $0.separatorTint = $0.separatorTint ?? color } }
    }

    public func listSectionSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
        withRowOptions { if visibility == .hidden, edges.contains(.bottom) { $0.hidesSectionSeparator = true } }
    }

    /// Beside a row, or on a tab.
    public func badge(_ label: Text?) -> some View { withRowOptions { $0.badge = $0.badge ?? label } }
    public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text(count, format: .number)) }
    @_disfavoredOverload public func badge(_ label: String?) -> some View { badge(label.map(Text.init(verbatim:))) }

    /// While the list is edited, its rows show that they can be deleted. The action never runs.
    public func onDelete(perform action: ((IndexSet) -> Void)?) -> some View {
        withRowOptions { $0.canDelete = $0.canDelete ?? (action != nil) }
    }

    /// While the list is edited, its rows show that they can be moved. The action never runs.
    public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some View {
        withRowOptions { $0.canMove = $0.canMove ?? (action != nil) }
    }

    public func deleteDisabled(_ isDisabled: Bool) -> some View {
        withRowOptions { if isDisabled { $0.canDelete = false } }
    }
    public func moveDisabled(_ isDisabled: Bool) -> some View {
        withRowOptions { if isDisabled { $0.canMove = false } }
    }

    func compactInRow() -> some View { withRowOptions { $0.isCompact = true } }

    func withRowOptions(_ change: @escaping (inout RowOptions) -> Void) -> some View {
        transformContainerValues { change(&$0.row) }
    }
}

extension RangeReplaceableCollection where Self: MutableCollection, Index == Int {
    public mutating func remove(atOffsets offsets: IndexSet) {
        self = Self(enumerated().filter { !offsets.contains($0.offset) }.map(\.element))
    }

    public mutating func move(fromOffsets offsets: IndexSet, toOffset destination: Int) {
        let moved = enumerated().filter { offsets.contains($0.offset) }.map(\.element)
        remove(atOffsets: offsets)
        insert(contentsOf: moved, at: startIndex + destination - offsets.count { $0 < destination })
    }
}
