import Caustic

/// The ring turns once in the time that the water takes to repeat itself, so two seconds make a seamless loop.
struct Badge: View {
    @State private var hasTurned = false

    var body: some View {
        ZStack {
            Circle().fill(.teal.gradient)
            Circle()
                .strokeBorder(.white, style: StrokeStyle(lineWidth: 5, lineCap: .round, dash: [1, .pi * 227 / 24 - 1]))
                .padding(14)
                .rotationEffect(.degrees(hasTurned ? 45 : 0))
                .animation(.linear(duration: 2).repeatForever(autoreverses: false), value: hasTurned)
            VStack(spacing: 0) {
                Image(systemName: "drop.fill").font(.system(size: 48))
                Text("OPEN\nWATER").font(.system(size: 40, weight: .heavy)).multilineTextAlignment(.center)
            }
            .foregroundStyle(.white)
        }
        .frame(width: 260, height: 260)
        .padding(30)
        .waterEffect(speed: .pi / 12, strength: 0.3, frequency: 12)
        .frame(width: 640, height: 360)
        .background(Color("#062a3a"))
        .onAppear { hasTurned = true }
    }
}
