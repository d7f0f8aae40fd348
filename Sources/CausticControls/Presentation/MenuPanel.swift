import CausticDrawing
import CausticViews
import Foundation

extension View {
    /// A tap anywhere on the view shows the items beside it.
    func opensMenu(@ViewBuilder items: () -> some View) -> some View { modifier(MenuOpener(items: AnyView(items()))) }
}

extension EnvironmentValues {
    private enum MenuKey: EnvironmentKey {
        static let defaultValue = false
    }

    fileprivate(set) var isInMenu: Bool {
        get { self[MenuKey.self] }
        set { self[MenuKey.self] = newValue }
    }
}

private struct MenuOpener: ViewModifier {
    /// Where the button is in the picture, while its menu is open.
    @State private var source: CGRect?
    @Environment(\.layoutDirection) private var direction
    let items: AnyView

    init(items: AnyView) { self.items = items }

    func body(content: Content) -> some View {
        content.allowsHitTesting(false)
            .tapTarget { source = $0.globalFrame }
            .presenting(Binding(isSet: $source)) {
                Color.clear.blockingTaps().tapTarget { _ in source = nil }
                BesideLayout(source: source ?? .zero) {
                    MenuPanel(items: items).environment(\.layoutDirection, direction)
                }
                // The source's place is from the left.
                .environment(\.layoutDirection, .leftToRight)
                .transition(.opacity.animation(.control))
            }
    }
}

private struct MenuPanel: View {
    let items: AnyView

    var body: some View {
        ScrollView { VStack(spacing: 0) { rows }.frame(width: 250) }
            .background(Color(light: 0xf6f6_f6ff, dark: 0x2525_27ff))
            .clipShape(.rect(cornerRadius: 13))
            .compositingGroup()
            .shadow(color: .black.opacity(0.2), radius: 24, y: 8)
            .inSystemText()
    }

    private var gap: some View { Color.black.opacity(0.08).frame(height: 8) }

    private var rows: some View {
        Group(sections: styledItems) { sections in
            ForEach(sections) { section in
                if section.id != sections.first?.id { gap }
                section.header.font(.footnote).foregroundStyle(.secondary).modifier(MenuRow(height: 32))
                ForEach(section.content) { item in
                    if item.isDivider {
                        gap
                    } else {
                        if item.id != section.content.first?.id { Hairline() }
                        if item.isText { item.foregroundStyle(.secondary).modifier(MenuRow()) } else { item }
                    }
                }
            }
        }
    }

    private var styledItems: some View {
        items.buttonStyle(MenuButtonStyle()).toggleStyle(MenuToggleStyle()).labelStyle(MenuLabelStyle())
            .pickerStyle(.inline).font(.body).foregroundStyle(Color.primary).environment(\.isInMenu, true)
    }
}

private struct MenuRow: ViewModifier {
    var height: CGFloat = 44

    func body(content: Content) -> some View {
        content.padding(.horizontal, 16).frame(maxWidth: .infinity, minHeight: height, alignment: .leading)
    }
}

private struct MenuButtonStyle: PrimitiveButtonStyle {
    @Environment(\.closePresentation) private var close

    func makeBody(configuration: Configuration) -> some View {
        configuration.label
            .foregroundStyle(configuration.role == .destructive ? Color.red : .primary)
            .dimmedWhenDisabled()
            .modifier(MenuRow())
            .tapTarget { _ in
                close?()
                configuration.trigger()
            }
    }
}

private struct MenuToggleStyle: ToggleStyle {
    func makeBody(configuration: Configuration) -> some View {
        Button {
            configuration.isOn.toggle()
        } label: {
            Image(systemName: "checkmark").font(.footnote.weight(.semibold)).opacity(configuration.isOn ? 1 : 0)
            configuration.label
        }
    }
}

private struct MenuLabelStyle: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        HStack {
            configuration.title
            Spacer()
            configuration.icon
        }
    }
}

/// Puts a panel under its source, or over it where there is no room, and keeps it in the picture.
private struct BesideLayout: Layout {
    private static let margin: CGFloat = 8

    let source: CGRect

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let room = bounds.insetBy(dx: Self.margin, dy: Self.margin)
        for panel in subviews {
            var size = panel.sizeThatFits(.unspecified)
            size.height = min(size.height, room.height)
            let below = source.maxY + Self.margin
            let y = below + size.height <= room.maxY ? below : source.minY - Self.margin - size.height
            let x = min(source.midX - size.width / 2, room.maxX - size.width)
            panel.place(at: CGPoint(x: max(x, room.minX), y: max(y, room.minY)), proposal: ProposedViewSize(size))
        }
    }
}
