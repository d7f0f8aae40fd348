import Caustic

struct SocialCard: View {
    var title = "Why the bottom of a swimming pool is brighter than the sky above it"
    var author = "The Optics Desk"

    var body: some View {
        VStack(alignment: .leading, spacing: 28) {
            Label("Field notes", systemImage: "sparkles")
                .font(.system(size: 26, weight: .semibold))
                .textCase(.uppercase)
                .tracking(2)
                .foregroundStyle(.cyan)
            Text(title)
                .font(.system(size: 72, weight: .bold))
                .lineLimit(3)
                .minimumScaleFactor(0.6)
            Spacer()
            HStack(spacing: 22) {
                Text(author.prefix(1))
                    .font(.system(size: 40, weight: .bold))
                    .frame(width: 88, height: 88)
                    .background(.orange.gradient, in: .circle)
                VStack(alignment: .leading, spacing: 4) {
                    Text(author).font(.system(size: 32, weight: .semibold))
                    Text("A **six-minute** read").font(.system(size: 24)).opacity(0.7)
                }
            }
        }
        .foregroundStyle(.white)
        .padding(72)
        .frame(width: 1200, height: 630, alignment: .leading)
        .background(
            .linearGradient(
                colors: [Color("#0b1437"), Color("#14537a")], startPoint: .topLeading, endPoint: .bottomTrailing))
    }
}
