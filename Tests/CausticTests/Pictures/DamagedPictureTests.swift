import Caustic
import Testing

struct DamagedPictureTests {
    private static let kinds = [
        ("png", ""), ("png8", "-interlace PNG"), ("jpeg", ""), ("jpeg", "-interlace Plane"),
        ("jpeg", "-colorspace CMYK"), ("jpeg", "-profile /usr/share/color/icc/ghostscript/a98.icc"), ("webp", ""),
        ("webp", "-define webp:lossless=true"),
    ]

    /// A damaged header may claim any size, and the limit keeps that cheap.
    private let decoder = PictureDecoder(limit: PixelLimit(pixels: 1 << 16))

    @Test(arguments: kinds)
    func aTruncatedFileNeverGivesInventedPixels(format: String, options: String) throws {
        let file = try ImageMagick.encode(.noise(width: 12, height: 10), as: format, options)
        let whole = try Bitmap(decoding: file)
        for length in file.indices {
            do {
                let picture = try decoder.decode(Array(file[..<length]), named: "cut")
                #expect(picture.distance(to: whole) == 0, "\(length) of \(file.count) bytes")
            } catch let error as CausticError {
                #expect(error.place == "cut")
            }
        }
    }

    @Test(arguments: kinds)
    func aCorruptedFileDecodesOrIsRefusedByName(format: String, options: String) throws {
        let file = try ImageMagick.encode(.noise(), as: format, options)
        var generator = SeededGenerator(seed: 3)
        var refusals = 0
        for round in 0..<300 {
            var damaged = file
            for _ in 0...round % 4 {
                damaged[.random(in: file.indices, using: &generator)] = .random(in: 0...255, using: &generator)
            }
            do {
                #expect(try (1...1 << 16).contains(decoder.decode(damaged, named: "bad").size.area))
            } catch let error as CausticError {
                #expect(error.place == "bad" && error.kind != .usage)
                refusals += 1
            }
        }
        #expect(refusals > 0)
    }

    @Test(arguments: [
        ("", "empty"), ("Hello", "not a PNG, JPEG, "), ("RIFF....WAVE", "not a PNG, JPEG, "),
        ("GIF89a", "truncated"), ("\0\0\0 ftypisom", "a video cannot serve here"), ("II*\0", "truncated"),
        ("%PDF-1.7", "PDF"), ("\0\0\0 ftypavif", "AVIF: the file is truncated"),
    ])
    func otherFilesAreCalledWhatTheyAre(contents: String, cause: String) throws {
        let error = try failure { try decoder.decode(Array(contents.utf8), named: "photo.png") }
        #expect(error.place == "photo.png")
        #expect(error.message.contains(cause))
    }

    @Test func anAnimatedPNGIsNotPassedOffAsAStill() throws {
        let file = PNGFile(chunks: [("acTL", [0, 0, 0, 2, 0, 0, 0, 0])]).bytes { [$0, $1, 0] }
        #expect(try failure { try Bitmap(decoding: file) }.message.contains("animated"))
    }

    @Test func aJPEGThatLacksOnlyItsEndMarkerIsWhole() throws {
        let file = try ImageMagick.encode(.noise(), as: "jpeg")
        #expect(try Bitmap(decoding: file.dropLast(2)).distance(to: Bitmap(decoding: file)) == 0)
    }

    @Test(arguments: ["", "-interlace Plane", "-colorspace Gray", "-colorspace CMYK -interlace Plane"])
    func whatFollowsAJPEGsLastScanIsNotRead(options: String) throws {
        let file = try ImageMagick.encode(.noise(), as: "jpeg", options)
        let trailers: [[UInt8]] = [[], Array("\0\0Clip".utf8) + [0xff, 0x9c, 1, 2], file, [0xff, 0xc4, 0, 0]]
        for trailer in trailers {
            for body in [file[...], file.dropLast(2)] {
                let warnings = Warnings()
                let picture = try PictureDecoder(warn: warnings.handler).decode(body + trailer, named: "a")
                #expect(try picture.distance(to: Bitmap(decoding: file)) == 0)
                #expect(warnings.messages.isEmpty || body.count < file.count && !trailer.isEmpty)
            }
        }
    }

    @Test(arguments: ["", "-interlace Plane"])
    func aJPEGWhoseEndIsZerosIsRefused(options: String) throws {
        let file = try ImageMagick.encode(.noise(), as: "jpeg", options)
        let unfinished = Array(file.dropLast(file.count / 10)) + [UInt8](repeating: 0, count: file.count)
        #expect(throws: CausticError.self) { try Bitmap(decoding: unfinished) }
        let padded = Array(file.dropLast(2)) + [UInt8](repeating: 0, count: 100)
        #expect(try Bitmap(decoding: padded).distance(to: Bitmap(decoding: file)) == 0)
    }
}
