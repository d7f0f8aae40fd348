import Caustic

@Observable
private final class Basket {
    var counts = [2, 5]
}

private final class Theme: ObservableObject {
    @Published var tint = Color.orange
}

private struct Chip: Identifiable {
    let id: Int
    var width: CGFloat
}

private enum GapKey: EnvironmentKey {
    static let defaultValue: CGFloat = 1
}

extension EnvironmentValues {
    fileprivate var gap: CGFloat {
        get { self[GapKey.self] }
        set { self[GapKey.self] = newValue }
    }
}

private enum WidestKey: PreferenceKey {
    static let defaultValue: CGFloat = 0

    static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value = max(value, nextValue()) }
}

private struct Stripe: ShapeStyle {
    func resolve(in environment: EnvironmentValues) -> some ShapeStyle { environment.gap > 1 ? Color.green : .blue }
}

private struct Drop: Transition {
    func body(content: Content, phase: TransitionPhase) -> some View { content.offset(y: phase.value * 20) }
}

private struct Bars: View {
    @Environment(Basket.self) private var basket
    @EnvironmentObject private var theme: Theme
    @Environment(\.gap) private var gap

    var body: some View {
        HStack(spacing: gap) {
            ForEach(basket.counts.indices, id: \.self) { index in
                theme.tint.frame(width: CGFloat(basket.counts[index]) * 4, height: 8)
                    .preference(key: WidestKey.self, value: CGFloat(basket.counts[index]))
            }
        }
    }
}

private struct ChipView: View {
    @Binding var width: CGFloat

    var body: some View { Capsule().fill(Stripe()).frame(width: width, height: 8).onTime(0.5) { width += 6 } }
}

struct Models: View {
    @State private var basket = Basket()
    @StateObject private var theme = Theme()
    @State private var chips = [Chip(id: 1, width: 10), Chip(id: 2, width: 20)]
    @State private var widest: CGFloat = 0

    var body: some View {
        VStack {
            Bars().environment(\.gap, 5).onPreferenceChange(WidestKey.self) { widest = $0 }
            HStack { ForEach($chips) { $chip in ChipView(width: $chip.width) } }.environment(\.gap, widest - 4)
            if basket.counts.count > 2 { Circle().frame(width: 10, height: 10).transition(Drop()) }
        }
        .frame(width: 120, height: 60)
        .environment(basket)
        .environmentObject(theme)
        .onTime(0.6) { theme.tint = .purple }
        .onTime(1) { withAnimation(.linear(duration: 1)) { basket.counts.append(9) } }
    }
}
