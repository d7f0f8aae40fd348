import Caustic

/// A transition of one's own: a view that pops up in a burst of paper.
struct Confetti: View {
    @State private var hasWon = false

    var body: some View {
        ZStack {
            if hasWon {
                Label("You did it", systemImage: "star.fill")
                    .font(.system(size: 40, weight: .bold))
                    .foregroundStyle(.white)
                    .padding(24)
                    .background(.indigo, in: .capsule)
                    .transition(.asymmetric(insertion: .confetti, removal: .scale.combined(with: .opacity)))
            }
        }
        .frame(width: 640, height: 360)
        .background(Color("#f6f3ff"))
        .clipped()
        .onTime(0.2) { withAnimation(.linear(duration: 1.8)) { hasWon = true } }
        .onTime(2.5) { withAnimation { hasWon = false } }
    }
}

extension AnyTransition {
    static var confetti: AnyTransition {
        .modifier(active: Burst(animatableData: 0), identity: Burst(animatableData: 1))
    }
}

struct Burst: ViewModifier, Animatable {
    /// From 0 to 1.
    var animatableData: Double
    private var colours: [Color] { [.pink, .yellow, .mint, .orange, .cyan] }

    func body(content: Content) -> some View {
        let spread = 1 - pow(1 - animatableData, 4)
        content
            .scaleEffect(Spring(duration: 0.25, bounce: 0.45).value(target: 1.0, time: animatableData))
            .background {
                ForEach(0..<70) { index in
                    let (angle, reach) = (Double(index) * 2.4, 90 + Double(index * 37 % 200))
                    RoundedRectangle(cornerRadius: 2)
                        .fill(colours[index % 5])
                        .frame(width: 14, height: 8)
                        .rotationEffect(.radians(angle + animatableData * Double(index % 7 * 4 - 12)))
                        .offset(
                            x: cos(angle) * reach * spread,
                            y: sin(angle) * reach * spread * 0.6 + 130 * pow(animatableData, 2)
                        )
                        .opacity(min(1, 3 * (1 - animatableData)))
                }
            }
    }
}
