import CausticDrawing
import CausticViews
import Foundation

/// A question and its answers.
struct Dialog {
    let title: Text?
    let message: AnyView
    let actions: AnyView

    @ViewBuilder var asAlert: some View {
        Scrim {}
        VStack(spacing: 0) {
            Group(subviews: actions.buttonStyle(DialogButtonStyle(font: .body, height: 44))) { actions in
                VStack(spacing: 3) {
                    title.font(.headline)
                    message.font(.footnote)
                    ForEach(actions.filter { $0.containerValues.answer == nil }) { field in
                        field.font(.footnote).multilineTextAlignment(.leading).padding(6)
                            .background(Surface.raised, in: .rect(cornerRadius: 7)).padding(.top, 10)
                    }
                }
                .padding(.horizontal, 16)
                .padding(.vertical, 19)
                alertButtons(among: actions)
            }
        }
        .frame(width: 270)
        .modifier(DialogPanel())
        .inSystemText()
        .transition(.opacity.combined(with: .scale(scale: 1.15)).animation(.control))
    }

    @ViewBuilder func asActionSheet(dismiss: @escaping () -> Void) -> some View {
        Scrim(action: dismiss)
        VStack(spacing: 8) {
            Group(subviews: actions) { actions in
                VStack(spacing: 0) {
                    Group(subviews: heading) { lines in
                        if !lines.isEmpty { VStack(spacing: 4) { lines }.foregroundStyle(.secondary).padding(14) }
                    }
                    ForEach(actions.filter { $0.containerValues.answer == .other }) {
                        Hairline()
                        $0
                    }
                }
                .modifier(DialogPanel())
                VStack {
                    if let cancel = actions.first(where: { $0.containerValues.answer == .cancel }) {
                        cancel
                    } else {
                        Button("Cancel", role: .cancel) {}
                    }
                }
                .modifier(DialogPanel())
            }
        }
        .buttonStyle(DialogButtonStyle(font: .title3, height: 57))
        .inSystemText()
        .padding(8)

        .fillingProposal(alignment: .bottom)
        .slidingUp()
    }

    @ViewBuilder private var heading: some View {
        title.font(.footnote.weight(.semibold))
        message.font(.footnote)
    }

    /// Two stand side by side, with the one that cancels first. Of more, it comes last.
    @ViewBuilder private func alertButtons(among actions: SubviewsCollection) -> some View {
        let cancels = actions.filter { $0.containerValues.answer == .cancel }
        let others = actions.filter { $0.containerValues.answer == .other }
        if cancels.isEmpty, others.isEmpty {
            Hairline()
            Button("OK", role: .cancel) {}.buttonStyle(DialogButtonStyle(font: .body, height: 44))
        } else if cancels.count + others.count == 2 {
            Hairline()
            HStack(spacing: 0) { ForEach(cancels + others) { $0 } }.overlay { Hairline(axis: .vertical) }
        } else {
            ForEach(others + cancels) {
                Hairline()
                $0
            }
        }
    }
}

extension View {
    /// The system draws a dialog or a menu, whatever is set where it is written.
    func inSystemText() -> some View { lineLimit(nil).textCase(nil).environment(\.isEnabled, true) }
}

private struct DialogPanel: ViewModifier {
    func body(content: Content) -> some View {
        content.fixedSize(horizontal: false, vertical: true)
            .multilineTextAlignment(.center)
            .foregroundStyle(Color.primary)
            .background(.thickMaterial, in: .rect(cornerRadius: 14))
    }
}

private struct DialogButtonStyle: PrimitiveButtonStyle {
    @Environment(\.closePresentation) private var close
    let font: Font
    let height: CGFloat

    init(font: Font, height: CGFloat) {
        self.font = font
        self.height = height
    }

    func makeBody(configuration: Configuration) -> some View {
        configuration.label
            .labelStyle(.titleOnly)
            .font(font.weight(configuration.role == .cancel ? .semibold : .regular))
            .foregroundStyle(configuration.role == .destructive ? AnyShapeStyle(.red) : AnyShapeStyle(.tint))
            .dimmedWhenDisabled()
            .frame(maxWidth: .infinity, minHeight: height)
            .tapTarget { _ in
                configuration.trigger()
                close?()
            }
            .containerValue(\.answer, configuration.role == .cancel ? .cancel : .other)
    }
}

extension ContainerValues {
    fileprivate enum Answer: ContainerValueKey {
        case cancel, other

        static var defaultValue: Answer? { nil }
    }

    /// Nil for what is no button.
    fileprivate var answer: Answer? {
        get { self[Answer.self] }
        set { self[Answer.self] = newValue }
    }
}
