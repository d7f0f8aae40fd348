import Caustic
import Testing

struct FolderTests {
    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
        for (name, width) in [("a.png", 3), ("other/a.png", 4), ("a.jpg", 5), ("b.c.webp", 6)] {
            let format = try PictureFormat(name: String(name.split(separator: ".").last ?? ""))
            try folder.write(Bitmap.gradient(width: width, height: 2).encoded(as: format), to: name)
        }
    }

    /// The format and size of each file in `out`.
    private func outputs() throws -> [String: String] {
        try folder.contents.filter { $0.hasPrefix("out/") }.reduce(into: [:]) { outputs, path in
            outputs[String(path.trimmingPrefix("out/"))] = try ImageMagick.describe(folder.read(path), "%m,%wx%h")
        }
    }

    @Test func eachPictureKeepsItsNameAndFormat() throws {
        let result = try caustic("apply other/a.png a.jpg b.c.webp -o out/", in: folder)
        #expect(result.status == 0)
        #expect(result.errors.isEmpty, "the progress bar is for terminals")
        #expect(try outputs() == ["a.png": "PNG,4x2", "a.jpg": "JPEG,5x2", "b.c.webp": "WEBP,6x2"])
    }

    @Test func formatChangesTheExtension() throws {
        #expect(try caustic("apply a.jpg b.c.webp -o out/ --format png", in: folder).status == 0)
        #expect(try outputs() == ["a.png": "PNG,5x2", "b.c.png": "PNG,6x2"])
    }

    @Test func oneFailureDoesNotStopTheOthers() throws {
        try folder.write([], to: "empty.png")
        let result = try caustic("apply empty.png a.png none.png a.jpg -o out/", in: folder)
        #expect(result.status == 1)
        for part in ["empty.png: ", "none.png: ", "2 of 4"] { #expect(result.errors.contains(part)) }
        #expect(try outputs() == ["a.png": "PNG,3x2", "a.jpg": "JPEG,5x2"])
    }

    @Test func aFolderAsTheInputGetsAdvice() throws {
        let result = try caustic("apply other -o out/", in: folder)
        #expect(result.status == 1 && result.errors.contains("other/*"))
    }

    @Test(arguments: [
        ("b.c.webp a.png other/a.png -o out/", "a.png and other/a.png"),
        ("a.png a.jpg -o out/ --format webp", "out/a.webp"), ("a.png a.jpg -o ./", "replace an input"),
        ("a.png - -o out/", "input files"), ("a.png a.jpg -o out/ -e watr", "'watr'"),
    ])
    func aMistakeInTheJobIsReportedOnceBeforeAnythingIsMade(arguments: String, cause: String) throws {
        let before = try folder.contents
        let result = try caustic("apply \(arguments)", in: folder)
        #expect(result.status == 2)
        #expect(result.errors.ranges(of: cause).count == 1)
        #expect(try folder.contents == before)
    }
}
