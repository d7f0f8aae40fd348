import CausticViews
import Foundation

/// Views that cover the whole screen, from back to front.
struct Presentation {
    let layers: AnyView
}

extension View {
    /// Sheets, alerts and menus from inside the view are shown over it.
    package func hostingPresentations() -> some View {
        CoverLayout {
            gathering(Presentation.self) { presentations in
                ForEach(presentations.indices, id: \.self) { presentations[$0].layers }
            }
        }
    }

    /// A layer from which more can be presented has to host that itself.
    func presenting(_ isPresented: Binding<Bool>, @ViewBuilder layers: @escaping () -> some View) -> some View {
        reporting { environment in
            guard isPresented.wrappedValue else { return nil as Presentation? }
            let view = layers()
                .environment(\.closePresentation, DismissAction { isPresented.wrappedValue = false })
                .environment(\.appendToPath, nil)
                .preferringStandardStyle(for: LabelStyleConfiguration.self)
                .preferringStandardStyle(for: PrimitiveButtonStyleConfiguration.self)
                .leavingBars()
                .discarding(Presentation.self)
                .discarding(Destination.self)
                .discarding(TabBarOption.self)
                .discarding(ColorScheme.self)
                .environment(\.self, environment.detached)
            return Presentation(layers: AnyView(view))
        }
    }
}

/// The size of its first view, which any others cover.
struct CoverLayout: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let base = subviews.first?.sizeThatFits(proposal) ?? .zero
        guard subviews.count > 1 else { return base }
        // Where nothing is proposed, a view that has no room for an alert is put on a phone's screen.
        let screen = proposal.replacingUnspecifiedDimensions(by: min(base.width, base.height) < 290 ? .phone : base)
        return CGSize(width: max(base.width, screen.width), height: max(base.height, screen.height))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let center = CGPoint(x: bounds.midX, y: bounds.midY)
        if subviews.count == 1 { return subviews[0].place(at: bounds.origin, proposal: proposal) }
        for view in subviews { view.place(at: center, anchor: .center, proposal: ProposedViewSize(bounds.size)) }
    }
}

extension CGSize {
    /// What a screen takes where nothing is proposed.
    static let phone = CGSize(width: 393, height: 852)
}

extension Binding where Value == Bool {
    /// True while there is an item. False takes it away.
    init<Item>(isSet item: Binding<Item?>) {
        self.init(get: { item.wrappedValue != nil }, set: { if !$0 { item.wrappedValue = nil } })
    }
}
