import CausticViews

/// Shows which of its views is chosen. Each is known by its tag, or by its id in a `ForEach`.
public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
    private let selection: Binding<SelectionValue>
    private let content: Content
    private let label: Label

    public init(
        selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label
    ) {
        self.selection = selection
        self.content = content()
        self.label = label()
    }

    public init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content) {
        self.init(selection: selection, content: content) { label }
    }

    public var body: some View {
        Group(sections: content) { sections in
            let options = sections.flatMap { section in
                let views = section.content.filter { !$0.isDivider }
                return views.map {
                    PickerOption($0, under: $0.id == views.first?.id ? section.header : nil, selection: selection)
                }
            }
            PickerBody(label: AnyView(label), options: options)
        }
    }
}

extension Picker where Label == Text {
    public init(_ title: LocalizedStringKey, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
        self.init(selection: selection, content: content) { Text(title) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
        self.init(selection: selection, content: content) { Text(title) }
    }
}

extension Picker where Label == CausticViews.Label<Text, Image> {
    public init(
        _ title: LocalizedStringKey, systemImage: String, selection: Binding<SelectionValue>,
        @ViewBuilder content: () -> Content
    ) {
        self.init(selection: selection, content: content) { Label(title, systemImage: systemImage) }
    }
}

struct PickerOption: Identifiable {
    let view: Subview
    /// That of the section that it starts, which only a menu shows.
    let header: SubviewsCollection?

    /// Setting it chooses the option.
    let isChosen: Binding<Bool>

    var id: Subview.ID { view.id }

    fileprivate init<Value: Hashable>(_ view: Subview, under header: SubviewsCollection?, selection: Binding<Value>) {
        self.header = header
        let tag = view.containerValues.tag(for: Value.self)
        self.view = view
        isChosen = Binding(
            get: { selection.wrappedValue == tag }, set: { _ in tag.map { selection.wrappedValue = $0 } })
    }

    func choose() { isChosen.wrappedValue = true }
}

/// One of the library's own styles.
public protocol PickerStyle {}

enum PickerKind {
    case automatic, menu, segmented, wheel, inline, navigationLink
}

private protocol BuiltInPickerStyle: PickerStyle {
    var kind: PickerKind { get }
}

public struct DefaultPickerStyle: PickerStyle, BuiltInPickerStyle {
    fileprivate let kind = PickerKind.automatic

    public init() {}
}

public struct MenuPickerStyle: PickerStyle, BuiltInPickerStyle {
    fileprivate let kind = PickerKind.menu

    public init() {}
}

public struct SegmentedPickerStyle: PickerStyle, BuiltInPickerStyle {
    fileprivate let kind = PickerKind.segmented

    public init() {}
}

public struct WheelPickerStyle: PickerStyle, BuiltInPickerStyle {
    fileprivate let kind = PickerKind.wheel

    public init() {}
}

public struct InlinePickerStyle: PickerStyle, BuiltInPickerStyle {
    fileprivate let kind = PickerKind.inline

    public init() {}
}

public struct NavigationLinkPickerStyle: PickerStyle, BuiltInPickerStyle {
    fileprivate let kind = PickerKind.navigationLink

    public init() {}
}

extension PickerStyle where Self == DefaultPickerStyle {
    public static var automatic: Self { Self() }
}

extension PickerStyle where Self == MenuPickerStyle {
    public static var menu: Self { Self() }
}

extension PickerStyle where Self == SegmentedPickerStyle {
    public static var segmented: Self { Self() }
    public static var palette: Self { Self() }
}

extension PickerStyle where Self == WheelPickerStyle {
    public static var wheel: Self { Self() }
}

extension PickerStyle where Self == InlinePickerStyle {
    public static var inline: Self { Self() }
}

extension PickerStyle where Self == NavigationLinkPickerStyle {
    public static var navigationLink: Self { Self() }
}

extension View {
    public func pickerStyle(_ style: some PickerStyle) -> some View {
        setting(\.controls.picker, to: (style as? any BuiltInPickerStyle)?.kind, for: "a PickerStyle")
    }
}
