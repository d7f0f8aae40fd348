import Caustic

/// Two views that share no identity seem to be one, because their parts share geometry.
struct GrowingCard: View {
    @Namespace private var card
    @State private var isOpen = false

    var body: some View {
        ZStack {
            if isOpen {
                VStack(alignment: .leading, spacing: 12) {
                    cover.frame(height: 170)
                    title
                    Text("Twelve tracks, recorded by the harbour at dawn.").foregroundStyle(.secondary)
                }
                .padding(20)
                .frame(width: 440)
                .background { paper }
            } else {
                HStack(spacing: 16) {
                    cover.frame(width: 64, height: 64)
                    title
                }
                .padding(14)
                .background { paper }
            }
        }
        .frame(width: 640, height: 360)
        .background(Color("#dfe5ee"))
        .onTime(0.4) { withAnimation(.spring(duration: 0.7, bounce: 0.2)) { isOpen = true } }
        .onTime(2) { withAnimation(.smooth) { isOpen = false } }
    }

    private var cover: some View {
        RoundedRectangle(cornerRadius: 12)
            .fill(LinearGradient(colors: [.orange, .pink], startPoint: .topLeading, endPoint: .bottomTrailing))
            .matchedGeometryEffect(id: "cover", in: card)
    }

    private var title: some View {
        Text("Low Tide").font(.title.bold()).matchedGeometryEffect(id: "title", in: card, properties: .position)
    }
    private var paper: some View {
        RoundedRectangle(cornerRadius: 22).fill(.white).matchedGeometryEffect(id: "paper", in: card)
    }
}
