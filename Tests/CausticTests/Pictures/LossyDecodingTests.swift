import Caustic
import Testing

struct LossyDecodingTests {
    @Test(arguments: [
        "-sampling-factor 1x1", "-sampling-factor 2x1", "-sampling-factor 2x2", "-interlace Plane", "-colorspace Gray",
        "-colorspace Gray -interlace Plane",
    ])
    func jpegAgreesWithImageMagick(options: String) throws {
        // Odd sides leave part of a block at two edges.
        let file = try ImageMagick.encode(.noise(width: 37, height: 21, isOpaque: true), as: "jpeg", options)
        let picture = try PictureDecoder().decode(file, named: "misnamed.png")
        let format = Codec(sniffing: file)?.format
        #expect(format == .jpeg)
        #expect(picture.alpha == .opaque)
        #expect(try picture.distance(to: ImageMagick.decode(file)) <= 1)
    }

    @Test func inksWithNoProfileEachTakeTheirShareOfTheLight() throws {
        let file = try ImageMagick.encode(.gradient(), as: "jpeg", "-colorspace CMYK -quality 100")
        try #require(ImageMagick.describe(file, "%[colorspace]") == "CMYK")
        #expect(try Bitmap(decoding: file).distance(to: ImageMagick.decode(file, "-colorspace sRGB")) < 1.5)
    }

    @Test(arguments: ["-quality 80", "-define webp:lossless=true"], [true, false])
    func webPAgreesWithImageMagick(options: String, isOpaque: Bool) throws {
        let file = try ImageMagick.encode(.noise(width: 37, height: 21, isOpaque: isOpaque), as: "webp", options)
        let picture = try PictureDecoder().decode(file, named: "misnamed.png")
        let format = Codec(sniffing: file)?.format
        #expect(format == .webp)
        #expect(picture.alpha == (isOpaque ? .opaque : .straight))
        #expect(try picture.distance(to: ImageMagick.decode(file)) == 0)
    }
}
