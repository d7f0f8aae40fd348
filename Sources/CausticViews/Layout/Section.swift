/// A group with a header and a footer, which in a lazy grid have lines of their own.
public struct Section<Parent: View, Content: View, Footer: View>: View {
    private let header: Parent
    private let content: Content
    private let footer: Footer

    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent = { EmptyView() },
        @ViewBuilder footer: () -> Footer = { EmptyView() }
    ) {
        (self.header, self.content, self.footer) = (header(), content(), footer())
    }

    public init(header: Parent, @ViewBuilder content: () -> Content) where Footer == EmptyView {
        self.init(content: content) { header }
    }

    public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content)
    where Parent == Text, Footer == EmptyView {
        self.init(header: Text(title), content: content)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
    where Parent == Text, Footer == EmptyView {
        self.init(header: Text(title), content: content)
    }

    public var body: some View {
        header.layoutValue(key: SpansAllLanes.self, value: true)
        content
        footer.layoutValue(key: SpansAllLanes.self, value: true)
    }
}

enum SpansAllLanes: LayoutValueKey {
    static let defaultValue = false
}
