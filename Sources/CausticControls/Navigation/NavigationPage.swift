import CausticViews

/// What a page says about the one after it.
enum Destination {
    case presented(AnyView, dismiss: () -> Void)
    case forValues((AnyHashable) -> AnyView?)
    /// What the next page's back button says.
    case backTitle(Text)
}

/// Where a page is in its stack.
struct Route {
    let path: Binding<[AnyHashable]>
    /// How many of the path's values lead to the page.
    var depth = 0
    /// Those of the pages before it.
    var resolvers: [(AnyHashable) -> AnyView?] = []
    /// Nil for the root.
    var back: BackButton?
}

/// How a link reaches the page that it is on.
struct Navigator {
    let show: (AnyView) -> Void
    let append: (AnyHashable) -> Void
}

/// One page of a stack, and any that cover it.
struct NavigationPage: View {
    /// The destination of the link that was tapped.
    @State private var linked: AnyView?
    private let content: AnyView
    private let route: Route

    init(content: AnyView, route: Route) {
        self.content = content
        self.route = route
    }

    var body: some View {
        CoverLayout {
            BarredScreen(content: content) { NavigationBars(BarContents($0), back: route.back) }
                .environment(\.navigator, navigator)
                .blockingTaps()
                .gathering(Destination.self) { destinations in
                    nextPage(among: destinations).transition(.move(edge: .trailing).animation(.presentation))
                }
        }
    }

    private var navigator: Navigator {
        Navigator(
            show: { linked = $0 },
            append: { route.path.wrappedValue = route.path.wrappedValue.prefix(route.depth) + [$0] })
    }

    private func nextPage(among destinations: [Destination]) -> AnyView? {
        var next = route
        var title: Text?
        var presented: (view: AnyView, dismiss: () -> Void)? = linked.map { ($0, { linked = nil }) }
        for destination in destinations {
            switch destination {
            case .presented(let view, let dismiss): presented = presented ?? (view, dismiss)
            case .forValues(let resolver): next.resolvers.append(resolver)
            case .backTitle(let text): title = text
            }
        }
        if presented == nil, let value = route.path.wrappedValue.dropFirst(route.depth).first {
            next.depth += 1
            presented = (next.resolvers.lazy.compactMap { $0(value) }.first ?? Self.missingDestination, {})
        }
        guard let (view, dismiss) = presented else { return nil }
        let pop = DismissAction {
            dismiss()
            route.path.wrappedValue = Array(route.path.wrappedValue.prefix(route.depth))
        }
        next.back = BackButton(title: title ?? Text("Back"), action: pop)
        return AnyView(NavigationPage(content: view, route: next).environment(\.dismissal, pop))
    }

    /// What iOS shows for a value that has no destination.
    private static var missingDestination: AnyView {
        AnyView(Image(systemName: "exclamationmark.triangle.fill").foregroundStyle(.yellow))
    }
}

extension EnvironmentValues {
    private enum NavigatorKey: EnvironmentKey {
        static var defaultValue: Navigator? { nil }
    }

    var navigator: Navigator? {
        get { self[NavigatorKey.self] }
        set { self[NavigatorKey.self] = newValue }
    }
}
