import Caustic

/// A quotation on a square of 1080.
struct Quote: View {
    enum Theme: String {
        case paper, night

        var ground: Color { self == .paper ? Color("#f6f1e7") : Color("#17151f") }
        var ink: Color { self == .paper ? Color("#26221c") : Color("#f3eee4") }
    }

    var text = "Nature is pleased with simplicity, and affects not the pomp of superfluous causes."
    var author = "Isaac Newton"
    var source: String? = "Principia, 1729 translation"
    var theme = Theme.paper
    var accent = Color("#c2512f")

    var body: some View {
        VStack(alignment: .leading, spacing: 48) {
            Image(systemName: "quote.opening").font(.system(size: 150)).foregroundStyle(accent)
            Text(text).font(.system(size: 74, design: .serif)).lineSpacing(4).minimumScaleFactor(0.4)
            HStack(alignment: .firstTextBaseline, spacing: 24) {
                Rectangle().fill(accent).frame(width: 64, height: 4).offset(y: -10)
                VStack(alignment: .leading, spacing: 8) {
                    Text(author).font(.system(size: 38, weight: .semibold))
                    if let source { Text(source).font(.system(size: 30, design: .serif)).italic().opacity(0.65) }
                }
            }
            .layoutPriority(1)
        }
        .foregroundStyle(theme.ink)
        .padding(120)
        .frame(width: 1080, height: 1080, alignment: .leading)
        .background(theme.ground)
    }
}
