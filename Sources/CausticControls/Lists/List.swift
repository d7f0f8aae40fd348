import CausticViews

/// Rows in a scroll view, in sections. It makes only those that can be seen.
public struct List<SelectionValue: Hashable, Content: View>: View {
    private let content: Content
    private let selection: ListSelection?

    /// A tap on a row selects it by its tag, or by its id in a `ForEach`.
    public init(selection: Binding<SelectionValue?>?, @ViewBuilder content: () -> Content) {
        self.content = content()
        self.selection = selection.map { ListSelection($0) }
    }

    public init(selection: Binding<Set<SelectionValue>>, @ViewBuilder content: () -> Content) {
        self.content = content()
        self.selection = ListSelection(selection)
    }

    public var body: some View { ListBody(content: AnyView(content), selection: selection) }
}

extension List where SelectionValue == Never {
    public init(@ViewBuilder content: () -> Content) { self.init(selection: nil, content: content) }

    public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row> {
        self.init { ForEach(data, id: id, content: rowContent) }
    }

    public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, Data.Element.ID, Row>, Data.Element: Identifiable {
        self.init { ForEach(data, content: rowContent) }
    }

    public init<Row: View>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> Row)
    where Content == ForEach<Range<Int>, Int, Row> {
        self.init { ForEach(data, content: rowContent) }
    }

    public init<Data: MutableCollection & RandomAccessCollection, Row: View>(
        _ data: Binding<Data>, @ViewBuilder rowContent: @escaping (Binding<Data.Element>) -> Row
    ) where Content == AnyView, Data.Element: Identifiable {
        self.init { AnyView(ForEach(data, content: rowContent)) }
    }

    /// An element that has children can be opened.
    public init<Element: Identifiable, Row: View>(
        _ data: [Element], children: KeyPath<Element, [Element]?>, @ViewBuilder rowContent: @escaping (Element) -> Row
    ) where Content == OutlineGroup<Element, Row> {
        self.init { OutlineGroup(data, children: children, content: rowContent) }
    }
}

extension List {
    public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<SelectionValue?>,
        @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row> {
        self.init(selection: selection) { ForEach(data, id: id, content: rowContent) }
    }

    public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<Set<SelectionValue>>,
        @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row> {
        self.init(selection: selection) { ForEach(data, id: id, content: rowContent) }
    }

    public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, selection: Binding<SelectionValue?>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, Data.Element.ID, Row>, Data.Element: Identifiable {
        self.init(selection: selection) { ForEach(data, content: rowContent) }
    }

    public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, selection: Binding<Set<SelectionValue>>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, Data.Element.ID, Row>, Data.Element: Identifiable {
        self.init(selection: selection) { ForEach(data, content: rowContent) }
    }
}

/// A grouped list of controls.
public struct Form<Content: View>: View {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View { List { content }.listStyle(.insetGrouped) }
}

/// A tree of elements, in which each that has children is a disclosure group.
public struct OutlineGroup<Element: Identifiable, Row: View>: View {
    private let data: [Element]
    private let children: (Element) -> [Element]?
    private let row: (Element) -> Row

    public init(
        _ data: [Element], children: KeyPath<Element, [Element]?>, @ViewBuilder content: @escaping (Element) -> Row
    ) {
        self.init(data, childrenOf: { $0[keyPath: children] }, content: content)
    }

    package init(_ data: [Element], childrenOf: @escaping (Element) -> [Element]?, content: @escaping (Element) -> Row)
    {
        self.data = data
        children = childrenOf
        row = content
    }

    public var body: some View {
        ForEach(data) { element in
            if let inner = children(element) {
                DisclosureGroup(content: { Self(inner, childrenOf: children, content: row) }, label: { row(element) })
            } else {
                row(element)
            }
        }
    }
}

/// A list's selection, whatever its type.
struct ListSelection {
    /// Nil for a row with no tag of the selection's type.
    let isSelected: (ContainerValues) -> Binding<Bool>?
    /// Nil where several rows can be selected.
    let hasOne: Binding<Bool>?

    fileprivate init<Value: Hashable>(_ one: Binding<Value?>) {
        hasOne = Binding(isSet: one)
        isSelected = { row in
            row.tag(for: Value.self).map { tag in
                Binding(get: { one.wrappedValue == tag }, set: { _ in one.wrappedValue = tag })
            }
        }
    }

    fileprivate init<Value: Hashable>(_ several: Binding<Set<Value>>) {
        hasOne = nil
        isSelected = { row in
            row.tag(for: Value.self).map { tag in
                Binding(
                    get: { several.wrappedValue.contains(tag) },
                    set: { _ in several.wrappedValue.formSymmetricDifference([tag]) })
            }
        }
    }
}
