import Caustic
import Testing

struct LocationTests {
    @Test func aFileMayBeAsLargeAsTheLimitAndNoLarger() throws {
        let folder = try TemporaryFolder()
        let bytes = try Bitmap.noise(width: 200, height: 200).bytes
        try folder.write(bytes, to: "in")
        #expect(try Location.file(folder["in"]).read(limit: bytes.count) == bytes)
        #expect(try failure { try Location.file(folder["in"]).read(limit: bytes.count - 1) }.kind == .size)
    }

    @Test func anEndlessFileEndsAtTheLimit() throws {
        let error = try failure { try Location.file("/dev/zero").read(limit: 1 << 20) }
        #expect(error.description == "/dev/zero: the file is larger than the limit of 1 MB")
    }
}
