import Caustic
import Foundation
import Testing

struct OrientationTests {
    private static let (width, height) = (70, 3)

    @Test(arguments: 1...8, [PictureFormat.png, .jpeg, .webp])
    func picturesAreTurnedUpright(tag: Int, format: PictureFormat) throws {
        let stored = try Bitmap(decoding: file(format, exif: exif(tag: 1)))
        let upright = try Bitmap(decoding: file(format, exif: exif(tag: tag)))
        let (right, bottom) = (Self.width - 1, Self.height - 1)
        try #require((upright.width, upright.height) == (tag < 5 ? (right + 1, bottom + 1) : (bottom + 1, right + 1)))

        // The specification says at which sides of the scene the first stored row and column lie.
        let error = upright.distance { x, y in
            switch tag {
            case 2: stored[right - x, y]
            case 3: stored[right - x, bottom - y]
            case 4: stored[x, bottom - y]
            case 5: stored[y, x]
            case 6: stored[y, bottom - x]
            case 7: stored[right - y, bottom - x]
            case 8: stored[right - y, x]
            default: stored[x, y]
            }
        }
        #expect(error == 0)
    }

    @Test(arguments: 1...8)
    func littleEndianTagsAgreeWithImageMagick(tag: Int) throws {
        let file = try file(.jpeg, exif: exif(tag: tag, isBigEndian: false))
        #expect(try Bitmap(decoding: file).distance(to: ImageMagick.decode(file, "-auto-orient")) <= 1)
    }

    /// The sides are no multiples of 8, and a misplaced edge would shift the waves by three times as much as is allowed.
    @Test(arguments: 1...8, Fit.allCases)
    func aJPEGThatIsReducedAsItIsReadStaysInPlace(tag: Int, fit: Fit) throws {
        let waves = try Bitmap(width: 641, height: 481) {
            [0.5 + sin(Double($0) / 25) * 0.4, 0.5 + sin(Double($1) / 25) * 0.4, 0.5, 1]
        }
        let file = try jpeg(waves.encoded(as: .jpeg, quality: 98), exif: exif(tag: tag))
        for side in [29, 55, 110] {
            let framing = Framing(size: RequestedSize(width: side, height: side), fit: fit)
            let expected = try Bitmap(decoding: file).resized(to: PixelSize(width: side, height: side), fit: fit)
            let distance = try Bitmap(decoding: file, framing: framing).distance(to: expected)
            #expect(distance <= 1 + 170 / Double(side), "\(side)")
        }
    }

    @Test(arguments: ["2x2", "2x1", "4x1", "1x4"])
    func aJPEGThatIsReducedAsItIsReadKeepsItsColours(sampling: String) throws {
        let waves = try Bitmap(width: 640, height: 640) {
            [0.5 + sin(Double($0) / 16) * 0.4, 0.5, 0.5 + sin(Double($1) / 16) * 0.4, 1]
        }
        let file = try ImageMagick.encode(waves, as: "jpeg", "-quality 98 -sampling-factor \(sampling)")
        let framing = Framing(size: RequestedSize(width: 40, height: 40))
        let expected = try Bitmap(decoding: file).resized(to: PixelSize(width: 40, height: 40), fit: .cover)
        #expect(try Bitmap(decoding: file, framing: framing).distance(to: expected) <= 16)
    }

    @Test func aMeaninglessTagOrBlockLeavesThePictureAsStored() throws {
        let stored = try Bitmap(decoding: file(.jpeg, exif: exif(tag: 1)))
        for block in [exif(tag: 0), exif(tag: 9), Array(exif(tag: 6).prefix(12)), Array("rubbish".utf8)] {
            #expect(try Bitmap(decoding: file(.jpeg, exif: block)).distance(to: stored) == 0)
        }
    }

    /// A TIFF header, and a directory whose one entry is the orientation.
    private func exif(tag: Int, isBigEndian: Bool = true) -> [UInt8] {
        let fields: [(value: Int, size: Int)] = [
            (isBigEndian ? 0x4d4d : 0x4949, 2), (42, 2), (8, 4), (1, 2), (0x112, 2), (3, 2), (1, 4), (tag, 2), (0, 6),
        ]
        return fields.flatMap { isBigEndian ? Array($0.bigEndianBytes.suffix($1)) : littleEndian($0, size: $1) }
    }

    private func file(_ format: PictureFormat, exif: [UInt8]) throws -> [UInt8] {
        if format == .png {
            return PNGFile(width: Self.width, height: Self.height, depth: 16, chunks: [("eXIf", exif)])
                .bytes { [$0 * 900, $1 * 20000, 1] }
        }
        let plain = try Bitmap.noise(width: Self.width, height: Self.height, isOpaque: true).encoded(as: format)
        if format == .jpeg { return jpeg(plain, exif: exif) }
        func chunk(_ name: String, _ parts: [UInt8]...) -> [UInt8] {
            let data = parts.flatMap(\.self)
            return Array(name.utf8) + littleEndian(data.count, size: 4) + data
        }
        let hasExif: [UInt8] = [8, 0, 0, 0]
        let header = chunk(
            "VP8X", hasExif, littleEndian(Self.width - 1, size: 3), littleEndian(Self.height - 1, size: 3))
        return chunk("RIFF", Array("WEBP".utf8), header, Array(plain[12...]), chunk("EXIF", exif))
    }

    private func jpeg(_ plain: [UInt8], exif: [UInt8]) -> [UInt8] {
        let segment = [0xff, 0xe1] + UInt16(exif.count + 8).bigEndianBytes + Array("Exif\0\0".utf8)
        return [Array(plain[..<2]), segment, exif, Array(plain[2...])].flatMap(\.self)
    }

    private func littleEndian(_ value: Int, size: Int) -> [UInt8] { value.bigEndianBytes.suffix(size).reversed() }
}
