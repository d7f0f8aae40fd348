import CausticViews

/// Values of any types, for each of which a navigation stack shows a page.
public struct NavigationPath: Equatable {
    fileprivate var elements: [AnyHashable] = []

    public var count: Int { elements.count }
    public var isEmpty: Bool { elements.isEmpty }

    public init() {}
    public init<Element: Hashable>(_ elements: some Sequence<Element>) { self.elements = elements.map { $0 } }

    public mutating func append(_ value: some Hashable) { elements.append(value) }
    public mutating func removeLast(_ count: Int = 1) { elements = elements.dropLast(max(0, count)) }
}

/// A page under a navigation bar, which other pages cover as links are tapped.
public struct NavigationStack<Root: View>: View {
    @State private var ownPath: [AnyHashable] = []
    @State private var ownEditMode = EditMode.inactive
    private let path: Binding<[AnyHashable]>?
    private let root: Root

    public init(@ViewBuilder root: () -> Root) {
        path = nil
        self.root = root()
    }

    public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) {
        self.path = path.elements
        self.root = root()
    }

    public init<Element: Hashable>(path: Binding<[Element]>, @ViewBuilder root: () -> Root) {
        self.path = Binding(
            get: { path.wrappedValue }, set: { path.wrappedValue = $0.compactMap { $0.base as? Element } })
        self.root = root()
    }

    public var body: some View {
        NavigationPage(content: AnyView(root), route: Route(path: path ?? $ownPath))
            .transformEnvironment(\.editMode) { $0 = $0 ?? $ownEditMode }
    }
}

/// A navigation stack for its first view.
public struct NavigationView<Content: View>: View {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View { NavigationStack { Group(subviews: content) { $0.prefix(1) } } }
}

/// Each is drawn as a stack, as on a phone.
public protocol NavigationViewStyle {}

public struct StackNavigationViewStyle: NavigationViewStyle {
    public init() {}
}

extension NavigationViewStyle where Self == StackNavigationViewStyle {
    public static var automatic: Self { Self() }
    public static var stack: Self { Self() }
    public static var columns: Self { Self() }
}

public typealias DefaultNavigationViewStyle = StackNavigationViewStyle
public typealias DoubleColumnNavigationViewStyle = StackNavigationViewStyle

extension View {
    /// It matters only beside another column.
    public func isDetailLink(_ isDetailLink: Bool) -> some View { self }

    public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View { self }

    public func navigationDestination<Element: Hashable>(
        for type: Element.Type, @ViewBuilder destination: @escaping (Element) -> some View
    ) -> some View {
        navigationDestination { ($0.base as? Element).map { AnyView(destination($0)) } }
    }

    public func navigationDestination(isPresented: Binding<Bool>, @ViewBuilder destination: @escaping () -> some View)
        -> some View
    {
        reporting { _ in
            isPresented.wrappedValue
                ? Destination.presented(AnyView(destination())) { isPresented.wrappedValue = false } : nil
        }
    }

    public func navigationDestination<Element: Hashable>(
        item: Binding<Element?>, @ViewBuilder destination: @escaping (Element) -> some View
    ) -> some View {
        navigationDestination(isPresented: Binding(isSet: item)) { item.wrappedValue.map(destination) }
    }

    /// The page is nil for a value of another type.
    package func navigationDestination(resolving page: @escaping (AnyHashable) -> AnyView?) -> some View {
        reporting { _ in Destination.forValues(page) }
    }
}
