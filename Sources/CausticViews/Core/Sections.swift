/// A group with a header and a footer, which in a lazy grid have lines of their own.
public struct Section<Parent: View, Content: View, Footer: View>: View {
    private let header: Parent
    private let content: Content
    private let footer: Footer

    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent = { EmptyView() },
        @ViewBuilder footer: () -> Footer = { EmptyView() }
    ) {
        self.header = header()
        self.content = content()
        self.footer = footer()
    }

    public init(header: Parent, @ViewBuilder content: () -> Content) where Footer == EmptyView {
        self.init(content: content) { header }
    }

    /// While it is not expanded, it shows only its header.
    public init<Rows: View>(
        isExpanded: Binding<Bool>, @ViewBuilder content: () -> Rows, @ViewBuilder header: () -> Parent
    )
    where Content == Rows?, Footer == EmptyView {
        self.init(content: { if isExpanded.wrappedValue { content() } }, header: header)
    }

    public init<Rows: View>(_ title: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Rows)
    where Parent == Text, Content == Rows?, Footer == EmptyView {
        self.init(isExpanded: isExpanded, content: content) { Text(title) }
    }

    @_disfavoredOverload
    public init<Rows: View>(_ title: some StringProtocol, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Rows)
    where Parent == Text, Content == Rows?, Footer == EmptyView {
        self.init(isExpanded: isExpanded, content: content) { Text(title) }
    }

    public init(footer: Footer, @ViewBuilder content: () -> Content) where Parent == EmptyView {
        self.init(content: content, footer: { footer })
    }

    public init(header: Parent, footer: Footer, @ViewBuilder content: () -> Content) {
        self.init(content: content, header: { header }, footer: { footer })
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

    public var body: some View { SectionParts(header: header, content: content, footer: footer) }
}

/// Which section a view is in.
struct SectionMembership {
    enum Part: Int {
        case header, content, footer
    }

    let section: [AnyHashable]
    let part: Part
    var containerValues = ContainerValues()
}

private struct SectionParts: PrimitiveView {
    let header, content, footer: any View

    func expand(into children: inout [Child], in context: Context) {
        let parts: [(SectionMembership.Part, any View)] = [(.header, header), (.content, content), (.footer, footer)]
        for (part, view) in parts {
            let start = children.count
            context.expand(view, at: .position(part.rawValue), into: &children)
            let membership = SectionMembership(section: context.element.path, part: part)
            for index in start..<children.count { children[index].traits.change { $0.section = membership } }
        }
    }
}

/// One of the sections that a container has been given. Neighbours that are in no section make one without a header.
public struct SectionConfiguration: Identifiable {
    public struct ID: Hashable {
        fileprivate let value: AnyHashable
    }

    public let id: ID
    public let header, content, footer: SubviewsCollection
    public let containerValues: ContainerValues

    /// Takes at least one.
    fileprivate init(_ subviews: ArraySlice<Subview>, after previous: ID?) {
        func collection(of part: SectionMembership.Part) -> SubviewsCollection {
            SubviewsCollection(subviews.filter { ($0.traits.values.section?.part ?? .content) == part }[...])
        }
        let membership = subviews.first?.traits.values.section
        id = ID(value: membership.map { AnyHashable($0.section) } ?? AnyHashable([previous]))
        header = collection(of: .header)
        content = collection(of: .content)
        footer = collection(of: .footer)
        containerValues = membership?.containerValues ?? ContainerValues()
    }
}

public struct SectionCollection: RandomAccessCollection, CollectedData {
    private var sections: [SectionConfiguration] = []
    /// For a `ForEach`, the view whose sections these will be.
    private(set) var source: (any View)?

    public var startIndex: Int { 0 }
    public var endIndex: Int { sections.count }

    fileprivate init(source: any View) { self.source = source }

    init(collecting all: SubviewsCollection) {
        var rest = all.subviews
        while let first = rest.first {
            let section = first.traits.values.section?.section
            let members = rest.prefix { $0.traits.values.section?.section == section }
            sections.append(SectionConfiguration(members, after: sections.last?.id))
            rest.removeFirst(members.count)
        }
    }

    public subscript(index: Int) -> SectionConfiguration { sections[index] }
}

extension Group {
    public init<Base: View, Result: View>(
        sections view: Base, @ViewBuilder transform: @escaping (SectionCollection) -> Result
    ) where Content == GroupElementsOfContent<Base, Result> {
        self.init(subviews: view) { transform(SectionCollection(collecting: $0)) }
    }
}

extension ForEach where Content: View, Data == SectionCollection, ID == SectionConfiguration.ID {
    public init(sections view: some View, @ViewBuilder content: @escaping (SectionConfiguration) -> Content) {
        self.init(SectionCollection(source: view), content: content)
    }
}
