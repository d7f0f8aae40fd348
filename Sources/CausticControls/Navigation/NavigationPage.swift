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

/// One page of a stack, and any that cover it.
struct NavigationPage: View {
    @State private var isCovered = false
    private let content: AnyView
    private let route: Route

    init(content: AnyView, route: Route) {
        self.content = content
        self.route = route
    }

    var body: some View {
        CoverLayout {
            BarredScreen(content: content) { NavigationBars(BarContents($0), back: route.back) }
                .environment(\.appendToPath) {
                    route.path.wrappedValue = route.path.wrappedValue.prefix(route.depth) + [$0]
                }
                .offscreen(isCovered)
                .blockingTaps()
                .gathering(Destination.self) { destinations in
                    if let page = nextPage(among: destinations) {
                        page.transition(.move(edge: .trailing).animation(.presentation))
                            .onAppear { isCovered = true }
                            .onDisappear { isCovered = false }
                    }
                }
        }
    }

    private func nextPage(among destinations: [Destination]) -> AnyView? {
        var next = route
        var title: Text?
        var presented: (view: AnyView, dismiss: () -> Void)?
        for destination in destinations {
            switch destination {
            case .presented(let view, let dismiss): presented = presented ?? (view, dismiss)
            case .forValues(let resolver): next.resolvers.append(resolver)
            case .backTitle(let text): title = text
            }
        }
        let value = presented == nil ? route.path.wrappedValue.dropFirst(route.depth).first : nil
        if let value {
            next.depth += 1
            presented = (next.resolvers.lazy.compactMap { $0(value) }.first ?? Self.missingDestination, {})
        }
        guard let (view, dismiss) = presented else { return nil }
        let pop = DismissAction {
            dismiss()
            route.path.wrappedValue = Array(route.path.wrappedValue.prefix(route.depth))
        }
        next.back = BackButton(title: title ?? Text("Back"), action: pop)
        return AnyView(NavigationPage(content: view, route: next).environment(\.dismissal, pop).id(value))
    }

    /// What iOS shows for a value that has no destination.
    private static var missingDestination: AnyView {
        AnyView(Image(systemName: "exclamationmark.triangle.fill").foregroundStyle(.yellow))
    }
}

extension EnvironmentValues {
    private enum PathKey: EnvironmentKey {
        static var defaultValue: ((AnyHashable) -> Void)? { nil }
    }

    /// How a link reaches the page that it is on.
    var appendToPath: ((AnyHashable) -> Void)? {
        get { self[PathKey.self] }
        set { self[PathKey.self] = newValue }
    }
}
