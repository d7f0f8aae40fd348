import Caustic

/// Each flake's place is a function of the time, so nothing has to be kept.
struct Snow: View {
    var body: some View {
        TimelineView(.animation) { timeline in
            Canvas { context, size in
                let time = timeline.date.timeIntervalSinceReferenceDate
                for flake in 0..<260 {
                    let number = Double(flake)
                    let nearness = fraction(number * 0.618_034)
                    let radius = 0.8 + 3 * nearness * nearness
                    let x = fraction(number * 0.754_878) * size.width + 14 * nearness * sin(time * 1.5 + number)
                    let y =
                        fraction(number * number * 0.569_84 + time * (0.05 + 0.16 * nearness)) * (size.height + 12) - 6
                    context.fill(
                        Path(ellipseIn: CGRect(x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius)),
                        with: .color(.white.opacity(0.35 + 0.6 * nearness)))
                }
            }
        }
        .background(alignment: .bottom) {
            ZStack {
                Ellipse().fill(Color("#9db8dd")).frame(width: 700, height: 200).offset(x: 200, y: 115)
                Ellipse().fill(Color("#dfeafa")).frame(width: 760, height: 200).offset(x: -150, y: 135)
            }
        }
        .frame(width: 640, height: 360)
        .background(LinearGradient(colors: [Color("#0c1a3a"), Color("#3b5c96")], startPoint: .top, endPoint: .bottom))
        .clipped()
    }

    private func fraction(_ value: Double) -> Double { value - value.rounded(.down) }
}
