import Caustic

/// A geometry effect. Each failure adds one to its data, and the way there is three swings.
struct Shake: GeometryEffect {
    var animatableData: CGFloat

    func effectValue(size: CGSize) -> ProjectionTransform {
        ProjectionTransform(CGAffineTransform(translationX: 16 * sin(animatableData * 6 * .pi), y: 0))
    }
}

struct WrongPassword: View {
    @State private var failures = 0
    @State private var isWrong = false

    var body: some View {
        Label("••••••••", systemImage: "lock.fill")
            .font(.system(size: 40))
            .padding(24)
            .background(.white, in: .rect(cornerRadius: 18))
            .overlay { RoundedRectangle(cornerRadius: 18).strokeBorder(isWrong ? .red : .gray, lineWidth: 3) }
            .modifier(Shake(animatableData: CGFloat(failures)))
            .frame(width: 640, height: 360)
            .background(Color("#eef0f4"))
            .onTime(0.5) { fail() }
            .onTime(1.8) { fail() }
    }

    private func fail() {
        withAnimation(.easeOut(duration: 0.1)) { isWrong = true }
        withAnimation(.easeOut(duration: 0.6)) {
            failures += 1
        } completion: {
            withAnimation { isWrong = false }
        }
    }
}
