import Caustic
import Testing

@testable import CausticText

@Suite struct ScriptTests {
    private func width(_ string: String) throws -> CGFloat {
        try Text(string).font(.system(size: 100)).measured(.unspecified).width
    }

    @Test func rightToLeftRunsAreReordered() throws {
        let picture = try (Text("אב ").foregroundStyle(.pureRed) + Text("גד").foregroundStyle(.pureBlue)).drawn(
            scale: 2)
        #expect(picture.bounds(channel: 2).maxX < picture.bounds(channel: 0).minX)
    }

    @Test func arabicLettersJoin() throws {
        #expect(try width("ببب") < 0.75 * width("ب\u{200c}ب\u{200c}ب"))
    }

    @Test func devanagariFormsConjuncts() throws {
        #expect(try width("क्ष") < 0.75 * width("कष"))
    }

    @Test func japaneseBreaksBetweenCharactersButNotBeforeAStop() throws {
        #expect(try Text("水面光。").font(.system(size: 20)).measured(offer(65, nil)).width == 40)
    }

    @Test func emojiHaveTheirColoursAndJoin() throws {
        let heart = try Text("💚").font(.system(size: 40)).drawn()
        let middle = heart[heart.width / 2, heart.height / 2]
        #expect(middle.w == 1 && middle.y > middle.x + 0.15 && middle.y > middle.z + 0.15)
        #expect(try width("👩🏽‍🔬") == width("💚") && width("🇯🇵") == width("💚"))
    }

    @Test func trackingPartsLigaturesButNotJoinedLetters() throws {
        func growth(_ word: String) throws -> CGFloat {
            let text = Text(word).fontDesign(.serif)
            return try text.tracking(20).measured(.unspecified).width - text.measured(.unspecified).width
        }
        #expect(abs(try growth("office") - 120) <= 2)
        #expect(try growth("سلام") == 0)
    }

    @Test(arguments: ["भा", "e\u{301}\u{323}", "น้ำ"])
    func aMarkStaysWithItsLetter(syllable: String) throws {
        let text = Text(syllable).font(.system(size: 100))
        #expect(
            abs(
                try text.tracking(50).measured(.unspecified).width - text.tracking(25).measured(.unspecified).width - 25
            ) <= 1)
    }

    @Test func aSpaceThatItsFontLacksIsBlank() throws {
        let picture = try Text("\u{e88a} \u{e88a}").font(.system(size: 100)).drawn()
        #expect(
            (0..<picture.height).allSatisfy { y in (-12...12).allSatisfy { picture[picture.width / 2 + $0, y].w == 0 } }
        )
    }

    @Test(arguments: ["Inter", "Noto Serif"])
    func outlinesOfEveryKindOfFontRunOneWay(family: String) throws {
        let typeface = try #require(FontCatalog.installed.typeface(named: family))
        let text = try ShapedText([TextSpan("O", typeface: typeface, size: 1)], language: "en", isRightToLeft: false)
        guard case .outline(let outline, _)? = text.glyphs.first?.glyph.parts.first else { throw CancellationError() }
        #expect(outline.path.isClockwise)
    }

    @Test(arguments: ["ข้าว", "ເຂົ້າ", "ខ្មែរ", "မြန်မာ"]) func linesBreakBetweenWordsWithNoSpaces(word: String) throws {
        func drawn(_ string: String) throws -> Bitmap {
            try Text(string).font(.system(size: 30)).frame(
                width: 0.3 * width(word) * 2.8, height: 200, alignment: .topLeading
            ).drawn()
        }
        let pair = word + word
        #expect(try drawn(pair + pair + pair).distance(to: drawn("\(pair)\n\(pair)\n\(pair)")) <= 16)
    }

    @Test func aParagraphStartsOnItsOwnSide() throws {
        let hebrew = Text("אבגד אבגד\nאב")
        #expect(try hebrew.drawn() == hebrew.multilineTextAlignment(.trailing).drawn())
        #expect(try hebrew.drawn() != hebrew.multilineTextAlignment(.leading).drawn())
        let latin = Text("abcd abcd\nab")
        #expect(
            try latin.environment(\.layoutDirection, .rightToLeft).drawn()
                == latin.multilineTextAlignment(.trailing).drawn())
    }

    @Test func caseFollowsTheLocale() throws {
        let turkish = Text("izmir").textCase(.uppercase).environment(\.locale, Locale(identifier: "tr"))
        #expect(try turkish.drawn() == Text("İZMİR").drawn())
    }

    @Test func emojiTakeTheAlphaOfTheirStyle() throws {
        let heart = Text("💚").font(.system(size: 40))
        #expect(
            try abs(heart.foregroundStyle(.red.opacity(0.25)).drawn().coverage / heart.drawn().coverage - 0.25) < 0.01)
    }
}
