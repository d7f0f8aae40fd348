import CausticDrawing
import CausticViews
import Foundation

/// What the modifiers around a tab view ask of it.
struct TabSettings: EnvironmentKey, Equatable {
    static let defaultValue = TabSettings()

    /// Nil for a tab bar.
    var dots: PageTabViewStyle.IndexDisplayMode?
    var hasDotBackground = false
}

extension EnvironmentValues {
    var tabs: TabSettings {
        get { self[TabSettings.self] }
        set { self[TabSettings.self] = newValue }
    }
}

/// A tab view in the style that its environment has.
struct TabScreen: View {
    @Environment(\.tabs) private var settings
    private let content: AnyView
    /// Gives the index of the tab whose tag is selected.
    private let selection: ([Subview]) -> Binding<Int?>
    /// What is shown while no tag is selected.
    @State private var lastIndex = 0

    init(content: AnyView, selection: @escaping ([Subview]) -> Binding<Int?>) {
        self.content = content
        self.selection = selection
    }

    var body: some View {
        ZStack {
            Group(subviews: content.environment(\.tabs, TabSettings())) { all in
                let tabs = Array(all)
                let selected = selection(tabs)
                let index = Binding {
                    selected.wrappedValue ?? min(lastIndex, tabs.count - 1)
                } set: {
                    lastIndex = $0
                    selected.wrappedValue = $0
                }
                EmptyView().onChange(of: selected.wrappedValue, initial: true) { lastIndex = $1 ?? lastIndex }

                let shown = tabs.isEmpty ? nil : tabs[index.wrappedValue]
                if let dots = settings.dots {
                    shown.fillingProposal().clipped().overlay(alignment: .bottom) {
                        if dots == .always || dots == .automatic && tabs.count > 1 { self.dots(tabs.count, at: index) }
                    }
                } else {
                    BarredScreen(content: AnyView(shown)) { TabBar(tabs: tabs, index: index, options: $0) }
                }
            }
        }
    }

    private func dots(_ count: Int, at index: Binding<Int>) -> some View {
        // Of very many, only those around the page fit.
        let first = max(0, min(index.wrappedValue - 8, count - 17))
        return HStack(spacing: 10) {
            ForEach(first..<min(count, first + 17)) { page in
                Circle().fill(.white.opacity(page == index.wrappedValue ? 1 : 0.45)).frame(width: 7.5, height: 7.5)
                    .tapTarget { _ in index.wrappedValue = page }
            }
        }
        .padding(.horizontal, 12)
        .frame(height: 26)
        .background(settings.hasDotBackground ? Color.gray.opacity(0.45) : .clear, in: .capsule)
        .padding(.bottom, 12)
    }
}

private struct TabBar: View {
    /// With more tabs, the last item stands for the rest.
    private static let mostItems = 5

    let tabs: [Subview]
    let index: Binding<Int>
    let options: [TabBarOption]

    var body: some View {
        if look.visibility != .hidden {
            let count = tabs.count > Self.mostItems ? Self.mostItems - 1 : tabs.count
            HStack(spacing: 0) {
                ForEach(0..<count) { position in
                    let tab = tabs[position].containerValues.row
                    item(tab.tabLabel, badge: tab.badge, isSelected: position == index.wrappedValue)
                        .tapTarget { _ in index.wrappedValue = position }
                }
                if count < tabs.count {
                    item(Label("More", systemImage: "ellipsis"), badge: nil, isSelected: index.wrappedValue >= count)
                        .opensMenu { moreItems(from: count) }
                }
            }
            .frame(maxWidth: .infinity)
            .frame(height: 49)
            .drawn(as: look, at: .bottom)
        }
    }

    /// Content may go on behind it, so it is filled unless it is told otherwise.
    private var look: BarLook {
        options.reversed().reduce(into: BarLook(backgroundVisibility: .visible)) { $1.apply(&$0) }
    }

    private func moreItems(from first: Int) -> some View {
        ForEach(first..<tabs.count) { position in
            Button(action: { index.wrappedValue = position }, label: { tabs[position].containerValues.row.tabLabel })
        }
    }

    private func item(_ label: some View, badge: Text?, isSelected: Bool) -> some View {
        VStack(spacing: 1) {
            Group(subviews: label.labelStyle(IconThenTitle()).symbolVariant(.fill)) { parts in
                parts.first { !$0.isText }.font(.system(size: 22, weight: .medium)).frame(height: 28)
                parts.first(where: \.isText).font(.system(size: 10, weight: .medium)).lineLimit(1)
            }
        }
        .foregroundStyle(isSelected ? AnyShapeStyle(.tint) : AnyShapeStyle(.gray))
        .fillingProposal()
        .overlay(alignment: .top) {
            badge?.font(.footnote).foregroundStyle(.white).padding(.horizontal, 5).frame(minWidth: 18, minHeight: 18)
                .background(.red, in: .capsule).alignmentGuide(HorizontalAlignment.center) { _ in -6 }.padding(.top, 2)
        }
    }
}

private struct IconThenTitle: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        configuration.icon
        configuration.title
    }
}
