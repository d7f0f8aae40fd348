import Caustic
import Testing

@Suite struct ShadowStyleTests {
    /// How much of a half plane a Gaussian of σ = 4 gathers at a pixel, whose edge is this far outside it.
    private func spill(_ distance: Int) -> Double { erfc((Double(distance) + 0.5) / 4 / 2.squareRoot()) / 2 }

    /// The square covers 20 to 80.
    private func square(_ style: some ShapeStyle) throws -> Bitmap {
        try Rectangle().fill(style).padding(20).drawn(100, 100)
    }

    private func canvas(_ filter: GraphicsContext.Filter) throws -> Bitmap {
        try Canvas { context, _ in
            context.addFilter(filter)
            context.fill(Path(rect(20, 20, 60, 60)), with: .color(.pureRed))
        }.drawn(100, 100)
    }

    @Test func aDropShadowIsAGaussianBehindTheShape() throws {
        let picture = try square(.pureRed.shadow(.drop(color: .pureBlue, radius: 4, x: 3)))
        #expect(picture.has([1, 0, 0, 1], at: 79, 50))
        for x in 80..<96 { #expect(picture.has([0, 0, 1, 1] * spill(x - 83), at: x, 50, within: 3)) }
    }

    @Test func anInnerShadowIsTheGaussianOfWhatIsAround() throws {
        let picture = try square(.pureRed.shadow(.inner(color: .pureBlue, radius: 4, y: 3)))
        #expect(picture.bounds() == rect(20, 20, 60, 60) && picture.coverage == 3600)
        for y in 20..<36 { #expect(picture.has([1 - spill(y - 23), 0, spill(y - 23), 1], at: 50, y, within: 3)) }
    }

    @Test func theShapeAloneCastsEachShadowOfAChain() throws {
        let picture = try square(
            .pureRed.shadow(.drop(color: .pureGreen, radius: 0, x: 10)).shadow(
                .drop(color: .pureBlue, radius: 0, y: 10)
            )
            .shadow(.inner(color: .white, radius: 0, x: 5)))
        #expect(picture.has([0, 1, 0, 1], at: 85, 50) && picture.has([0, 0, 1, 1], at: 50, 85))
        #expect(picture.has(.zero, at: 85, 85))
        #expect(picture.has(.one, at: 22, 50) && picture.has([1, 0, 0, 1], at: 26, 50))
    }

    @Test func aTranslucentFillCastsAFainterShadow() throws {
        let picture = try square(.pureRed.opacity(0.5).shadow(.drop(color: .pureBlue, radius: 0, x: 10)))
        #expect(picture.has([0, 0, 0.5, 0.5], at: 85, 50) && picture.has([0.5, 0, 0.25, 0.75], at: 50, 50))
    }

    @Test func textSymbolsAndTemplatesCastShadows() throws {
        let template = try Image(Circle().drawn(20, 20)).renderingMode(.template)
        for view in [
            AnyView(Text("H").font(.system(size: 40))), AnyView(Image(systemName: "heart.fill")), AnyView(template),
        ] {
            let picture = try view.foregroundStyle(.pureRed.shadow(.drop(color: .pureBlue, radius: 0, x: 50))).drawn(
                200, 60)
            #expect(!picture.bounds(channel: 0).isEmpty)
            #expect(picture.bounds(channel: 2) == picture.bounds(channel: 0).offsetBy(dx: 50, dy: 0))
            let sunken = try view.foregroundStyle(.pureRed.shadow(.inner(color: .pureBlue, radius: 0, x: 50))).drawn(
                200, 60)
            #expect(sunken.bounds(channel: 0).isEmpty && sunken.bounds(channel: 2) == picture.bounds(channel: 0))
        }
    }

    @Test func withNoBaseItChangesTheCurrentStyle() throws {
        let drop = ShadowStyle.drop(color: .black, radius: 0, x: 10)
        let filled = try Rectangle().fill(.shadow(drop)).foregroundStyle(.pureGreen).padding(20).drawn(100, 100)
        #expect(filled.has([0, 1, 0, 1], at: 50, 50) && filled.has([0, 0, 0, 1], at: 85, 50))
        let behind = try Color.clear.background(.shadow(drop), in: .rect).padding(20).drawn(100, 100)
        #expect(behind.has(.one, at: 50, 50) && behind.has([0, 0, 0, 1], at: 85, 50))
    }

    @Test func aShadowAnimatesAndTakesAnyNumbers() throws {
        let moving = switching {
            Rectangle().fill(.pureRed.shadow(.drop(color: .pureBlue, radius: 0, x: $0 ? 60 : 20))).frame(width: 10)
        }
        #expect(try moving.played(at: [1.5])[0].bounds(channel: 2) == rect(40, 0, 10, 20))
        let odd = try square(
            .pureRed.shadow(.drop(radius: .nan, x: .infinity)).shadow(.inner(color: .clear, radius: .infinity)))
        #expect(odd.has([1, 0, 0, 1], at: 50, 50) && odd.coverage == 3600)
    }

    @Test func aStyleBlends() throws {
        let picture = try Color(red: 1, green: 0.5, blue: 0).overlay(Color(white: 0.5).blendMode(.multiply), in: .rect)
            .drawn(4, 4)
        #expect(picture.has([0.5, 0.25, 0, 1], at: 1, 1))
        // A colour is a view too, and either meaning gives the same picture.
        #expect(
            try Color(red: 1, green: 0.5, blue: 0).overlay(Color(white: 0.5).blendMode(.multiply)).drawn(4, 4)
                == picture)
    }

    @Test func aCanvasShadowHasOptions() throws {
        let alone = try canvas(.shadow(color: .pureBlue, radius: 0, x: 10, options: .shadowOnly))
        #expect(alone.bounds() == rect(30, 20, 60, 60) && alone.has([0, 0, 1, 1], at: 50, 50))
        let above = try canvas(.shadow(color: .pureBlue, radius: 0, x: 10, options: .shadowAbove))
        #expect(above.bounds(channel: 0) == rect(20, 20, 10, 60))
        let inner = try canvas(
            .shadow(color: .pureBlue, radius: 0, x: 10, blendMode: .sourceAtop, options: [.shadowAbove, .invertsAlpha]))
        #expect(inner.bounds() == rect(20, 20, 60, 60) && inner.bounds(channel: 2) == rect(20, 20, 10, 60))
    }
}
