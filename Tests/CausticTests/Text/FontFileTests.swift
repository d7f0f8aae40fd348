import Caustic
import Testing

@Suite struct FontFileTests {
    private let folder: TemporaryFolder
    private let original: [UInt8]

    init() throws {
        folder = try TemporaryFolder()
        original = Array(try Data(contentsOf: URL(filePath: "/usr/share/fonts/truetype/noto/NotoSerif-Bold.ttf")))
        try folder.write(original, to: "Plain.ttf")
    }

    private func drawn(_ name: String) throws -> Bitmap {
        try Text("Ag fi").font(.custom(folder[name], size: 30)).drawn()
    }

    /// The header and the directory of WOFF 1.0, with each table stored as it is.
    private func woff() -> [UInt8] {
        let count = Int(original[5])
        let shift = 44 + 20 * count - (12 + 16 * count)
        func word(_ value: Int) -> [UInt8] { UInt32(value).bigEndianBytes }
        let entries = (0..<count).flatMap { index -> [UInt8] in
            let entry = Array(original[(12 + 16 * index)...].prefix(16))
            let offset = entry[8..<12].reduce(0) { $0 << 8 | Int($1) }
            return [entry[0..<4], word(offset + shift)[...], entry[12...], entry[12...], entry[4..<8]].flatMap(\.self)
        }
        let header = [
            Array("wOFF".utf8), Array(original[..<4]), word(original.count + shift), word(count << 16),
            word(original.count),
        ]
        return header.flatMap(\.self) + [UInt8](repeating: 0, count: 24) + entries + original[(12 + 16 * count)...]
    }

    @Test func webFontsDrawAsTheFontsInThemDo() throws {
        try folder.write(woff(), to: "Packed.woff")
        #expect(try runProgram("woff2_compress", [folder["Plain.ttf"]]).status == 0)
        #expect(try drawn("Packed.woff") == drawn("Plain.ttf") && drawn("Plain.woff2") == drawn("Plain.ttf"))
    }

    @Test func aDamagedWebFontIsNamed() throws {
        try folder.write(woff().prefix(5000), to: "Cut.woff")
        let error = try failure { try drawn("Cut.woff") }
        #expect(error.message == "the WOFF font is damaged" && error.place == folder["Cut.woff"])
    }

    /// The table that is renamed starts with a 1, as that version of COLR does.
    @Test func coloursThatCannotBeDrawnAreRefusedByName() throws {
        var painted = original
        let first = try #require(painted.firstRange(of: "GDEF".utf8))
        painted.replaceSubrange(first, with: "COLR".utf8)
        if let signature = painted.prefix(300).firstRange(of: "DSIG".utf8) {
            painted.replaceSubrange(signature, with: "AAAA".utf8)
        }
        try folder.write(painted, to: "Painted.ttf")
        #expect(
            try failure { try drawn("Painted.ttf") }.message.hasPrefix(
                "the font 'Noto Serif' has its colours as COLR version 1"))
    }
}
