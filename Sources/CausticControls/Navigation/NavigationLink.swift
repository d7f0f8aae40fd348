import CausticViews

/// A button that shows another page of its navigation stack.
public struct NavigationLink<Label: View, Destination: View>: View {
    private enum Target {
        /// Nil if the link itself keeps whether it is active.
        case view(() -> Destination, isActive: Binding<Bool>?)
        case value(AnyHashable?)
    }

    @State private var isActive = false
    @Environment(\.appendToPath) private var appendToPath
    @Environment(\.controls.place) private var place
    @Environment(\.lists) private var list
    private let target: Target
    private let label: Label

    public init(@ViewBuilder destination: @escaping () -> Destination, @ViewBuilder label: () -> Label) {
        target = .view(destination, isActive: nil)
        self.label = label()
    }

    public init(destination: Destination, @ViewBuilder label: () -> Label) {
        self.init(destination: { destination }, label: label)
    }

    public init(
        isActive: Binding<Bool>, @ViewBuilder destination: @escaping () -> Destination, @ViewBuilder label: () -> Label
    ) {
        target = .view(destination, isActive: isActive)
        self.label = label()
    }

    public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {
        self.init(isActive: isActive, destination: { destination }, label: label)
    }

    public init<Tag: Hashable>(
        tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: @escaping () -> Destination,
        @ViewBuilder label: () -> Label
    ) {
        let isActive = Binding(get: { selection.wrappedValue == tag }, set: { selection.wrappedValue = $0 ? tag : nil })
        self.init(isActive: isActive, destination: destination, label: label)
    }

    public init<Tag: Hashable>(
        destination: Destination, tag: Tag, selection: Binding<Tag?>, @ViewBuilder label: () -> Label
    ) {
        self.init(tag: tag, selection: selection, destination: { destination }, label: label)
    }

    public var body: some View {
        switch target {
        case .view(let destination, let given):
            let isActive = given ?? $isActive
            control { isActive.wrappedValue = true }
                .navigationDestination(isPresented: isActive, destination: destination)
        case .value(let value?) where place == .list && list.hasSelection: row.tag(value)
        case .value(let value): control { value.map { appendToPath?($0) } }.disabled(value == nil)
        }
    }

    /// A list draws the chevron of a link that is a whole row, after any badge.
    private var row: some View {
        HStack {
            HStack { label }.frame(maxWidth: .infinity, alignment: .leading)
            if list.isInsideRow { DisclosureIndicator().foregroundStyle(Color.tertiaryLabel) }
        }
        .dimmedWhenDisabled()
        .withRowOptions { $0.leadsOn = true }
    }

    @ViewBuilder private func control(action: @escaping () -> Void) -> some View {
        if place == .list {
            row.tapTarget { _ in action() }.fillingRow(with: action)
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
    public init<Tag: Hashable>(
        _ title: LocalizedStringKey, destination: Destination, tag: Tag, selection: Binding<Tag?>
    ) {
        self.init(destination: destination, tag: tag, selection: selection) { Text(title) }
    }

    @_disfavoredOverload
    public init<Tag: Hashable>(
        _ title: some StringProtocol, destination: Destination, tag: Tag, selection: Binding<Tag?>
    ) {
        self.init(destination: destination, tag: tag, selection: selection) { Text(title) }
    }

    public init(
        _ title: LocalizedStringKey, isActive: Binding<Bool>, @ViewBuilder destination: @escaping () -> Destination
    ) {
        self.init(isActive: isActive, destination: destination) { Text(title) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, isActive: Binding<Bool>, @ViewBuilder destination: @escaping () -> Destination
    ) {
        self.init(isActive: isActive, destination: destination) { Text(title) }
    }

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
