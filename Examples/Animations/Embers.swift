import Caustic

/// A particle system. The canvas moves it on each time that it draws.
struct Embers: View {
    struct Spark {
        var x, y, speedX, speedY, hue: Double
        var age = 0.0
    }

    @Environment(\.random) private var random
    @State private var sparks: [Spark] = []
    @State private var lastTime = 0.0

    var body: some View {
        TimelineView(.animation) { timeline in
            Canvas { context, size in
                advance(to: timeline.date.timeIntervalSinceReferenceDate, in: size)
                context.blendMode = .plusLighter
                for spark in sparks {
                    let (radius, centre) = (22 - 9 * spark.age, CGPoint(x: spark.x, y: spark.y))
                    let colour = Color(hue: spark.hue, saturation: 0.85, brightness: 1, opacity: 1 - spark.age / 1.6)
                    let glow = Gradient(colors: [colour, colour.opacity(0.25), colour.opacity(0)])
                    context.fill(
                        Path(
                            ellipseIn: CGRect(
                                x: spark.x - radius, y: spark.y - radius, width: 2 * radius, height: 2 * radius)),
                        with: .radialGradient(glow, center: centre, startRadius: 0, endRadius: radius))
                }
            }
        }
        .frame(width: 640, height: 360)
        .background(Color("#0b0714"))
    }

    private func advance(to time: Double, in size: CGSize) {
        var chance = random
        let step = time - lastTime
        for index in sparks.indices {
            sparks[index].x += sparks[index].speedX * step
            sparks[index].y += sparks[index].speedY * step
            sparks[index].speedY -= 60 * step
            sparks[index].age += step
        }
        sparks.removeAll { $0.age > 1.6 }
        for _ in 0..<Int(time * 120) - Int(lastTime * 120) {
            sparks.append(
                Spark(
                    x: size.width * (0.5 + 0.33 * sin(time * 2.1)), y: size.height * (0.66 + 0.18 * sin(time * 4.2)),
                    speedX: Double.random(in: -45...45, using: &chance),
                    speedY: Double.random(in: -60...30, using: &chance),
                    hue: 0.93 + time / 12 + Double.random(in: 0...0.12, using: &chance)))
        }
        lastTime = time
    }
}
