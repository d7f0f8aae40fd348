import CausticViews

/// A button that shows another page of its navigation stack.
public struct NavigationLink<Label: View, Destination: View>: View {
    private enum Target {
        case view(() -> Destination)
        case value(AnyHashable?)
        case bound(isActive: Binding<Bool>, () -> Destination)
    }

    @Environment(\.navigator) private var navigator
    @Environment(\.controls.place) private var place
    @Environment(\.lists.hasSelection) private var listHasSelection
    private let target: Target
    private let label: Label

    public init(@ViewBuilder destination: @escaping () -> Destination, @ViewBuilder label: () -> Label) {
        target = .view(destination)
        self.label = label()
    }

    public init(destination: Destination, @ViewBuilder label: () -> Label) {
        self.init(destination: { destination }, label: label)
    }

    public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {
        target = .bound(isActive: isActive) { destination }
        self.label = label()
    }

    public init<Tag: Hashable>(
        destination: Destination, tag: Tag, selection: Binding<Tag?>, @ViewBuilder label: () -> Label
    ) {
        let isActive = Binding(get: { selection.wrappedValue == tag }, set: { selection.wrappedValue = $0 ? tag : nil })
        self.init(destination: destination, isActive: isActive, label: label)
    }

    public var body: some View {
        switch target {
        case .view(let destination): control { navigator?.show(AnyView(destination())) }
        case .value(let value?) where place == .list && listHasSelection:
            row.tag(value)
        case .value(let value): control { value.map { navigator?.append($0) } }.disabled(value == nil)
        case .bound(let isActive, let destination):
            control { isActive.wrappedValue = true }.navigationDestination(
                isPresented: isActive, destination: destination)
        }
    }

    private var row: some View {
        HStack { label }.frame(maxWidth: .infinity, alignment: .leading).dimmedWhenDisabled().withRowOptions {
            $0.leadsOn = true
        }
    }

    @ViewBuilder private func control(action: @escaping () -> Void) -> some View {
        if place == .list {
            row.tapTarget { _ in action() }.withRowOptions { $0.action = action }
        } else {
            Button(action: action) { label }
        }
    }
}

extension NavigationLink where Destination == Never {
    public init<Element: Hashable>(value: Element?, @ViewBuilder label: () -> Label) {
        target = .value(value.map { $0 })
        self.label = label()
    }
}

extension NavigationLink where Label == Text, Destination == Never {
    public init<Element: Hashable>(_ title: LocalizedStringKey, value: Element?) {
        self.init(value: value) { Text(title) }
    }

    @_disfavoredOverload
    public init<Element: Hashable>(_ title: some StringProtocol, value: Element?) {
        self.init(value: value) { Text(title) }
    }
}

extension NavigationLink where Label == Text {
    public init(_ title: LocalizedStringKey, @ViewBuilder destination: @escaping () -> Destination) {
        self.init(destination: destination) { Text(title) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder destination: @escaping () -> Destination) {
        self.init(destination: destination) { Text(title) }
    }

    public init(_ title: LocalizedStringKey, destination: Destination) {
        self.init(destination: destination) { Text(title) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: Destination) {
        self.init(destination: destination) { Text(title) }
    }

    public init(_ title: LocalizedStringKey, destination: Destination, isActive: Binding<Bool>) {
        self.init(destination: destination, isActive: isActive) { Text(title) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: Destination, isActive: Binding<Bool>) {
        self.init(destination: destination, isActive: isActive) { Text(title) }
    }
}
