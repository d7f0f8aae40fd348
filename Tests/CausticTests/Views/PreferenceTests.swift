import Caustic
import Testing

@Suite struct PreferenceTests {
    private enum Word: PreferenceKey {
        static let defaultValue = "?"
        static func reduce(value: inout String, nextValue: () -> String) { value += nextValue() }
    }

    private func letter(_ letter: String) -> some View { Color.red.preference(key: Word.self, value: letter) }

    private func word(of view: some View) throws -> String? {
        var word: String?
        _ = try view.backgroundPreferenceValue(Word.self) { found in running { word = found } }.measured()
        return word
    }

    @Test func valuesAreReducedInTheOrderOfTheViews() throws {
        #expect(
            try word(
                of: HStack {
                    letter("a").zIndex(5)
                    Color.red
                    VStack {
                        letter("b")
                        letter("c").hidden()
                    }
                }) == "abc")
        #expect(try word(of: Color.red) == "?")
    }

    @Test func aParentReplacesOrTransformsThem() throws {
        let pair = HStack {
            letter("a")
            letter("b")
        }
        #expect(
            try word(
                of: VStack {
                    letter("x")
                    pair.preference(key: Word.self, value: "y")
                }) == "xy")
        #expect(
            try word(
                of: VStack {
                    letter("x")
                    pair.transformPreference(Word.self) { $0 = "(\($0))" }
                }) == "x(ab)")
    }

    @Test func aReaderPassesThemOn() throws {
        #expect(try word(of: letter("a").overlayPreferenceValue(Word.self) { letter($0.uppercased()) }) == "aA")
    }

    @Test func anAnchorResolvesInItsReadersCoordinates() throws {
        enum Corner: PreferenceKey {
            static func reduce(value: inout Anchor<CGPoint>?, nextValue: () -> Anchor<CGPoint>?) {}
        }
        var corner: CGPoint?
        _ = try box(20, 10).anchorPreference(key: Corner.self, value: .bottomTrailing) { $0 }.scaleEffect(2).padding(30)
            .overlayPreferenceValue(Corner.self) { anchor in
                GeometryReader { proxy in running { corner = anchor.map { proxy[$0] } } }.padding(5)
            }
            .padding(11).measured()
        #expect(corner == point(55, 40))
    }

    @Test func aProxyKnowsItsFrameInEachSpace() throws {
        var frames: [CGRect?] = []
        _ = try GeometryReader { proxy in
            let spaces: [CoordinateSpace] = [.local, .global, .named("card"), .named("none")]
            running { frames = spaces.map(proxy.frame) + [proxy.bounds(of: .named("card"))] }
        }
        .padding(10).coordinateSpace(name: "card").offset(x: 1).padding(20).measured()
        #expect(
            frames == [
                rect(0, 0, 140, 40), rect(31, 30, 140, 40), rect(10, 10, 140, 40), rect(31, 30, 140, 40),
                rect(-10, -10, 160, 60),
            ])
    }

    @Test func aVisualEffectSeesTheFrame() throws {
        #expect(try box(20, 10).visualEffect { $0.offset(x: $1.size.width) }.frames() == [rect(20, 0, 20, 10)])
    }

    @Test(arguments: LayoutDirection.allCases) func aMarkAtAnAnchorCoversItsView(direction: LayoutDirection) throws {
        enum Marked: PreferenceKey {
            static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) {
                value = value ?? nextValue()
            }
        }
        let row = HStack(spacing: 0) {
            Color.pureRed.frame(width: 10).anchorPreference(key: Marked.self, value: .bounds) { $0 }
            Color.black
        }
        let marked = row.overlayPreferenceValue(Marked.self) { anchor in
            GeometryReader { proxy in anchor.map { Path(proxy[$0]).fill(.pureGreen) } }
        }
        let picture = try marked.environment(\.layoutDirection, direction).drawn(50, 10)
        #expect(picture.bounds(channel: 0).isNull)
        #expect(picture.bounds(channel: 1) == rect(direction == .leftToRight ? 0 : 40, 0, 10, 10))
    }
}
