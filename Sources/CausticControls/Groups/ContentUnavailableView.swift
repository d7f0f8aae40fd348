import CausticViews

/// Says, in the middle of all the room that it is offered, why there is nothing to show.
public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: View {
    private let label: Label
    private let description: Description
    private let actions: Actions

    public init(
        @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
        @ViewBuilder actions: () -> Actions = { EmptyView() }
    ) {
        self.label = label()
        self.description = description()
        self.actions = actions()
    }

    public var body: some View {
        VStack(spacing: 4) {
            label.labelStyle(IconOverTitle()).font(.title2.bold())
            description.font(.subheadline).foregroundStyle(.secondary)
            actions.font(.subheadline).padding(.top, 12)
        }
        .multilineTextAlignment(.center)
        .padding(32)
        .frame(maxWidth: .infinity, maxHeight: .infinity)
    }
}

extension ContentUnavailableView
where Label == CausticViews.Label<Text, Image>, Description == Text?, Actions == EmptyView {
    public static var search: Self { search(titled: "No Results") }

    public init(_ title: LocalizedStringKey, systemImage name: String, description: Text? = nil) {
        self.init(label: { Label(title, systemImage: name) }, description: { description })
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage name: String, description: Text? = nil) {
        self.init(label: { Label(title, systemImage: name) }, description: { description })
    }

    public init(_ title: LocalizedStringKey, image name: String, description: Text? = nil) {
        self.init(label: { Label(title, image: name) }, description: { description })
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image name: String, description: Text? = nil) {
        self.init(label: { Label(title, image: name) }, description: { description })
    }

    public static func search(text: String) -> Self {
        text.isEmpty ? search : search(titled: "No Results for “\(text)”")
    }

    private static func search(titled title: String) -> Self {
        Self(title, systemImage: "magnifyingglass", description: Text("Check the spelling or try a new search."))
    }
}

private struct IconOverTitle: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        VStack(spacing: 16) {
            configuration.icon.font(.system(size: 48)).foregroundStyle(.secondary)
            configuration.title
        }
    }
}
