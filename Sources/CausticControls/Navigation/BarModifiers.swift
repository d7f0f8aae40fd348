import CausticViews

/// One thing that a page asks of its navigation bar and its bottom bar.
struct BarOption {
    let apply: (inout BarContents) -> Void
}

/// One thing that a tab asks of the tab bar.
struct TabBarOption {
    let apply: (inout BarLook) -> Void
}

/// How one bar is drawn.
struct BarLook {
    var visibility = Visibility.automatic
    var background: AnyShapeStyle?
    var backgroundVisibility = Visibility.automatic
    var colorScheme: ColorScheme?
}

/// All that a page asks of its bars. Where two views disagree, the inner one wins.
struct BarContents {
    var title: Text?
    var isInline = false
    var hidesTitle = false
    var hidesBackButton = false
    var hidesBackTitle = false
    var items: [AnyView] = []
    var searchField: AnyView?
    var top = BarLook()
    /// Content may go on behind it.
    var bottom = BarLook(backgroundVisibility: .visible)

    init(_ options: [BarOption]) {
        for option in options.reversed() { option.apply(&self) }
        if hidesTitle { title = nil }
    }
}

extension View {
    public func navigationTitle(_ title: Text) -> some View { changingBars { $0.title = title } }
    public func navigationTitle(_ title: LocalizedStringKey) -> some View { navigationTitle(Text(title)) }
    @_disfavoredOverload public func navigationTitle(_ title: some StringProtocol) -> some View {
        navigationTitle(Text(title))
    }
    public func navigationTitle(_ title: Binding<String>) -> some View { navigationTitle(title.wrappedValue) }

    public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
        -> some View
    {
        navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
    }

    public func navigationBarTitle(
        _ title: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    )
        -> some View
    {
        navigationBarTitle(Text(title), displayMode: displayMode)
    }

    @_disfavoredOverload
    public func navigationBarTitle(
        _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    )
        -> some View
    {
        navigationBarTitle(Text(title), displayMode: displayMode)
    }

    public func navigationBarTitleDisplayMode(_ mode: NavigationBarItem.TitleDisplayMode) -> some View {
        changingBars { if mode != .automatic { $0.isInline = mode == .inline } }
    }

    public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View {
        changingBars { if mode != .automatic { $0.isInline = mode == .inline } }
    }

    public func navigationBarHidden(_ hidden: Bool) -> some View {
        toolbar(hidden ? .hidden : .automatic, for: .navigationBar)
    }
    public func navigationBarBackButtonHidden(_ hidden: Bool = true) -> some View {
        changingBars { $0.hidesBackButton = hidden }
    }
    public func toolbarRole(_ role: ToolbarRole) -> some View { changingBars { $0.hidesBackTitle = role == .editor } }

    public func navigationBarItems(leading: some View, trailing: some View) -> some View {
        navigationBarItems(leading: leading).navigationBarItems(trailing: trailing)
    }

    public func navigationBarItems(leading: some View) -> some View {
        toolbar { ToolbarItem(placement: .topBarLeading) { leading } }
    }
    public func navigationBarItems(trailing: some View) -> some View { toolbar { ToolbarItem { trailing } } }
    public func toolbarTitleMenu(@ViewBuilder content: () -> some View) -> some View {
        toolbar { ToolbarTitleMenu(content: content) }
    }

    public func toolbar(@ViewBuilder content: () -> some View) -> some View {
        let items = content()
        return reporting { environment in
            let shown =
                items
                .preferringStyle(BarLabel.init)
                .leavingBars()
                .environment(\.controls.place, .toolbar)
                .transformEnvironment(\.self) { values in
                    // The bar may have a scheme of its own.
                    let bar = exchange(&values, with: environment.detached)
                    values.colorScheme = bar.colorScheme
                    values.controls.isOnDarkBar = bar.controls.isOnDarkBar
                }
            return BarOption { $0.items.insert(AnyView(shown), at: 0) }
        }
    }

    public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        changingLooks(of: bars) { $0.visibility = visibility }
    }

    public func toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        changingLooks(of: bars) { $0.visibility = visibility }
    }

    /// It shows where the background is made visible.
    public func toolbarBackground(_ style: some ShapeStyle, for bars: ToolbarPlacement...) -> some View {
        changingLooks(of: bars) { $0.background = AnyShapeStyle(style) }
    }

    public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        changingLooks(of: bars) { $0.backgroundVisibility = visibility }
    }

    public func toolbarBackgroundVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        changingLooks(of: bars) { $0.backgroundVisibility = visibility }
    }

    public func toolbarColorScheme(_ colorScheme: ColorScheme?, for bars: ToolbarPlacement...) -> some View {
        changingLooks(of: bars) { $0.colorScheme = colorScheme }
    }

    /// Shows a search field under the title, of the page that the view is in, or else of the stack that it is around.
    public func searchable(text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil)
        -> some View
    {
        let field = AnyView(SearchField(text: text, prompt: prompt ?? Text("Search")))
        return changingBars { $0.searchField = field }.environment(\.outerSearchField, field)
    }

    public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
    )
        -> some View
    {
        searchable(text: text, placement: placement, prompt: Text(prompt))
    }

    @_disfavoredOverload
    public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol
    )
        -> some View
    {
        searchable(text: text, placement: placement, prompt: Text(prompt))
    }

    /// The field is drawn at rest, whether or not it is presented.
    public func searchable(
        text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringKey = "Search"
    ) -> some View {
        searchable(text: text, prompt: Text(prompt))
    }

    public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey = "Search",
        @ViewBuilder suggestions: () -> some View
    ) -> some View {
        searchable(text: text, prompt: Text(prompt))
    }

    public func toolbar(id: String, @ViewBuilder content: () -> some View) -> some View { toolbar(content: content) }

    public func toolbar(removing item: ToolbarDefaultItemKind?) -> some View {
        changingBars { if item == .title { $0.hidesTitle = true } }
    }

    /// For a view that is shown apart from the list or the page in which it is written.
    func leavingBars() -> some View { discarding(BarOption.self).environment(\.outerSearchField, nil) }

    private func changingBars(_ change: @escaping (inout BarContents) -> Void) -> some View {
        reporting { _ in BarOption(apply: change) }
    }

    private func changingLooks(of bars: [ToolbarPlacement], _ change: @escaping (inout BarLook) -> Void) -> some View {
        changingBars { contents in
            if bars.isEmpty || bars.contains(.automatic) || bars.contains(.navigationBar) { change(&contents.top) }
            if bars.contains(.bottomBar) { change(&contents.bottom) }
        }
        .reporting { _ in bars.contains(.tabBar) ? TabBarOption(apply: change) : nil }
    }
}

extension EnvironmentValues {
    private enum SearchFieldKey: EnvironmentKey {
        static var defaultValue: AnyView? { nil }
    }

    /// That of a `searchable` around the navigation stack.
    var outerSearchField: AnyView? {
        get { self[SearchFieldKey.self] }
        set { self[SearchFieldKey.self] = newValue }
    }
}
