import Caustic
import Testing

@Suite struct SymbolStyleTests {
    /// In 100 by 100 pixels, its bar crosses the middle, and its disc covers (50, 20).
    private let minus = Image(systemName: "minus.circle.fill").resizable()

    private func symbol(_ name: String) -> Image { Image(systemName: name) }

    @Test(arguments: [
        ("heart", SymbolVariants.fill, "heart.fill"), ("heart", .circle.fill, "heart.circle.fill"),
        ("bell.circle", .slash, "bell.slash.circle"), ("plus.circle", .square, "plus.circle"),
        ("magnifyingglass", .fill, "magnifyingglass"), ("heart.fill", .none, "heart.fill"),
    ])
    func aVariantAddsToTheName(name: String, variant: SymbolVariants, result: String) throws {
        #expect(try symbol(name).symbolVariant(variant).drawn() == symbol(result).drawn())
    }

    @Test func variantsAddUpUntilTheyAreReset() throws {
        #expect(
            try symbol("star").symbolVariant(.square).symbolVariant(.fill).drawn() == symbol("star.square.fill").drawn()
        )
        #expect(
            try symbol("star").environment(\.symbolVariants, .none).symbolVariant(.fill).drawn()
                == symbol("star").drawn())
        #expect(SymbolVariants.circle.fill.contains(.fill) && !SymbolVariants.circle.contains(.square))
    }

    @Test func eachModeColoursTheLayers() throws {
        func check(_ view: some View, bar: SIMD4<Double>, disc: SIMD4<Double>) throws {
            let picture = try view.drawn(100, 100)
            #expect(picture.has(bar, at: 50, 50) && picture.has(disc, at: 50, 20))
        }
        try check(minus, bar: .zero, disc: [0, 0, 0, 1])
        try check(minus.symbolRenderingMode(.hierarchical), bar: [0, 0, 0, 1], disc: [0, 0, 0, 0.5])
        try check(minus.foregroundStyle(.pureRed, .pureBlue), bar: [1, 0, 0, 1], disc: [0, 0, 1, 1])
        try check(
            minus.symbolRenderingMode(.monochrome).foregroundStyle(.pureRed, .pureBlue), bar: .zero, disc: [1, 0, 0, 1])
        let red = try Color.red.drawn(1, 1)[0, 0]
        try check(minus.renderingMode(.original), bar: .one, disc: red)
        try check(minus.padding(0).symbolRenderingMode(.multicolor), bar: .one, disc: red)
    }

    @Test func aPaletteRepeatsItsLastStyle() throws {
        let shower = symbol("cloud.sun.rain.fill")
        #expect(try shower.foregroundStyle(.red, .blue).drawn() == shower.foregroundStyle(.red, .blue, .blue).drawn())
        #expect(try shower.foregroundStyle(.red, .blue).drawn() != shower.foregroundStyle(.red, .blue, .green).drawn())
    }

    @Test(arguments: ["envelope.fill", "person.badge.plus"])
    func holesStayInEveryMode(name: String) throws {
        let image = symbol(name).font(.system(size: 60))
        let layered = try image.foregroundStyle(.pureRed, .pureBlue).drawn()
        #expect(abs(try layered.coverage / image.drawn().coverage - 1) < 0.01)
    }

    @Test func aSymbolWithNoColoursStaysMonochrome() throws {
        #expect(try symbol("xmark.circle.fill").renderingMode(.original).drawn() == symbol("xmark.circle.fill").drawn())
    }

    @Test func aSymbolKeepsItsColoursInATextAndACanvas() throws {
        let sun = symbol("cloud.sun.fill").symbolRenderingMode(.multicolor)
        let yellow = try Color.yellow.drawn(1, 1)[0, 0]
        func hasYellow(_ view: some View) throws -> Bool {
            let picture = try view.font(.system(size: 50)).drawn(100, 100)
            return (0..<10000).contains { picture.has(yellow, at: $0 % 100, $0 / 100) }
        }
        #expect(
            try hasYellow(Text("\(sun)")) && hasYellow(Canvas { context, _ in context.draw(sun, at: point(50, 50)) }))
    }

    /// The three dots are alike, and one that is not lit has an opacity of 0.3.
    @Test(arguments: [(0, 0), (0.01, 1), (0.5, 2), (0.7, 3), (9, 3), (-1, 0), (.nan, 0)] as [(Double, Double)])
    func aVariableValueLightsItsShare(value: Double, lit: Double) throws {
        func area(_ value: Double?) throws -> Double {
            try Image(systemName: "ellipsis", variableValue: value).font(.system(size: 100)).drawn().coverage
        }
        #expect(abs(try area(value) / area(nil) - (lit + 0.3 * (3 - lit)) / 3) < 0.01)
    }
}
