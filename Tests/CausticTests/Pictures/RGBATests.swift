import Caustic
import Testing

struct RGBATests {
    @Test(arguments: [
        ("#f80", [255, 136, 0, 255]), ("#f804", [255, 136, 0, 68]), ("#12aBcD", [18, 171, 205, 255]),
        ("#01020380", [1, 2, 3, 128]), ("black", [0, 0, 0, 255]), ("White", [255, 255, 255, 255]),
        ("clear", [0, 0, 0, 0]), ("red", [255, 59, 48, 255]), ("blue", [0, 122, 255, 255]),
    ])
    func spellings(text: String, bytes: [Int]) throws {
        #expect(try RGBA(parsing: text).straight == SIMD4(bytes.map { Double($0) / 255 }))
    }

    @Test(arguments: ["", "#", "#f", "#ff", "#fffff", "#fffffff", "#fffffffff", "fff", "#ggg", "#+ff", "#ｆｆｆ"])
    func anythingElseIsWrongUsage(text: String) throws {
        let error = try failure { try RGBA(parsing: text) }
        #expect(error.kind == .usage)
        #expect(error.message.hasPrefix("'\(text)' is not a colour"))
    }

    @Test func aMisspeltNameGetsAHint() throws {
        #expect(try failure { try RGBA(parsing: "purpel") }.message.hasSuffix("did you mean 'purple'?"))
    }

    @Test func premultiplyingKeepsAlpha() {
        #expect(RGBA(straight: [1, 0.5, 0, 0.5]).premultiplied == [0.5, 0.25, 0, 0.5])
    }
}
