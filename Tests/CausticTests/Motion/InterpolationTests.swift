import Caustic
import Testing

/// A quarter of the way through a linear animation, a view looks as it does with the value at a quarter.
@Suite struct InterpolationTests {
    private struct Bar: Shape {
        var animatableData: AnimatablePair<CGFloat, CGFloat>

        func path(in rect: CGRect) -> Path {
            Path(CGRect(x: 0, y: 0, width: pow(animatableData.first, 2), height: animatableData.second))
        }
    }

    private struct Dimming: AnimatableModifier {
        var animatableData: Double

        func body(content: Content) -> some View { content.opacity(1 - animatableData * animatableData) }
    }

    private struct Skew: GeometryEffect {
        var animatableData: CGFloat

        func effectValue(size: CGSize) -> ProjectionTransform {
            ProjectionTransform(CGAffineTransform(a: 1, b: 0, c: sin(3 * animatableData), d: 1, tx: 0, ty: 0))
        }
    }

    private struct Arc: Layout {
        var animatableData: CGFloat

        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize { size(100, 20) }

        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
            let x = bounds.minX + 80 * animatableData * animatableData
            subviews[0].place(at: point(x, bounds.minY), proposal: .unspecified)
        }
    }

    private var square: some View { Color.pureRed.frame(width: 20, height: 20) }

    private func expectInterpolation(
        sourceLocation: SourceLocation = #_sourceLocation, @ViewBuilder of content: @escaping (Double) -> some View
    ) throws {
        let frames = try switching { content($0 ? 1 : 0) }.played(at: [1, 1.25, 2])
        let stills = try [0, 0.25, 1].flatMap { share in try switching { _ in content(share) }.played(at: [0]) }
        #expect(zip(frames, stills).allSatisfy { $0.distance(to: $1) < 0.005 }, sourceLocation: sourceLocation)
        #expect(stills[0].distance(to: stills[1]) > 0.02, sourceLocation: sourceLocation)
    }

    @Test func framesAndPlaces() throws {
        try expectInterpolation { Color.pureRed.frame(width: 20 + 40 * $0) }
        try expectInterpolation { Capsule().frame(width: 20 + 40 * $0) }
        try expectInterpolation { Text("Hi").padding(.leading, 40 * $0) }
        try expectInterpolation { square.position(x: 10 + 40 * $0, y: 10) }
    }

    @Test func transforms() throws {
        try expectInterpolation { square.offset(x: 40 * $0) }
        try expectInterpolation { square.scaleEffect(1 - 0.8 * $0) }
        try expectInterpolation { square.rotationEffect(.degrees(90 * $0)) }
        try expectInterpolation { square.rotation3DEffect(.degrees(160 * $0), axis: (0, 1, 0)) }
    }

    @Test func coloursAndFilters() throws {
        try expectInterpolation { Color(red: 1 - $0, green: 0, blue: $0) }
        try expectInterpolation { Circle().fill(Color(red: 1 - $0, green: $0, blue: 0)) }
        try expectInterpolation { Text("Hi").foregroundStyle(Color(red: $0, green: 0, blue: 0)) }
        try expectInterpolation {
            LinearGradient(colors: [.black, Color(white: $0)], startPoint: .leading, endPoint: .trailing)
        }
        try expectInterpolation { square.opacity($0) }
        try expectInterpolation { square.blur(radius: 8 * $0) }
        try expectInterpolation { square.hueRotation(.degrees(180 * $0)) }
    }

    @Test func shapes() throws {
        try expectInterpolation { RoundedRectangle(cornerRadius: 10 * $0) }
        try expectInterpolation { Circle().trim(from: 0, to: $0).stroke(lineWidth: 2) }
        try expectInterpolation { square.clipShape(.rect(cornerRadius: 10 * $0)) }
    }

    @Test func shaderArguments() throws {
        try expectInterpolation {
            Color.gray.colorEffect(Shader(named: "exposure", arguments: ["exposure": .float(2 * $0)]))
        }
    }

    /// Each is not linear in its data, so going straight between the ends would show.
    @Test func animatableTypesAreEvaluatedForEachFrame() throws {
        try expectInterpolation { Bar(animatableData: AnimatablePair(2 + 8 * $0, 4 + 16 * $0)) }
        try expectInterpolation { square.modifier(Dimming(animatableData: $0)) }
        try expectInterpolation { square.modifier(Skew(animatableData: $0)) }
        try expectInterpolation { Arc(animatableData: $0) { square } }
    }

    @Test func aSwitchOfLayoutMovesTheViews() throws {
        let view = switching { isStacked in
            (isStacked ? AnyLayout(ZStackLayout()) : AnyLayout(HStackLayout(spacing: 40))) {
                square
                Color.pureBlue.frame(width: 20, height: 20)
            }
        }
        #expect(try view.played(at: [1, 1.25, 2]).map { $0.bounds(channel: 2).minX } == [60, 45, 0])
    }

    @Test func aGradientMayGainStops() throws {
        let frames = try switching {
            LinearGradient(
                colors: $0 ? [.white, .white, .white] : [.black, .black], startPoint: .leading, endPoint: .trailing)
        }
        .played(at: [1.25])
        #expect([0, 50, 99].allSatisfy { frames[0].has([0.25, 0.25, 0.25, 1], at: $0, 10) })
    }

    @Test func eachPartOfAValueKeepsItsOwnAnimation() throws {
        let view = Stateful(CGSize.zero) { offset in
            Color.red.frame(width: 4, height: 4).offset(offset.wrappedValue).onAppear {
                withAnimation(.linear(duration: 2)) { offset.wrappedValue.width = 40 }
                withAnimation(.linear(duration: 1)) { offset.wrappedValue.height = 8 }
            }
        }
        #expect(try view.played(at: [0.5])[0].bounds().origin == point(58, 12))
    }
}
