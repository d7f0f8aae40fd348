import CausticDrawing
import CausticViews
import Foundation

/// A page's navigation bar and its bottom bar. Each is there only if it has something to show.
struct NavigationBars: View {
    private static let height: CGFloat = 44

    @Environment(\.outerSearchField) private var outerSearchField
    private let contents: BarContents
    private let back: BackButton?

    init(_ contents: BarContents, back: BackButton?) {
        self.contents = contents
        self.back = contents.hidesBackButton ? nil : back
    }

    var body: some View {
        Group(subviews: ForEach(contents.items.indices, id: \.self) { contents.items[$0] }) { all in
            let items = Dictionary(grouping: all, by: \.containerValues.toolbarRegion)
            let hasItems = items.keys.contains { $0 != .bottom && $0 != .hidden }
            if contents.top.visibility != .hidden,
                hasItems || contents.title != nil || back != nil || searchField != nil
            {
                top(with: items).drawn(as: contents.top, at: .top)
            }
            if contents.bottom.visibility != .hidden, items[.bottom] != nil {
                row(of: items[.bottom]).frame(maxWidth: .infinity, minHeight: 49).padding(.horizontal, 16)
                    .drawn(as: contents.bottom, at: .bottom)
            }
        }
        EmptyView().reporting { _ in contents.title.map(Destination.backTitle) }
    }

    private var searchField: AnyView? { contents.searchField ?? (back == nil ? outerSearchField : nil) }

    private func top(with items: [ToolbarItemPlacement.Region: [Subview]]) -> some View {
        VStack(alignment: .leading, spacing: 0) {
            TitleRowLayout {
                HStack(spacing: 16) {
                    back?.showingTitle(!contents.hidesBackTitle)
                    row(of: items[.leading])
                }
                HStack(spacing: 4) {
                    if items[.principal] != nil {
                        row(of: items[.principal])
                    } else if contents.isInline {
                        contents.title.font(.headline).foregroundStyle(Color.primary)
                        row(of: items[.titleMenu])
                    }
                }
                row(of: items[.trailing])
            }
            .frame(height: Self.height)
            if !contents.isInline {
                contents.title.font(.largeTitle.bold()).foregroundStyle(Color.primary).frame(
                    minHeight: 52, alignment: .top)
            }
            searchField.padding(.bottom, 14)
        }
        .lineLimit(1)
        .padding(.horizontal, 16)
    }

    private func row(of items: [Subview]?) -> some View { HStack(spacing: 20) { ForEach(items ?? []) { $0 } } }
}

extension View {
    /// A bar is clear unless its background is made visible.
    func drawn(as look: BarLook, at edge: VerticalEdge) -> some View {
        let isFilled = look.backgroundVisibility == .visible
        return background(isFilled ? look.background ?? AnyShapeStyle(.bar) : AnyShapeStyle(.clear))
            .overlay(alignment: edge == .top ? .bottom : .top) { if isFilled { Hairline() } }
            .transformEnvironment(\.colorScheme) { if isFilled { $0 = look.colorScheme ?? $0 } }
            .environment(\.controls.isOnDarkBar, isFilled && look.colorScheme == .dark)
            .bar(at: edge)
    }
}

struct BackButton {
    let title: Text
    let action: DismissAction

    fileprivate func showingTitle(_ isShown: Bool) -> some View {
        HStack(spacing: 5) {
            Image(systemName: "chevron.backward").font(.title2.weight(.medium))
            if isShown { title.font(.body) }
        }
        .foregroundStyle(ButtonTint())
        .padding(.leading, -8)
        .tapTarget { _ in action() }
        .accessibilityLabel("Back")
    }
}

/// In a bar, a label is its icon.
struct BarLabel: View {
    let configuration: LabelStyleConfiguration

    var body: some View { configuration.icon.imageScale(.large).named(by: configuration.title) }
}

struct SearchField: View {
    let text: Binding<String>
    let prompt: Text

    var body: some View {
        HStack(spacing: 5) {
            Image(systemName: "magnifyingglass").foregroundStyle(Color.secondary)
            TextField("", text: text, prompt: prompt.foregroundStyle(Color.secondary)).textFieldStyle(.plain)
        }
        .font(.body)
        .padding(.horizontal, 7)
        .frame(height: 36)
        .background(Color.tertiaryFill, in: .rect(cornerRadius: 10))
    }
}

/// Three views: one at each end, and one that is as near the middle as they allow.
private struct TitleRowLayout: Layout {
    private static let gap: CGFloat = 8

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        func fit(_ view: LayoutSubview, in room: CGFloat) -> ProposedViewSize {
            ProposedViewSize(width: min(view.sizeThatFits(.unspecified).width, max(0, room)), height: bounds.height)
        }
        let trailing = fit(subviews[2], in: bounds.width)
        let right = bounds.maxX - (trailing.width ?? 0) - Self.gap
        let leading = fit(subviews[0], in: right - bounds.minX)
        let left = bounds.minX + (leading.width ?? 0) + Self.gap
        let title = fit(subviews[1], in: right - left)
        let half = (title.width ?? 0) / 2
        subviews[0].place(at: CGPoint(x: bounds.minX, y: bounds.midY), anchor: .leading, proposal: leading)
        subviews[2].place(at: CGPoint(x: bounds.maxX, y: bounds.midY), anchor: .trailing, proposal: trailing)
        let middle = min(max(bounds.midX, left + half), right - half)
        subviews[1].place(at: CGPoint(x: middle, y: bounds.midY), anchor: .center, proposal: title)
    }
}
