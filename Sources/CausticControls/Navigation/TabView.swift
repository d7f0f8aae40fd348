import CausticViews

/// Shows one of its views, with a bar or dots for all of them. Each is known by its tag, or by its id in a `ForEach`.
public struct TabView<SelectionValue: Hashable, Content: View>: View {

    private let selection: Binding<SelectionValue>?
    private let content: Content

    public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
        self.selection = selection
        self.content = content()
    }

    public var body: some View {
        TabScreen(content: AnyView(content)) { tabs in
            let tags = tabs.map { $0.containerValues.tag(for: SelectionValue.self) }
            return Binding {
                selection.flatMap { tags.firstIndex(of: $0.wrappedValue) }
            } set: { index in
                if let index, let tag = tags[index] { selection?.wrappedValue = tag }
            }
        }
    }
}

extension TabView where SelectionValue == Int {
    public init(@ViewBuilder content: () -> Content) { self.init(selection: nil, content: content) }
}

/// A tab's views are views.
public typealias TabContent = View

@nonexhaustive public enum TabRole: Sendable {
    case search
}

/// One of a tab view's views, with its label.
public struct Tab<Content: View, Label: View>: View {
    private let value: AnyHashable?
    private let content: Content
    private let label: Label

    public init(role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        value = nil
        self.content = content()
        self.label = label()
    }

    public init(
        value: some Hashable, role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label
    ) {
        self.value = value
        self.content = content()
        self.label = label()
    }

    public var body: some View {
        let tab = VStack { content }.tabItem { label }
        if let value { tab.tag(value) } else { tab }
    }
}

extension Tab where Label == CausticViews.Label<Text, Image> {
    public init(value: some Hashable, role: TabRole, @ViewBuilder content: () -> Content) {
        self.init("Search", systemImage: "magnifyingglass", value: value, content: content)
    }

    public init(role: TabRole, @ViewBuilder content: () -> Content) {
        self.init("Search", systemImage: "magnifyingglass", content: content)
    }

    public init(
        _ title: LocalizedStringKey, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
    ) {
        self.init(content: content) { Label(title, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
    ) {
        self.init(content: content) { Label(title, systemImage: systemImage) }
    }

    public init(_ title: LocalizedStringKey, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(title, image: image) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content)
    {
        self.init(content: content) { Label(title, image: image) }
    }

    public init(
        _ title: LocalizedStringKey, systemImage: String, value: some Hashable, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.init(value: value, content: content) { Label(title, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, value: some Hashable, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.init(value: value, content: content) { Label(title, systemImage: systemImage) }
    }

    public init(
        _ title: LocalizedStringKey, image: String, value: some Hashable, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.init(value: value, content: content) { Label(title, image: image) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, image: String, value: some Hashable, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.init(value: value, content: content) { Label(title, image: image) }
    }
}

/// On a phone, its tabs stand among the others.
public struct TabSection<Content: View>: View {
    private let content: Content

    public init(_ title: LocalizedStringKey = "", @ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View { content }
}

/// One of the library's own styles.
public protocol TabViewStyle {}

public struct DefaultTabViewStyle: TabViewStyle {
    public init() {}
}

public struct PageTabViewStyle: TabViewStyle {
    @nonexhaustive public enum IndexDisplayMode: Sendable {
        case automatic, always, never
    }

    fileprivate let mode: IndexDisplayMode

    public init(indexDisplayMode: PageTabViewStyle.IndexDisplayMode = .automatic) { mode = indexDisplayMode }
}

extension TabViewStyle where Self == DefaultTabViewStyle {
    public static var automatic: Self { Self() }
    public static var tabBarOnly: Self { Self() }
    public static var sidebarAdaptable: Self { Self() }
}

extension TabViewStyle where Self == PageTabViewStyle {
    public static var page: Self { Self() }

    public static func page(indexDisplayMode: PageTabViewStyle.IndexDisplayMode) -> Self {
        Self(indexDisplayMode: indexDisplayMode)
    }
}

public protocol IndexViewStyle {}

public struct PageIndexViewStyle: IndexViewStyle {
    @nonexhaustive public enum BackgroundDisplayMode: Sendable {
        case automatic, interactive, always, never
    }

    fileprivate let mode: BackgroundDisplayMode

    public init(backgroundDisplayMode: PageIndexViewStyle.BackgroundDisplayMode = .automatic) {
        mode = backgroundDisplayMode
    }
}

extension IndexViewStyle where Self == PageIndexViewStyle {
    public static var page: Self { Self() }

    public static func page(backgroundDisplayMode: PageIndexViewStyle.BackgroundDisplayMode) -> Self {
        Self(backgroundDisplayMode: backgroundDisplayMode)
    }
}

extension View {
    public func tabItem(@ViewBuilder _ label: () -> some View) -> some View {
        let label = AnyView(label())
        return withRowOptions { $0.tabLabel = $0.tabLabel ?? label }
    }

    public func tabViewStyle(_ style: some TabViewStyle) -> some View {
        environment(\.tabs.dots, (style as? PageTabViewStyle)?.mode)
            .refusing("a TabViewStyle of your own", if: !(style is PageTabViewStyle || style is DefaultTabViewStyle))
    }

    public func indexViewStyle(_ style: some IndexViewStyle) -> some View {
        setting(
            \.tabs.hasDotBackground, to: (style as? PageIndexViewStyle).map { $0.mode == .always },
            for: "an IndexViewStyle")
    }
}
