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

    @Test func everySymbolHasAnIcon() throws {
        #expect(iconsBySymbol.count >= 100)
        for name in iconsBySymbol.keys {
            for suffix in ["", ".fill"] { #expect(!(try Symbol.named(name + suffix).outline.bounds.isEmpty)) }
        }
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
        #expect(abs(try text.tracking(50).measured(.unspecified).width - width(syllable) - 50) <= 1)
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

    @Test func aWOFFFontIsRefusedByName() throws {
        let folder = try TemporaryFolder()
        try folder.write("wOF2 and so on".utf8, to: "Brand.woff2")
        let error = try failure { try Text("a").font(.custom(folder["Brand.woff2"], size: 9)).drawn() }
        #expect(error.message.hasPrefix("WOFF fonts are not supported"))
    }
}
