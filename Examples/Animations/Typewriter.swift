import Caustic

/// The letters that are still to come are clear, so that the lines never break anew.
struct TypedText: View, Animatable {
    let text: String
    /// How many letters show.
    var animatableData: Double

    var body: some View {
        let count = min(max(Int(animatableData), 0), text.count)
        Text(String(text.prefix(count))) + Text(String(text.dropFirst(count))).foregroundStyle(.clear)
    }
}

struct Typewriter: View {
    var line = "Light bends at the surface, and gathers in bright nets below."
    @State private var typed = 0.0

    var body: some View {
        VStack(alignment: .leading, spacing: 18) {
            TypedText(text: line, animatableData: typed).font(.system(size: 34, design: .monospaced))
            Rectangle()
                .fill(.orange)
                .frame(width: 22, height: 6)
                .phaseAnimator([1.0, 0.1]) { cursor, opacity in cursor.opacity(opacity) }
        }
        .foregroundStyle(Color("#2b2620"))
        .padding(60)
        .frame(width: 640, height: 360)
        .background(Color("#f5eedf"))
        .onAppear { withAnimation(.linear(duration: 2.4)) { typed = Double(line.count) } }
    }
}
