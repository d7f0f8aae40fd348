import Caustic
import Testing

struct NameHintTests {
    private let names = ["blur", "water", "waver", "vignette"]

    @Test(
        arguments: [
            ("watr", "water"), ("WATER", "water"), ("wavers", "waver"), ("vingette", "vignette"), ("bulr", "blur"),
            ("sharpen", nil), ("", nil),
        ] as [(String, String?)])
    func theNearestNameIsOfferedOnlyIfItIsClose(typo: String, expected: String?) {
        #expect(names.nearest(to: typo) == expected)
    }

    @Test(
        arguments: [
            ("jpge", "jpeg"), ("--ouput", "--output"), ("sepai", "sepia"), ("grey", "gray"), ("vulcan", "vulkan"),
            ("--max_pixels", "--max-pixels"), ("bakgrund", "background"), ("tif", "tiff"),
        ])
    func aSlipGetsAHint(typo: String, name: String) { #expect([name].nearest(to: typo) == name) }

    @Test(arguments: [
        "avif", "bmp", "mov", "pdf", "mkv", "heic", "tif", "mpeg", "mp3", "svg", "hover", "--crop", "--rotate",
        "--gray",
        "--dither", "--quantity", "y",
    ])
    func anotherWordGetsNone(word: String) {
        let formats = ["png", "jpeg", "webp", "gif", "apng", "mp4", "webm", "rgba"]
        let others = ["cover", "--loop", "--time", "--filter", "--quality", "--data", "--param", "x"]
        #expect((formats + others).nearest(to: word) == nil)
    }

    @Test func withNothingCloseTheHintListsTheChoices() {
        #expect(names.hint(for: "blurr") == "did you mean 'blur'?")
        #expect(names.hint(for: "sharpen") == "choose blur, water, waver or vignette")
        #expect(["blur"].hint(for: "sharpen") == "choose blur")
        #expect([String]().hint(for: "sharpen") == "there are none")
    }

    @Test func casesAreNamedInAnyLetterCase() throws {
        #expect(try EdgeMode(named: "Mirror", as: "edge") == .mirror)
        let error = try failure { try EdgeMode(named: "warp", as: "edge") }
        #expect(error == CausticError(.usage, "unknown edge 'warp'; did you mean 'wrap'?"))
    }
}
