import Caustic
import Testing

@testable import CausticCodecs

struct TIFFTests {
    /// One uncompressed row of 8-bit samples, laid out as the specification has it.
    private static func row(_ samples: [UInt8], width: UInt16 = 1, _ tags: [UInt16: ExifBlock.Value]) -> [UInt8] {
        let start: UInt16 = 512
        let layout: [UInt16: ExifBlock.Value] = [
            256: .short(width), 257: .short(1), 258: .short(8), 273: .short(start),
            277: .short(UInt16(samples.count) / width), 279: .short(UInt16(samples.count)),
        ]
        let header = ExifBlock(entries: layout.merging(tags) { $1 }).bytes
        return header + repeatElement(0, count: Int(start) - header.count) + samples
    }

    @Test(
        arguments: [
            "-compress none", "-compress lzw -define tiff:rows-per-strip=5", "-compress rle -define tiff:endian=msb",
            "-compress zip -define tiff:tile-geometry=16x16", "-interlace plane",
            "-interlace plane -define tiff:tile-geometry=32x16",
        ], [Bitmap.Depth.eight, .sixteen])
    func everyLayoutIsExact(options: String, depth: Bitmap.Depth) throws {
        for (format, isOpaque) in [("tiff", true), ("tiff64", false)] {
            let picture = try Bitmap.noise(width: 37, height: 21, depth: depth, isOpaque: isOpaque)
            #expect(try Bitmap(decoding: ImageMagick.encode(picture, as: format, options)).distance(to: picture) == 0)
        }
    }

    @Test(arguments: [
        "-colorspace gray", "-colorspace gray -depth 4", "-colorspace gray -depth 12", "-depth 10",
        "-colors 13 -type palette", "-monochrome -compress fax", "-monochrome -compress group4", "-colorspace cmyk",
        "-compress jpeg", "-colorspace gray -alpha set -channel A -fx i/w +channel",
    ])
    func everyKindOfSampleReadsAsImageMagickReadsIt(options: String) throws {
        let file = try ImageMagick.encode(.gradient(width: 37, height: 21), as: "tiff", options)
        #expect(try Bitmap(decoding: file).distance(to: ImageMagick.decode(file, "-colorspace sRGB")) <= 1.01)
    }

    @Test(arguments: ["", "-compress jpeg -quality 98", "-define tiff:tile-geometry=16x16"])
    func yCbCrBecomesRGB(options: String) throws {
        let picture = try Bitmap.gradient(width: 37, height: 21)
        let file = try ImageMagick.encode(picture, as: "tiff", "-colorspace YCbCr \(options)")
        #expect(try Bitmap(decoding: file).distance(to: picture) < 8)
    }

    @Test(arguments: [16, 32, 64])
    func floatsAreLinearLight(bits: Int) throws {
        let options = "-define quantum:format=floating-point -depth \(bits) -compress zip"
        let file = try ImageMagick.encode(.flat([0.2158, 0, 1, 1], depth: .sixteen), as: "tiff", options)
        #expect(try Bitmap(decoding: file).distance { _, _ in [128.0 / 255, 0, 1, 1] } < 0.2)
    }

    @Test(arguments: ["", "-interlace plane"])
    func oneHugeStripIsReadByRows(options: String) throws {
        let picture = try Bitmap.noise(width: 2100, height: 2000, depth: .sixteen, isOpaque: true)
        let file = try ImageMagick.encode(
            picture, as: "tiff", "-compress rle -define tiff:rows-per-strip=2000 \(options)")
        #expect(try Bitmap(decoding: file).bytes == picture.bytes)
    }

    @Test(arguments: [(0, [40, 20, 0, 255]), (1, [200, 100, 0, 51]), (2, [40, 20, 0, 51])] as [(UInt16, [UInt8])])
    func anExtraSampleMeansWhatItsTagSays(meaning: UInt16, expected: [UInt8]) throws {
        let file = Self.row([40, 20, 0, 51], [262: .short(2), 338: .short(meaning)])
        #expect(try Bitmap(decoding: file).bytes == expected)
    }

    @Test func zeroMayBeWhite() throws {
        #expect(try Bitmap(decoding: Self.row([55], [262: .short(0)])).bytes == [200, 200, 200, 255])
    }

    /// CSS Color 4 gives lab(46.2775% -47.5621 48.5837) for #008000.
    @Test func labIsUnderD50() throws {
        let file = Self.row([118, UInt8(bitPattern: -48), 49], [262: .short(8)])
        #expect(try Bitmap(decoding: file).distance { _, _ in [0, 128.0 / 255, 0, 1] } < 1)
    }

    @Test(arguments: ["a98.icc", "default_cmyk.icc"])
    func aProfileIsApplied(name: String) throws {
        let sRGB = "-profile /usr/share/color/icc/colord/sRGB.icc"
        let file = try ImageMagick.encode(
            .flat([0.6, 0.4, 0.3, 1]), as: "tiff", "\(sRGB) -profile /usr/share/color/icc/ghostscript/\(name)")
        #expect(try Bitmap(decoding: file).distance(to: ImageMagick.decode(file, sRGB)) < 4)
    }

    @Test(arguments: ["TopRight", "BottomLeft", "RightTop", "LeftBottom"], ["sRGB", "YCbCr"])
    func theOrientationIsFollowed(orientation: String, space: String) throws {
        let picture = try Bitmap.gradient()
        let file = try ImageMagick.encode(picture, as: "tiff", "-colorspace \(space) -orient \(orientation)")
        let expected = try ImageMagick.decode(picture.encoded(as: .png), "-orient \(orientation) -auto-orient")
        #expect(try Bitmap(decoding: file).distance(to: expected) < 4)
    }

    @Test(arguments: [("( +clone -negate )", 1), ("( +clone -resize 50% )", 0)])
    func onlyFurtherPagesGetAWarning(second: String, count: Int) throws {
        let picture = try Bitmap.gradient()
        let warnings = Warnings()
        let file = try ImageMagick.encode(picture, as: "tiff", second)
        #expect(try PictureDecoder(warn: warnings.handler).decode(file, named: "scan").distance(to: picture) == 0)
        #expect(warnings.messages.count == count)
    }

    @Test func whatIsUnsupportedIsNamed() throws {
        let sensor = ExifBlock.Value.directory([262: .short(32803)])
        let files = [
            "DNG": Self.row([0], [262: .short(1), 50706: .short(1)]),
            "camera raw": Self.row([0], [262: .short(1), 330: sensor]),
            "CR2": Array("II*\0\u{10}\0\0\0CR\u{2}\0".utf8),
            "CMYK with transparency": Self.row([0, 0, 0, 0, 0], [262: .short(5), 338: .short(2)]),
            "compression 34712": Self.row([0], [262: .short(1), 259: .short(34712)]),
            "limit": Self.row([0], [262: .short(1), 256: .short(60000), 257: .short(60000), 259: .short(5)]),
        ]
        for (cause, file) in files { #expect(try failure { try Bitmap(decoding: file) }.message.contains(cause)) }
    }

    @Test func aTruncatedFileIsRefused() throws {
        let file = try Bitmap.noise(width: 5, height: 4).encoded(as: .tiff)
        for length in 4..<file.count {
            #expect(try failure { try Bitmap(decoding: Array(file[..<length])) }.message.contains("truncated"))
        }
    }

    @Test(arguments: [Bitmap.Depth.eight, .sixteen], [true, false])
    func writingIsLossless(depth: Bitmap.Depth, isOpaque: Bool) throws {
        let picture = try Bitmap.noise(width: 401, height: 300, depth: depth, isOpaque: isOpaque)
        #expect(try ImageMagick.decode(picture.encoded(as: .tiff), depth: depth).bytes == picture.bytes)
    }

    @Test func metadataIsWrittenAndRead() throws {
        var options = EncodingOptions()
        options.resolution = 300
        options.metadata.exif = ExifBlock(entries: [315: .text("Ada"), 34665: .directory([34855: .short(400)])]).bytes
        options.metadata.xmp = Array("<x:xmpmeta xmlns:x='adobe:ns:meta/'/>".utf8)
        options.metadata.iptc = [0x1c, 2, 80, 0, 3] + "Ada".utf8
        let file = try PictureEncoder(format: .tiff, options: options).encode(.gradient())
        #expect(try ImageMagick.describe(file, "%[tiff:artist],%x,%[IPTC:2:80]") == "Ada,300,Ada")

        let found = try PictureDecoder().still(in: file, named: "picture").metadata
        #expect(found.xmp == options.metadata.xmp && found.iptc == options.metadata.iptc)
        #expect(found.exif.firstRange(of: "Ada\0".utf8) != nil)
        // The ISO speed: one little-endian short of 400.
        #expect(found.exif.firstRange(of: [0x27, 0x88, 3, 0, 1, 0, 0, 0, 0x90, 1]) != nil)
    }

    @Test(arguments: [1, 4, 8] as [UInt16])
    func aFileTooShortForItsSizeIsRefusedByItsHeader(compression: UInt16) throws {
        let file = Self.row([0], [256: .short(16000), 257: .short(16000), 259: .short(compression), 262: .short(1)])
        #expect(try failure { try Bitmap(decoding: file) }.message.contains("too short for its 16000x16000"))
    }

    @Test func aFieldOutsideTheFileIsSkipped() throws {
        var file = Self.row([200], [262: .short(1), 0xfeed: .text("a private value")])
        let entry = try #require(file.firstRange(of: [0xfe, 0xed]) ?? file.firstRange(of: [0xed, 0xfe]))
        file.replaceSubrange(entry.lowerBound + 8..<entry.lowerBound + 12, with: [0x7f, 0, 0, 0x7f])
        #expect(try Bitmap(decoding: file).bytes.first == 200)
    }

    @Test func severalPagesAreNotReplacedByOne() throws {
        let folder = try TemporaryFolder()
        let file = try ImageMagick.encode(.gradient(), as: "tiff", "-duplicate 1")
        try folder.write(file, to: "pages.tif")
        #expect(try caustic("apply pages.tif -o pages.tif", in: folder).errors.contains("choose another output"))
        #expect(try folder.read("pages.tif") == file)
    }
}
