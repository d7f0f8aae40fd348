import Caustic
import Testing

@testable import CausticCodecs

struct JPEGXLTests {
    /// Passes a file through `cjxl` or `djxl`.
    private func run(_ tool: String, _ file: [UInt8], from: String, to: String, _ options: String = "") throws
        -> [UInt8]
    {
        let folder = try TemporaryFolder()
        try folder.write(file, to: "in.\(from)")
        let words = options.split(separator: " ").map(String.init)
        let result = try runProgram(tool, [folder["in.\(from)"], folder["out.\(to)"]] + words)
        try #require(result.status == 0, "\(result.errors)")
        return try folder.read("out.\(to)")
    }

    private func cjxl(_ file: [UInt8], from ending: String = "png", _ options: String) throws -> [UInt8] {
        try run("cjxl", file, from: ending, to: "jxl", "-e 3 \(options)")
    }

    @Test(arguments: [Bitmap.Depth.eight, .sixteen], [true, false])
    func losslessIsExactBothWays(depth: Bitmap.Depth, isOpaque: Bool) throws {
        let picture = try Bitmap.noise(width: 300, height: 9, depth: depth, isOpaque: isOpaque)
        // cjxl 0.7 keeps only 8 bits of alpha.
        let tolerance = depth == .sixteen && !isOpaque ? 0.51 : 0
        #expect(try Bitmap(decoding: cjxl(picture.encoded(as: .png), "-d 0")).distance(to: picture) <= tolerance)
        let png = try run("djxl", picture.encoded(as: .jxl, quality: 100), from: "jxl", to: "png")
        #expect(try ImageMagick.decode(png, depth: depth).distance(to: picture) == 0)
    }

    @Test func qualityTradesSizeForError() throws {
        let noise = try Bitmap.noise(width: 64, height: 64, isOpaque: true)
        let sizes = try [1, 50, 85, 99].map { try noise.encoded(as: .jxl, quality: $0).count }
        #expect(sizes == sizes.sorted())
        let picture = try Bitmap.gradient()
        let png = try run("djxl", picture.encoded(as: .jxl, quality: 95), from: "jxl", to: "png")
        #expect(try ImageMagick.decode(png).distance(to: picture) < 8)
    }

    @Test(arguments: ["-colorspace gray", "-profile /usr/share/color/icc/ghostscript/a98.icc"], ["-d 0", "-d 0.3"])
    func coloursAreThoseOfTheSource(options: String, distance: String) throws {
        let png = try ImageMagick.encode(.flat([0.6, 0.4, 0.3, 1]), as: "png", options)
        #expect(try Bitmap(decoding: cjxl(png, distance)).distance(to: Bitmap(decoding: png)) < 3)
    }

    @Test(arguments: ["-d 0", "-d 0.3"])
    func hdrIsToneMapped(distance: String) throws {
        let picture = try Bitmap.flat([0.65, 0.55, 0.5, 1], depth: .sixteen)
        let file = try cjxl(
            ImageMagick.encode(picture, as: "ppm"), from: "ppm", "\(distance) -x color_space=RGB_D65_202_Rel_PeQ")
        let space = ColorSpace(primaries: try #require(Primaries.byCode[9]), curve: .perceptualQuantizer)
        #expect(try Bitmap(decoding: file).distance(to: picture.convertedToSRGB(from: space)) < 3)
    }

    @Test func aRecompressedJPEGKeepsItsOrientationAndExif() throws {
        let exif = ExifBlock(entries: [274: .short(6), 315: .text("Ada")])
        let jpeg = exif.inserted(into: try ImageMagick.encode(.gradient(), as: "jpeg"))
        let picture = try PictureDecoder().still(in: cjxl(jpeg, from: "jpg", "--lossless_jpeg=1"), named: "picture")
        #expect(picture.metadata.exif == exif.bytes)
        #expect(try picture.bitmap().distance(to: Bitmap(decoding: jpeg)) < 4)
    }

    @Test func anAnimationPlaysAgainFromItsStart() throws {
        let gif = try ImageMagick.encode(.flat([1, 0, 0, 1]), as: "gif", "( +clone -negate ) -set delay 25")
        let contents = try PictureDecoder().open(cjxl(gif, from: "gif", "-d 0"), named: "picture").contents
        guard case .animation(let animation) = contents else { throw CausticError(.failure, "it is a still") }
        #expect(animation.ends == [0.25, 0.5])
        for _ in 0..<2 {
            var player = animation.player()
            #expect(try player.next()?[0, 0] == [1, 0, 0, 1])
            #expect(try player.next()?[0, 0] == [0, 1, 1, 1])
        }
    }

    @Test func metadataIsWrittenAndRead() throws {
        var options = EncodingOptions()
        options.metadata.exif = ExifBlock(entries: [315: .text("Ada")]).bytes
        options.metadata.xmp = Array("<x:xmpmeta xmlns:x='adobe:ns:meta/'/>".utf8)
        let file = try PictureEncoder(format: .jxl, options: options).encode(.gradient())
        #expect(file.firstRange(of: "Exif\0\0\0\0MM".utf8) != nil)
        #expect(try PictureDecoder().still(in: file, named: "picture").metadata == options.metadata)
    }

    @Test func aBrotliBoxAfterThePixelsIsRead() throws {
        var options = EncodingOptions()
        options.metadata.exif = ExifBlock(entries: [315: .text("Ada")]).bytes
        let file = try PictureEncoder(format: .jxl, options: options).encode(.gradient())
        // By RFC 7932: an uncompressed block of four bytes, and an empty last one.
        let box: [UInt8] = Array("\0\0\0\u{14}brobxml \u{30}\0\u{10}<x/>\u{3}".utf8)
        #expect(try PictureDecoder().still(in: file + box, named: "picture").metadata.xmp == Array("<x/>".utf8))
    }

    @Test func aTruncatedOrHugeFileIsRefused() throws {
        let file = try Bitmap.gradient().encoded(as: .jxl)
        for length in 2..<file.count {
            #expect(try failure { try Bitmap(decoding: Array(file[..<length])) }.message.contains("JPEG XL"))
        }
        let decoder = PictureDecoder(limit: PixelLimit(pixels: 100))
        #expect(try failure { try decoder.open(Array(file.prefix(40)), named: "picture") }.kind == .size)
    }

    @Test func damageGivesOneLine() throws {
        let file = try Bitmap.gradient().encoded(as: .jxl)
        let damaged = file.prefix(20) + file.dropFirst(20).map { ~$0 }
        let result = try caustic("apply - -o - --format png", input: Array(damaged))
        #expect(result.status == 1 && result.errors.split(separator: "\n").count == 1)
    }
}
