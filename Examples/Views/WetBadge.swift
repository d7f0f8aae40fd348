import Caustic

/// Any view can go under water. The padding gives the ripples room.
struct WetBadge: View {
    var body: some View {
        ZStack {
            Circle().fill(.indigo.gradient)
            Circle().strokeBorder(.white, style: StrokeStyle(lineWidth: 4, dash: [14, 8])).padding(12)
            VStack(spacing: 2) {
                Image(systemName: "drop.fill").font(.system(size: 52))
                Text("DIVER").font(.system(size: 40, weight: .heavy)).tracking(3)
                Text("since 1998").foregroundStyle(.white.opacity(0.8))
            }
            .foregroundStyle(.white)
        }
        .frame(width: 240, height: 240)
        .padding(24)
        .waterEffect(speed: 0.5, strength: 0.3, frequency: 14)
    }
}
