import Caustic

/// A link preview for an article, 1200 by 630.
struct ArticleCard: View {
    var title = "Why the bottom of a pool is brighter than the sky"
    var site = "The Optics Desk"
    var author = "Staff writer"
    var date = Date(timeIntervalSince1970: 1_768_435_200)
    var minutes = 6
    var tags = ["Light", "Water"]
    var accent = Color("#38bdf8")
    /// A picture beside this file. Without one, the author's initials are shown.
    var avatar: String?

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            HStack(spacing: 14) {
                Text(site.uppercased()).font(.system(size: 26, weight: .bold)).tracking(3).foregroundStyle(accent)
                Spacer()
                ForEach(tags.prefix(3), id: \.self) { tag in
                    Text(tag).font(.system(size: 24, weight: .medium)).padding(.horizontal, 22).padding(.vertical, 9)
                        .background(.white.opacity(0.12), in: .capsule)
                }
            }
            .lineLimit(1)
            Text(title).font(.system(size: 76, weight: .bold)).tracking(-2).minimumScaleFactor(0.5)
                .padding(.vertical, 28).frame(maxWidth: 1000, maxHeight: .infinity, alignment: .leading)
            byline
        }
        .foregroundStyle(.white)
        .padding(68)
        .frame(width: 1200, height: 630)
        .background(alignment: .bottomTrailing) { ripples }
        .background(
            .linearGradient(
                colors: [Color("#0b1224"), Color("#12304f")], startPoint: .topLeading, endPoint: .bottomTrailing))
    }

    private var byline: some View {
        HStack(spacing: 22) {
            Group {
                if let avatar {
                    Image(avatar).resizable().scaledToFill()
                } else {
                    accent.overlay(
                        Text(initials).font(.system(size: 32, weight: .bold)).foregroundStyle(Color("#0b1224")))
                }
            }
            .frame(width: 84, height: 84)
            .clipShape(.circle)
            VStack(alignment: .leading, spacing: 4) {
                Text(author).font(.system(size: 30, weight: .semibold))
                Text("\(date, style: .date) · \(minutes) min read").font(.system(size: 25)).opacity(0.7)
            }
            .lineLimit(1)
        }
    }

    private var ripples: some View {
        ZStack {
            ForEach(1..<7) { ring in
                Circle().stroke(accent.opacity(0.5 / Double(ring)), lineWidth: 3).frame(
                    width: CGFloat(ring) * 130, height: CGFloat(ring) * 130)
            }
        }
        .offset(x: 290, y: 330)
    }

    private var initials: String { author.split(separator: " ").prefix(2).map { $0.prefix(1) }.joined().uppercased() }
}
