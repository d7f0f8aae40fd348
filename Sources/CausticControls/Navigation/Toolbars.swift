import CausticViews

/// A toolbar's items are views.
public typealias ToolbarContent = View
public typealias ToolbarContentBuilder = ViewBuilder

public struct ToolbarItemPlacement: Hashable, Sendable {
    enum Region {
        case leading, principal, titleMenu, trailing, bottom
        /// Over the keyboard.
        case hidden
    }

    public static let automatic = Self(region: .trailing)
    public static let primaryAction = Self(region: .trailing)
    public static let destructiveAction = Self(region: .trailing)
    public static let confirmationAction = Self(region: .trailing, isEmphasized: true)
    public static let topBarTrailing = Self(region: .trailing)
    public static let navigationBarTrailing = Self(region: .trailing)
    public static let secondaryAction = Self(region: .trailing, isInMenu: true)
    public static let cancellationAction = Self(region: .leading)
    public static let navigation = Self(region: .leading)
    public static let topBarLeading = Self(region: .leading)
    public static let navigationBarLeading = Self(region: .leading)
    public static let principal = Self(region: .principal)
    public static let bottomBar = Self(region: .bottom)
    public static let status = Self(region: .bottom)
    public static let keyboard = Self(region: .hidden)

    let region: Region
    fileprivate var isEmphasized = false
    fileprivate var isInMenu = false
}

public struct ToolbarItemGroup<Content: View>: View {
    private let placement: ToolbarItemPlacement
    private let content: Content

    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
        self.placement = placement
        self.content = content()
    }

    public var body: some View {
        Group {
            if placement.isInMenu {
                Menu("More", systemImage: "ellipsis.circle") { content }
            } else if placement.isEmphasized {
                content.fontWeight(.semibold)
            } else {
                content
            }
        }
        .containerValue(\.toolbarRegion, placement.region)
    }
}

public struct ToolbarItem<Content: View>: View {
    private let group: ToolbarItemGroup<HStack<Content>>

    public init(id: String = "", placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
        group = ToolbarItemGroup(placement: placement) { HStack(content: content) }
    }

    public var body: some View { group }
}

/// A menu beside the title.
public struct ToolbarTitleMenu<Content: View>: View {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View {
        Image(systemName: "chevron.down.circle.fill").font(.subheadline).foregroundStyle(Color.tertiaryLabel)
            .opensMenu { content }
            .containerValue(\.toolbarRegion, .titleMenu)
    }
}

extension ContainerValues {
    private enum RegionKey: ContainerValueKey {
        static let defaultValue = ToolbarItemPlacement.Region.trailing
    }

    fileprivate(set) var toolbarRegion: ToolbarItemPlacement.Region {
        get { self[RegionKey.self] }
        set { self[RegionKey.self] = newValue }
    }
}

@nonexhaustive public enum ToolbarPlacement: Hashable, Sendable {
    case automatic, navigationBar, bottomBar, tabBar
}

@nonexhaustive public enum ToolbarTitleDisplayMode: Sendable {
    case automatic, inline, large, inlineLarge
}

@nonexhaustive public enum ToolbarDefaultItemKind: Sendable {
    case sidebarToggle, title
}

@nonexhaustive public enum ToolbarRole: Sendable {
    case automatic, navigationStack, browser, editor
}

public enum NavigationBarItem {
    @nonexhaustive public enum TitleDisplayMode: Sendable {
        case automatic, inline, large
    }
}

@nonexhaustive public enum SearchFieldPlacement: Sendable {
    @nonexhaustive public enum NavigationBarDrawerDisplayMode: Sendable {
        case automatic, always
    }

    case automatic, toolbar, sidebar

    public static let navigationBarDrawer = automatic

    public static func navigationBarDrawer(displayMode: SearchFieldPlacement.NavigationBarDrawerDisplayMode) -> Self {
        .automatic
    }
}
