import Caustic

/// A product with its price and rating, 1200 by 630.
struct ProductCard: View {
    var name = "Tidewater Bottle"
    var summary = "Double-walled steel. Cold for a day, hot for twelve hours."
    var price = 29.0
    var oldPrice: Double? = 39
    var currency = "USD"
    var rating = 4.5
    var reviews = 1284
    var tint = Color("#0f766e")
    /// A picture beside this file. Without one, a bottle is drawn.
    var photo: String?

    var body: some View {
        HStack(spacing: 0) {
            picture.frame(width: 520, height: 630).clipped()
                .overlay(alignment: .topLeading) {
                    if let oldPrice, oldPrice > price {
                        Text("−\(Int((100 - 100 * price / oldPrice).rounded()))%").font(
                            .system(size: 30, weight: .bold)
                        )
                        .padding(.horizontal, 22).padding(.vertical, 10).background(.white, in: .capsule).padding(32)
                    }
                }
            VStack(alignment: .leading, spacing: 22) {
                Text(name).font(.system(size: 64, weight: .bold)).tracking(-1.5).lineLimit(2).minimumScaleFactor(0.6)
                Text(summary).font(.system(size: 30)).foregroundStyle(.secondary).lineLimit(3)
                HStack(spacing: 4) {
                    ForEach(0..<5) { Image(systemName: star(at: $0)).foregroundStyle(.orange) }
                    Text("\(reviews, format: .number) reviews").foregroundStyle(.secondary).padding(.leading, 12)
                }
                .font(.system(size: 28))
                Spacer()
                HStack(alignment: .firstTextBaseline, spacing: 22) {
                    Text(price, format: .currency(code: currency)).font(.system(size: 80, weight: .heavy))
                        .foregroundStyle(tint)
                    if let oldPrice {
                        Text(oldPrice, format: .currency(code: currency)).font(.system(size: 40)).strikethrough()
                            .foregroundStyle(.secondary)
                    }
                }
                .lineLimit(1)
                .minimumScaleFactor(0.5)
            }
            .padding(64)
            .frame(maxWidth: .infinity, alignment: .leading)
        }
        .foregroundStyle(Color("#14201f"))
        .frame(width: 1200, height: 630)
        .background(.white)
    }

    @ViewBuilder private var picture: some View {
        if let photo {
            Image(photo).resizable().scaledToFill()
        } else {
            RadialGradient(
                colors: [tint.mix(with: .white, by: 0.45), tint], center: .center, startRadius: 0, endRadius: 420
            ).overlay(bottle)
        }
    }

    private var bottle: some View {
        let steel = LinearGradient(
            colors: [Color(white: 0.78), .white, Color(white: 0.9), Color(white: 0.66)], startPoint: .leading,
            endPoint: .trailing)
        return VStack(spacing: 0) {
            RoundedRectangle(cornerRadius: 12).fill(Color("#14201f")).frame(width: 84, height: 54)
            Rectangle().fill(steel).frame(width: 68, height: 22)
            UnevenRoundedRectangle(
                topLeadingRadius: 72, bottomLeadingRadius: 28, bottomTrailingRadius: 28, topTrailingRadius: 72
            )
            .fill(steel).frame(width: 168, height: 380)
            .overlay(Image(systemName: "water.waves").font(.system(size: 64)).foregroundStyle(tint))
        }
        .compositingGroup()
        .shadow(color: .black.opacity(0.3), radius: 18, y: 20)
    }

    private func star(at index: Int) -> String {
        switch rating - Double(index) {
        case 0.75...: "star.fill"
        case 0.25..<0.75: "star.leadinghalf.filled"
        default: "star"
        }
    }
}
