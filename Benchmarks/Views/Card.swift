import Caustic

struct Card: View {
    let number: Int
    let avatar: String

    var body: some View {
        VStack(alignment: .leading) {
            Text("Why the bottom of a swimming pool is brighter than the sky above it, part \(number)")
                .font(.system(size: 64, weight: .bold))
            Spacer()
            HStack(spacing: 24) {
                Image(avatar).resizable().frame(width: 96, height: 96).clipShape(.circle)
                Text("The Optics Desk").font(.system(size: 32))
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
