import CausticViews
import Foundation

@nonexhaustive public enum NavigationSplitViewVisibility: Hashable, Sendable {
    case automatic, all, doubleColumn, detailOnly
}

@nonexhaustive public enum NavigationSplitViewStyle: Sendable {
    case automatic, balanced
}

/// Columns side by side. In a compact width they are a stack, in which a list's selection shows the next.
public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: View {
    @Environment(\.horizontalSizeClass) private var sizeClass
    private let visibility: Binding<NavigationSplitViewVisibility>
    private let sidebar: Sidebar
    private let content: Content?
    private let detail: Detail

    public init(
        columnVisibility: Binding<NavigationSplitViewVisibility> = .constant(.automatic),
        @ViewBuilder sidebar: () -> Sidebar, @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
    ) {
        visibility = columnVisibility
        self.sidebar = sidebar()
        self.content = Content.self == EmptyView.self ? nil : content()
        self.detail = detail()
    }

    public var body: some View {
        if sizeClass == .regular { columns } else { stack }
    }

    private var stack: some View {
        let last = AnyView(detail.environment(\.nextColumn, nil))
        let second = content.map { AnyView($0.environment(\.nextColumn, last)) }
        return NavigationStack { sidebar.listStyle(.sidebar).environment(\.nextColumn, second ?? last) }
    }

    private var columns: some View {
        let shown = visibility.wrappedValue
        return HStack(spacing: 0) {
            if shown != .detailOnly {
                if content == nil || shown != .doubleColumn { Column(content: AnyView(sidebar.listStyle(.sidebar))) }
                content.map { Column(content: AnyView($0)) }
            }
            NavigationStack { detail }
        }
    }
}

extension NavigationSplitView where Content == EmptyView {
    public init(
        columnVisibility: Binding<NavigationSplitViewVisibility> = .constant(.automatic),
        @ViewBuilder sidebar: () -> Sidebar, @ViewBuilder detail: () -> Detail
    ) {
        self.init(columnVisibility: columnVisibility, sidebar: sidebar, content: EmptyView.init, detail: detail)
    }
}

private struct Column: View {
    @State private var width: CGFloat?
    let content: AnyView

    init(content: AnyView) { self.content = content }

    var body: some View {
        NavigationStack { content }.onPreferenceChange(ColumnWidth.self) { width = $0 }.frame(width: width ?? 320)
        Hairline(axis: .vertical).background(Color.systemBackground)
    }
}

private enum ColumnWidth: PreferenceKey {
    static func reduce(value: inout CGFloat?, nextValue: () -> CGFloat?) { value = value ?? nextValue() }
}

extension View {
    public func navigationSplitViewStyle(_ style: NavigationSplitViewStyle) -> some View { self }
    public func navigationSplitViewColumnWidth(_ width: CGFloat) -> some View {
        preference(key: ColumnWidth.self, value: width)
    }

    public func navigationSplitViewColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil) -> some View {
        navigationSplitViewColumnWidth(ideal)
    }
}

extension EnvironmentValues {
    private enum NextColumnKey: EnvironmentKey {
        static var defaultValue: AnyView? { nil }
    }

    /// In a split view that has become a stack, the page that a selection leads to.
    fileprivate(set) var nextColumn: AnyView? {
        get { self[NextColumnKey.self] }
        set { self[NextColumnKey.self] = newValue }
    }
}
