import Caustic

/// Each blob swings between two places at a pace of its own, behind one blur.
struct Blobs: View {
    @State private var hasDrifted = false
    private let colours: [Color] = [.indigo, .pink, .cyan, .orange, .purple]

    var body: some View {
        ZStack {
            ForEach(colours.indices, id: \.self) { index in
                let angle = Double(index) * 1.3 + (hasDrifted ? 2.2 : 0)
                Circle()
                    .fill(colours[index])
                    .frame(width: 280, height: 280)
                    .offset(x: 230 * cos(angle), y: 110 * sin(angle))
                    .animation(.easeInOut(duration: 2 + Double(index) / 2).repeatForever(), value: hasDrifted)
            }
        }
        .frame(width: 640, height: 360)
        .background(Color("#1b1145"))
        .clipped()
        .blur(radius: 50, opaque: true)
        .overlay { Text("Good evening").font(.system(size: 54, weight: .bold)).foregroundStyle(.white) }
        .onAppear { hasDrifted = true }
    }
}
