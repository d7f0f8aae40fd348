import Caustic

struct Curve: Shape {
    /// From 0 to 1.
    let values: [Double]

    func path(in rect: CGRect) -> Path {
        let step = rect.width / CGFloat(max(values.count - 1, 1))
        let points = values.enumerated().map {
            CGPoint(x: step * CGFloat($0.offset), y: rect.height * (1 - $0.element))
        }
        return Path { path in
            path.move(to: points.first ?? .zero)
            for (last, next) in zip(points, points.dropFirst()) {
                path.addCurve(
                    to: next, control1: CGPoint(x: last.x + step / 2, y: last.y),
                    control2: CGPoint(x: next.x - step / 2, y: next.y))
            }
        }
    }
}

/// A disc at the end of as much of the curve as has been drawn.
struct Tip: Shape {
    let curve: Curve
    var animatableData: CGFloat

    func path(in rect: CGRect) -> Path {
        let end = curve.path(in: rect).trimmedPath(from: 0, to: max(animatableData, 0.000_1)).currentPoint ?? .zero
        return Path(ellipseIn: CGRect(x: end.x - 9, y: end.y - 9, width: 18, height: 18))
    }
}

struct LineGraph: View {
    var values = [0.1, 0.35, 0.22, 0.58, 0.42, 0.5, 0.82, 0.68, 0.97]
    @State private var progress = 0.0

    var body: some View {
        ZStack {
            VStack {
                ForEach(0..<5) { row in
                    if row > 0 { Spacer() }
                    Rectangle().fill(.quaternary).frame(height: 2)
                }
            }
            Curve(values: values).trim(from: 0, to: progress).stroke(
                .blue, style: StrokeStyle(lineWidth: 6, lineCap: .round))
            Tip(curve: Curve(values: values), animatableData: progress).fill(.white).stroke(.blue, lineWidth: 5)
        }
        .padding(50)
        .frame(width: 640, height: 360)
        .background(.white)
        .onAppear { withAnimation(.easeInOut(duration: 2.4)) { progress = 1 } }
    }
}
