import Caustic

/// Discs that are blurred and then cut at half their alpha run together. The canvas is the mask of a gradient.
struct Metaballs: View {
    var body: some View {
        LinearGradient(colors: [.yellow, .pink, .purple], startPoint: .leading, endPoint: .trailing)
            .mask {
                Canvas { context, size in
                    context.addFilter(.alphaThreshold(min: 0.5))
                    context.addFilter(.blur(radius: 14))
                    context.drawLayer { layer in
                        for index in 0..<9 {
                            let step = CGFloat(index)
                            let radius = 34 + 10 * cos(step * 2.4)
                            let center = CGPoint(
                                x: size.width * (step + 1) / 10, y: size.height / 2 + 40 * sin(step * 1.3))
                            let disc = CGRect(
                                x: center.x - radius, y: center.y - radius, width: 2 * radius, height: 2 * radius)
                            layer.fill(Path(ellipseIn: disc), with: .color(.black))
                        }
                    }
                }
            }
            .frame(width: 620, height: 210)
            .background(Color("#1c1030"))
    }
}
