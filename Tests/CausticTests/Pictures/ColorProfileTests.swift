import Caustic
import Foundation
import Testing

/// The profiles are those of Debian's colord-data and libgs-common.
struct ColorProfileTests {
    private static let profiles = "/usr/share/color/icc"
    private static let toSRGB = "-profile \(profiles)/colord/sRGB.icc"

    @Test(arguments: ["png", "jpeg", "webp"], ["AdobeRGB1998", "ProPhotoRGB"])
    func rgbProfilesAgreeWithImageMagick(format: String, profile: String) throws {
        let file = try ImageMagick.encode(.gradient(), as: format, "-profile \(Self.profiles)/colord/\(profile).icc")
        let picture = try Bitmap(decoding: file)
        #expect(try picture.distance(to: ImageMagick.decode(file, Self.toSRGB)) < 3.5)
        #expect(try picture.distance(to: ImageMagick.decode(file)) > 10, "the profile should matter")
    }

    @Test(arguments: [8, 16])
    func adobeRGBFollowsItsSpecificationAndKeepsAlpha(depth: Int) throws {
        let maximum = 1 << depth - 1
        var generator = SeededGenerator(seed: 8)
        let file = try png(type: .rgba, depth: depth, profile: "colord/AdobeRGB1998.icc")
        let stored = (0..<file.width * file.height).map { _ in SIMD4<Int>.random(in: 0...maximum, using: &generator) }
        let picture = try Bitmap(decoding: file.bytes { x, y in (0..<4).map { stored[y * file.width + x][$0] } })

        func encoded(_ light: Double) -> Double {
            light < 0.0031308 ? 12.92 * max(light, 0) : 1.055 * pow(min(light, 1), 1 / 2.4) - 0.055
        }
        let error = picture.distance { x, y in
            let pixel = SIMD4<Double>(stored[y * file.width + x]) / Double(maximum)
            let linear = SIMD3((0..<3).map { pow(pixel[$0], 563.0 / 256) })
            let (red, blue) = (1.39836 * linear.x - 0.39836 * linear.y, 1.04293 * linear.z - 0.04293 * linear.y)
            return SIMD4(encoded(red), encoded(linear.y), encoded(blue), pixel.w)
        }
        #expect(picture.depth.rawValue == depth)
        #expect(error < 1.5)
    }

    @Test func anSRGBProfileChangesNothing() throws {
        let original = try Bitmap.noise(depth: .sixteen)
        let file = try ImageMagick.encode(original, as: "png", "-profile \(Self.profiles)/ghostscript/srgb.icc")
        #expect(try Bitmap(decoding: file).distance(to: original) == 0)
    }

    @Test(arguments: [
        "-colorspace Gray -profile \(profiles)/ghostscript/sgray.icc",
        "\(toSRGB) -profile \(profiles)/ghostscript/default_cmyk.icc",
    ])
    func greyAndInkProfilesAgreeWithImageMagick(options: String) throws {
        // Muted colours, because Little CMS interpolates inks from a table that is coarse at the edge of sRGB.
        let muted = try Bitmap(width: 16, height: 16) { [0.4 + Double($0) / 64, 0.4 + Double($1) / 64, 0.5, 1] }
        let file = try ImageMagick.encode(muted, as: "jpeg", options)
        let picture = try Bitmap(decoding: file)
        #expect(picture.alpha == .opaque)
        #expect(try picture.distance(to: ImageMagick.decode(file, Self.toSRGB)) < 3.5)
        #expect(try picture.distance(to: ImageMagick.decode(file, "+profile icc -colorspace sRGB")) > 5)
    }

    @Test(arguments: [("colord/AdobeRGB1998.icc", 200), ("ghostscript/sgray.icc", Int.max)])
    func aDamagedOrUnfittingProfileIsSkippedWithAWarning(profile: String, length: Int) throws {
        let warnings = Warnings()
        let file = try png(profile: profile, length: length).bytes { _, _ in [51, 102, 153] }
        let picture = try PictureDecoder(warn: warnings.handler).decode(file, named: "odd.png")
        #expect(picture.distance { _, _ in [0.2, 0.4, 0.6, 1] } < 1e-9)
        #expect(warnings.messages.map { $0.hasPrefix("odd.png: the colour profile") } == [true])
    }

    private func png(type: PNGFile.ColourType = .rgb, depth: Int = 8, profile: String, length: Int = .max) throws
        -> PNGFile
    {
        let bytes = try Data(contentsOf: URL(filePath: "\(Self.profiles)/\(profile)")).prefix(length)
        return PNGFile(type: type, depth: depth, chunks: [("iCCP", "name\0\0".utf8 + PNGFile.deflate(Array(bytes)))])
    }
}
