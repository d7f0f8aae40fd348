import Caustic

/// The views keep their identities as the layout changes. Each layout tells them, through a binding, which way to face.
struct WheelAndWave: View {
    private enum Form { case stack, wheel, wave }

    @State private var form = Form.stack
    @State private var phase = 0.0

    private var layout: AnyLayout {
        switch form {
        case .stack: AnyLayout(HStackLayout(spacing: 6))
        case .wheel: AnyLayout(Wheel())
        case .wave: AnyLayout(Wave(animatableData: phase))
        }
    }

    var body: some View {
        layout { ForEach(0..<12) { Tile(number: $0, isUpright: form == .stack) } }
            .padding(24)
            .frame(width: 640, height: 360)
            .background(Color("#14141c"))
            .onTime(0.4) { withAnimation(.spring(duration: 0.8)) { form = .wheel } }
            .onTime(1.6) { withAnimation(.spring(duration: 0.8)) { form = .wave } }
            .onTime(2.2) { withAnimation(.linear(duration: 2).repeatForever(autoreverses: false)) { phase = 2 * .pi } }
    }
}

private struct Facing: LayoutValueKey {
    static var defaultValue: Binding<Angle>? { nil }
}

private struct Tile: View {
    let number: Int
    let isUpright: Bool
    @State private var angle = Angle.zero

    var body: some View {
        Image(systemName: "arrow.down")
            .font(.title2)
            .frame(width: 42, height: 42)
            .background(Color(hue: Double(number) / 12, saturation: 0.6, brightness: 1), in: .rect(cornerRadius: 11))
            .rotationEffect(isUpright ? .zero : angle)
            .layoutValue(key: Facing.self, value: $angle)
    }
}

private struct Wheel: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let radius = min(bounds.width, bounds.height) / 2 - 24
        for (index, subview) in subviews.enumerated() {
            let angle = 2 * .pi * ((Double(index) + 0.5) / Double(subviews.count) - 0.5)
            subview.place(
                at: CGPoint(x: bounds.midX + radius * sin(angle), y: bounds.midY - radius * cos(angle)),
                anchor: .center, proposal: .unspecified)
            subview[Facing.self]?.wrappedValue = .radians(angle)
        }
    }
}

private struct Wave: Layout {
    /// The phase.
    var animatableData: Double

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for (index, subview) in subviews.enumerated() {
            let share = (Double(index) + 0.5) / Double(subviews.count)
            let angle = 2 * .pi * share + animatableData
            subview.place(
                at: CGPoint(x: bounds.minX + bounds.width * share, y: bounds.midY - 70 * sin(angle)), anchor: .center,
                proposal: .unspecified)
            subview[Facing.self]?.wrappedValue = .radians(atan(-2 * .pi * 70 / bounds.width * cos(angle)))
        }
    }
}
