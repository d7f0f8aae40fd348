import Caustic
import Testing

@Suite struct CompositingTests {
    private var pair: some View {
        ZStack {
            Color.pureRed
            Color.pureBlue
        }
    }

    @Test func opacityFadesEachPartUnlessTheyAreGrouped() throws {
        #expect(try pair.opacity(0.5).drawn().has([0.25, 0, 0.5, 0.75], at: 0, 0))
        #expect(try pair.compositingGroup().opacity(0.5).drawn().has([0, 0, 0.5, 0.5], at: 0, 0))
    }

    @Test(
        arguments: [
            (BlendMode.multiply, 0.6 * 0.2), (.screen, 1 - 0.4 * 0.8), (.darken, 0.2), (.lighten, 0.6),
            (.difference, 0.4),
            (.overlay, 1 - 2 * 0.4 * 0.8), (.plusLighter, 0.8), (.plusDarker, 0), (.colorDodge, 0.6 / 0.8),
            (.exclusion, 0.56),
        ] as [(BlendMode, Double)])
    func blendModesFollowTheirFormulas(mode: BlendMode, expected: Double) throws {
        let picture = try ZStack {
            Color(white: 0.6)
            Color(white: 0.2).blendMode(mode)
        }.drawn()
        #expect(picture.has([expected, expected, expected, 1], at: 0, 0))
    }

    /// By the compositing formula, a source that half covers a pixel takes it half of the way to the blend.
    @Test(arguments: [BlendMode.hue, .saturation, .color, .luminosity, .multiply, .plusDarker])
    func aBlendIsHalvedByOpacityAnEdgeOrAClip(mode: BlendMode) throws {
        let (behind, front) = (Color(red: 1, green: 0.6, blue: 0.1), Color(red: 0.6, green: 0.5, blue: 0.95))
        func pixel(under view: some View) throws -> SIMD4<Double> { try view.background(behind).drawn(4, 4)[2, 2] }
        let expected = try (pixel(under: front.blendMode(mode)) + pixel(under: Color.clear)) / 2
        let half = Path(rect(0, 0, 2.5, 4))
        let ways = try [
            pixel(under: front.compositingGroup().opacity(0.5).blendMode(mode)),
            pixel(under: half.fill(front).blendMode(mode)), pixel(under: front.blendMode(mode).clipShape(half)),
        ]
        for found in ways { #expect(((found - expected) * (found - expected)).max().squareRoot() < 2.5 / 255) }
    }

    @Test func aBlendStopsAtItsGroup() throws {
        let punched = ZStack {
            Color.pureRed
            box(4, 4).blendMode(.destinationOut)
        }
        #expect(try punched.background(.pureBlue).drawn(10, 10).has(.zero, at: 5, 5))
        #expect(try punched.compositingGroup().background(.pureBlue).drawn(10, 10).has([0, 0, 1, 1], at: 5, 5))
    }

    @Test func clipsAndMasks() throws {
        #expect(abs(try pair.clipShape(.circle).drawn(60, 60).coverage - .pi * 900) < 10)
        #expect(try pair.clipShape(.circle).drawn(60, 60).bytes.enumerated().allSatisfy { $0 % 4 != 0 || $1 == 0 })
        #expect(abs(try Color.red.cornerRadius(10).drawn(60, 60).coverage - (3600 - (4 - .pi) * 100)) < 5)
        let masked = try Color.pureRed.mask(alignment: .leading) { box(4, nil).opacity(0.6) }.drawn(10, 10)
        #expect(masked.bounds() == rect(0, 0, 4, 10) && masked.has([0.6, 0, 0, 0.6], at: 0, 0))
        #expect(try Color.red.hidden().drawn().coverage == 0)
    }

    @Test func transformsActAboutTheirAnchors() throws {
        func bounds(_ change: (AnyView) -> some View) throws -> CGRect {
            try change(AnyView(box(60, 20))).drawn(200, 100).bounds()
        }
        #expect(try bounds { $0.rotationEffect(.degrees(90)).offset(x: 30) } == rect(120, 20, 20, 60))
        #expect(try bounds { $0.rotationEffect(.degrees(90), anchor: .topLeading) } == rect(50, 40, 20, 60))
        #expect(try bounds { $0.scaleEffect(x: 2, y: 0.5, anchor: .bottomTrailing) } == rect(10, 50, 120, 10))
        #expect(try bounds { $0.transformEffect(CGAffineTransform(scaleX: 0.5, y: 2)) } == rect(70, 40, 30, 40))
        #expect(
            try bounds { $0.rotation3DEffect(.degrees(60), axis: (0, 1, 0), perspective: 0) } == rect(85, 40, 30, 20))
    }

    /// The left edge comes to 30·sin 60° from the plane, and the eye is 60 from it.
    @Test func perspectiveEnlargesTheNearSide() throws {
        let bounds = try box(60, 40).rotation3DEffect(.degrees(60), axis: (0, 1, 0)).drawn(200, 100).bounds()
        let (near, far) = (1 / (1 - sin(CGFloat.pi / 3) / 2), 1 / (1 + sin(CGFloat.pi / 3) / 2))
        #expect(bounds.isClose(to: rect(100 - 15 * near, 50 - 20 * near, 15 * (near + far), 40 * near), within: 1.5))
    }

    @Test func aMaterialUnderAShadowStillBlurs() throws {
        let stripes = HStack(spacing: 0) { ForEach(0..<40) { Color(white: Double($0 % 2)) } }
        let picture = try stripes.overlay { Rectangle().fill(.ultraThinMaterial).shadow(radius: 2) }.drawn(80, 40)
        #expect(picture.has(picture[40, 20], at: 42, 20))
    }

    @Test func aBlendOutlivesAFilter() throws {
        let glow = Color.pureGreen.blendMode(.screen)
        #expect(try Color.pureRed.overlay(glow.blur(radius: 1)).drawn(20, 20).has([1, 1, 0, 1], at: 10, 10))
        #expect(
            try Color.pureRed.overlay(glow.shadow(color: .clear, radius: 1)).drawn(20, 20).has(
                [1, 1, 0, 1], at: 10, 10))
    }

    @Test func partsCastTheirOwnShadowsThroughAnOffset() throws {
        let card = Color.white.overlay { Color.pureRed.frame(width: 4, height: 4) }
        let picture = try card.offset(y: 1).shadow(color: .black, radius: 0, x: 4).drawn(20, 20)
        #expect(picture.has([0, 0, 0, 1], at: 14, 11))
    }
}
