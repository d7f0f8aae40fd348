import Caustic

/// The pictures of the gallery of effects: soft gradients, sharp edges, a highlight and a green to key out.
struct Landscape: View {
    let sky: [Color]
    let title: String

    var body: some View {
        ZStack {
            LinearGradient(colors: sky, startPoint: .top, endPoint: .bottom)
            Circle().fill(.white).frame(width: 44, height: 44).position(x: 290, y: 46)
            Ridge(peaks: [0.62, 0.4, 0.58, 0.3, 0.55, 0.46, 0.66, 0.5]).fill(Color.indigo.gradient)
            Ridge(peaks: [0.8, 0.7, 0.78, 0.66, 0.8]).fill(Color(red: 0.1, green: 0.75, blue: 0.15))
            ForEach(0..<6) { index in
                Image(systemName: "house.fill").font(.system(size: 22)).foregroundStyle(index % 2 == 0 ? .red : .yellow)
                    .position(x: 42 + CGFloat(index) * 55, y: 182)
            }
            Text(title).font(.system(size: 44, weight: .bold)).foregroundStyle(.white).position(x: 110, y: 44)
        }
        .frame(width: 360, height: 204)
    }
}

struct Ridge: Shape {
    let peaks: [CGFloat]

    func path(in rect: CGRect) -> Path {
        Path { path in
            path.move(to: CGPoint(x: 0, y: rect.height))
            for (index, peak) in peaks.enumerated() {
                path.addLine(
                    to: CGPoint(x: rect.width * CGFloat(index) / CGFloat(peaks.count - 1), y: rect.height * peak))
            }
            path.addLine(to: CGPoint(x: rect.width, y: rect.height))
        }
    }
}

struct Day: View {
    var body: some View { Landscape(sky: [.blue, .cyan, .orange, .orange], title: "Caustic") }
}

struct Night: View {
    var body: some View { Landscape(sky: [.black, .purple, .pink], title: "Night") }
}

struct Sticker: View {
    var body: some View {
        Day().clipShape(RoundedRectangle(cornerRadius: 40)).scaleEffect(0.65).frame(width: 360, height: 204)
    }
}
