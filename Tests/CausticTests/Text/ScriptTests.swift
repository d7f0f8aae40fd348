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
}
