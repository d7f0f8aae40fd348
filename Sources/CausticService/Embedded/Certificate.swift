import Caustic

/// A certificate on A4, in points. `--scale 4` gives about 300 dots an inch.
struct Certificate: View {
    var name = "Recipient’s Name"
    var course = "Introduction to Underwater Photography"
    var issuer = "School of Light"
    var date = Date(timeIntervalSince1970: 1_768_435_200)
    var ink = Color("#1d2b4a")
    var gold = Color("#b48a35")

    var body: some View {
        VStack(spacing: 16) {
            Text("Certificate").font(.system(size: 54, design: .serif))
            Text("of completion").textCase(.uppercase).font(.system(size: 14, weight: .semibold)).tracking(6)
                .foregroundStyle(gold)
            Spacer()
            Text("This is to certify that").italic()
            Text(name).font(.system(size: 44, weight: .bold, design: .serif)).lineLimit(1).minimumScaleFactor(0.4)
            Text("has completed *\(course)*").multilineTextAlignment(.center).lineLimit(2)
            Spacer()
            HStack(alignment: .bottom, spacing: 56) {
                line(Text(date, style: .date), caption: "Date")
                seal
                line(Text(issuer), caption: "Issued by")
            }
        }
        .font(.system(size: 18, design: .serif))
        .foregroundStyle(ink)
        .padding(.horizontal, 96)
        .padding(.vertical, 64)
        .frame(width: 842, height: 595)
        .background {
            Color("#fdfbf5")
            Rectangle().strokeBorder(ink, lineWidth: 6).padding(20)
            Rectangle().strokeBorder(gold, lineWidth: 1).padding(32)
        }
    }

    private var seal: some View {
        Rosette(scallops: 24).fill(gold.gradient).frame(width: 104, height: 104)
            .overlay(Circle().strokeBorder(.white, style: StrokeStyle(lineWidth: 1.5, dash: [2, 3])).padding(15))
            .overlay(Image(systemName: "graduationcap").font(.system(size: 38)).foregroundStyle(.white))
    }

    private func line(_ text: Text, caption: String) -> some View {
        VStack(spacing: 8) {
            text.lineLimit(1).minimumScaleFactor(0.5)
            Rectangle().frame(height: 1)
            Text(caption.uppercased()).font(.system(size: 10, weight: .medium)).tracking(2).opacity(0.7)
        }
    }
}

/// A disc with a wavy edge.
struct Rosette: Shape {
    let scallops: Int

    func path(in rect: CGRect) -> Path {
        Path { path in
            path.addLines(
                (0..<scallops * 12).map { step in
                    let angle = 2 * .pi * Double(step) / Double(scallops * 12)
                    let radius = rect.width * (0.475 + 0.025 * cos(angle * Double(scallops)))
                    return CGPoint(x: rect.midX + radius * cos(angle), y: rect.midY + radius * sin(angle))
                })
            path.closeSubpath()
        }
    }
}
