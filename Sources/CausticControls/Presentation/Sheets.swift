import CausticDrawing
import CausticViews
import Foundation

extension View {
    public func sheet(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        presenting(isPresented) { Sheet(content: AnyView(content())).dismissible() }

            .onDismissal(of: isPresented, perform: onDismiss)
    }

    public func sheet<Item: Identifiable>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        sheet(isPresented: Binding(isSet: item), onDismiss: onDismiss) {
            item.wrappedValue.map { content($0).id($0.id) }
        }
    }

    public func fullScreenCover(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        presenting(isPresented) {
            VStack(content: content).fillingProposal().sheetBackground().environment(\.controls.isInSheet, false)
                .dismissible().slidingUp()
        }
        .onDismissal(of: isPresented, perform: onDismiss)
    }

    public func fullScreenCover<Item: Identifiable>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        fullScreenCover(isPresented: Binding(isSet: item), onDismiss: onDismiss) {
            item.wrappedValue.map { content($0).id($0.id) }
        }
    }

    /// It is a sheet, as on a phone.
    public func popover(
        isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor = .point(.center), arrowEdge: Edge? = nil,
        @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        sheet(isPresented: isPresented, content: content)
    }

    public func popover<Item: Identifiable>(
        item: Binding<Item?>, attachmentAnchor: PopoverAttachmentAnchor = .point(.center), arrowEdge: Edge? = nil,
        @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        sheet(item: item, content: content)
    }

    private func onDismissal(of isPresented: Binding<Bool>, perform action: (() -> Void)?) -> some View {
        modifier(DismissalWatcher(isPresented: isPresented, action: action))
    }

    /// The views inside close it with `dismiss`, which in a menu or an alert still means the screen around that.
    private func dismissible() -> some View { transformEnvironment(\.self) { $0.dismissal = $0.closePresentation } }

    func slidingUp() -> some View {
        hostingPresentations().transition(.move(edge: .bottom).animation(.presentation))
    }
}

@nonexhaustive public enum PopoverAttachmentAnchor {
    case rect(Anchor<CGRect>.Source)
    case point(UnitPoint)
}

/// Dims what is behind it, and takes its taps.
struct Scrim: View {
    let action: () -> Void

    var body: some View {
        Color.scrim.tapTarget { _ in action() }.blockingTaps().transition(.opacity.animation(.presentation))
    }
}

private struct DismissalWatcher: ViewModifier {
    let isPresented: Binding<Bool>
    let action: (() -> Void)?

    func body(content: Content) -> some View {
        content.onChange(of: isPresented.wrappedValue) { _, isShown in if !isShown { action?() } }
    }
}

private struct Sheet: View {
    /// The gap over a sheet at its tallest.
    private static let margin: CGFloat = 20

    @State private var options = SheetOptions()
    @Environment(\.dismiss) private var dismiss
    let content: AnyView

    init(content: AnyView) { self.content = content }

    var body: some View {
        Scrim { dismiss() }.opacity(options.isModal ? 1 : 0)
        card.slidingUp()
    }

    private var card: some View {
        GeometryReader { screen in
            let radius = options.cornerRadius ?? 10
            VStack { content }
                .fillingProposal()
                .onPreferenceChange(SheetOptions.self) { options = $0 }
                .sheetBackground()
                .environment(\.controls.isInSheet, true)
                .overlay(alignment: .top) {
                    if options.showsGrabber {
                        Capsule().fill(Color.tertiaryLabel).frame(width: 36, height: 5).padding(5)
                    }
                }
                .clipShape(.rect(topLeadingRadius: radius, topTrailingRadius: radius))
                .frame(height: options.height(atMost: screen.size.height - Self.margin))
                .fillingProposal(alignment: .bottom)
        }
    }
}
