import Caustic

/// Discs that are blurred and then cut at half their alpha run together. They are the mask of a gradient.
struct LavaLamp: View {
    var body: some View {
        LinearGradient(colors: [.yellow, .orange, .pink], startPoint: .bottom, endPoint: .top)
            .mask {
                TimelineView(.animation) { timeline in
                    Canvas { context, size in
                        let turn = timeline.date.timeIntervalSinceReferenceDate * .pi / 3
                        context.addFilter(.alphaThreshold(min: 0.5))
                        context.addFilter(.blur(radius: 14))
                        context.drawLayer { layer in
                            layer.fill(
                                Path(CGRect(x: 0, y: size.height - 28, width: size.width, height: 60)),
                                with: .color(.black))
                            for index in 0..<12 {
                                let number = Double(index)
                                let radius = 34 + 11 * cos(number * 2.4)
                                let x = size.width * (number + 1) / 13 + 22 * cos(turn + number)
                                let y = size.height * (0.56 + 0.4 * sin(turn + number * 1.9))
                                let disc = CGRect(x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius)
                                layer.fill(Path(ellipseIn: disc), with: .color(.black))
                            }
                        }
                    }
                }
            }
            .frame(width: 640, height: 360)
            .background(Color("#2a0b3d"))
    }
}
