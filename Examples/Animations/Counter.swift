import Caustic

/// An animatable view is made again for each frame, with the number on its way.
struct CountingText: View, Animatable {
    var animatableData: Double

    var body: some View { Text(Int(animatableData.rounded()), format: .number).monospacedDigit() }
}

struct Counter: View {
    var goal = 12_480.0
    @State private var count = 0.0

    var body: some View {
        VStack(spacing: 0) {
            CountingText(animatableData: count).font(.system(size: 52, weight: .bold))
            Text("steps").font(.title2).foregroundStyle(.secondary)
        }
        .frame(width: 270, height: 270)
        .background { Circle().stroke(.quaternary, lineWidth: 20) }
        .background {
            Circle()
                .trim(from: 0, to: count / 15_000)
                .stroke(.green, style: StrokeStyle(lineWidth: 20, lineCap: .round))
                .rotationEffect(.degrees(-90))
        }
        .foregroundStyle(.white)
        .frame(width: 640, height: 360)
        .background(Color("#101613"))
        .onAppear { withAnimation(.easeOut(duration: 2.2)) { count = goal } }
    }
}
