import Caustic
import Testing

/// Files and streams as shells really hand them over.
struct AwkwardFileTests {
    private let folder: TemporaryFolder
    private let picture: Bitmap

    init() throws {
        folder = try TemporaryFolder()
        picture = try .gradient()
        try folder.write(picture.encoded(as: .png), to: "in.png")
    }

    @Test func theDescriptorBehindDevStdoutIsWrittenNotReplaced() throws {
        let result = try shell(
            "printf keep > log; caustic apply in.png -o /dev/stdout --format rgba >> log; cat log", in: folder)
        #expect(result.output == "keep".utf8 + picture.bytes)
    }

    @Test func aNameThatIsNotUTF8IsRefusedNotMended() throws {
        let result = try shell(#"caustic apply in.png -o $'caf\xe9.png'"#, in: folder)
        #expect(result.status == 2 && result.errors.contains("not UTF-8"))
        #expect(try folder.contents == ["in.png"])
    }

    @Test func twoSpellingsOfOneLetterAreTwoFiles() throws {
        let copies = #"cp in.png $'\xc3\xa9.png'; mv in.png $'e\xcc\x81.png'; "#
        #expect(try shell(copies + "caustic apply *.png -o out/ && ls out | wc -l", in: folder).text == "2\n")
    }

    @Test func bytesLeftOverInAJPEGGetAWarning() throws {
        let file = try picture.encoded(as: .jpeg)
        try folder.write(file.dropLast(2) + Array(repeating: 1, count: 40) + file.suffix(2), to: "in.jpg")
        let result = try caustic("apply in.jpg -o out.png", in: folder)
        #expect(result.status == 0 && result.errors.contains("in.jpg: bytes are left over"))
    }
}
