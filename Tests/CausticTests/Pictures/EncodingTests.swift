import Caustic
import Foundation
import Testing

struct EncodingTests {
    /// 300×300 takes several strips at any depth, and the thin ones have no neighbour to predict from.
    @Test(arguments: [[1, 1], [1, 70], [70, 1], [33, 17], [300, 300]], [Bitmap.Depth.eight, .sixteen])
    func noisyPNGIsExact(sides: [Int], depth: Bitmap.Depth) throws {
        for isOpaque in [true, false] {
            let original = try Bitmap.noise(width: sides[0], height: sides[1], depth: depth, isOpaque: isOpaque)
            #expect(try ImageMagick.decode(original.encoded(as: .png), depth: depth).distance(to: original) == 0)
        }
    }

    @Test func stripsThatAreCompressedInDifferentWaysJoin() throws {
        var generator = SeededGenerator(seed: 2)
        let original = try Bitmap(width: 256, height: 520, depth: .sixteen, alpha: .straight) { x, y in
            let (across, down) = (Double(x) / 256, Double(y) / 520)
            return switch y / 128 {
            case 0, 3: SIMD4(0.2, 0.4, 0.6, 0.8)
            case 1: SIMD4(across, down, across * down, 0.5 + Double(generator.next() % 8) / 255)
            default: SIMD4(Double((x ^ y) % 16) / 16, across * across, down, 1)
            }
        }
        #expect(try ImageMagick.decode(original.encoded(as: .png), depth: .sixteen).distance(to: original) == 0)
    }

    @Test func aRowMayBeLongerThanAStrip() throws {
        // ImageMagick's policy refuses this width, so libpng reads it back.
        let original = try Bitmap.noise(width: 70000, height: 2)
        #expect(try Bitmap(decoding: original.encoded(as: .png)).distance(to: original) == 0)
    }

    @Test func aFlatPNGIsExactAndSmall() throws {
        let original = try Bitmap.flat([0.2, 0.4, 0.6, 1], width: 1, height: 1)
            .resized(to: PixelSize(width: 600, height: 400), fit: .fill)
        let file = try original.encoded(as: .png)
        #expect(try ImageMagick.decode(file).distance(to: original) == 0)
        #expect(file.count < original.bytes.count / 200)
    }

    @Test func pngFindsRepeatsFarApart() throws {
        let tile = try Bitmap.noise(width: 20, height: 20, isOpaque: true)
        let wall = try Bitmap(width: 1000, height: 200, alpha: .opaque) { tile[$0 % 20, $1 % 20] }
        let file = try wall.encoded(as: .png)
        #expect(try ImageMagick.decode(file).distance(to: wall) == 0)
        #expect(file.count < wall.bytes.count / 20)
    }

    @Test(arguments: [(1.0, PNGFile.ColourType.rgb), (0.8, .rgba)])
    func pngHasAlphaOnlyWhereItIsNeeded(alpha: Double, type: PNGFile.ColourType) throws {
        let picture = try Bitmap(width: 9, height: 9, alpha: .straight) { [0, 0, 0, $0 + $1 == 16 ? alpha : 1] }
        let colourTypeOffset = 25
        #expect(try picture.encoded(as: .png)[colourTypeOffset] == type.rawValue)
    }

    @Test(arguments: [PictureFormat.jpeg, .webp], [Bitmap.Depth.eight, .sixteen])
    func lossyFormatsStayClose(format: PictureFormat, depth: Bitmap.Depth) throws {
        let original = try Bitmap.gradient(depth: depth)
        #expect(try ImageMagick.decode(original.encoded(as: format, quality: 95)).distance(to: original) < 8)
    }

    @Test(arguments: [PictureFormat.jpeg, .webp])
    func higherQualityMakesALargerFile(format: PictureFormat) throws {
        let sizes = try [1, 50, 99].map { try Bitmap.noise(isOpaque: true).encoded(as: format, quality: $0).count }
        #expect(sizes[0] < sizes[1] && sizes[1] < sizes[2])
    }

    @Test func webPAtFullQualityIsExactEvenUnderClearPixels() throws {
        let original = try Bitmap.noise(width: 64, height: 64)
        #expect(try ImageMagick.decode(original.encoded(as: .webp, quality: 100)).distance(to: original) == 0)
    }

    @Test func jpegShowsWhiteBehindThePicture() throws {
        let file = try Bitmap.flat([1, 0, 0, 0.4]).encoded(as: .jpeg, quality: 100)
        #expect(try ImageMagick.decode(file).distance { _, _ in [1, 0.6, 0.6, 1] } < 2)
    }

    @Test(arguments: [Bitmap.Depth.eight, .sixteen])
    func rawFramesHaveEightBitsAndStraightAlphaFromTheTop(depth: Bitmap.Depth) throws {
        let picture = try Bitmap(width: 1, height: 2, depth: depth, alpha: .premultiplied) { _, y in
            y == 0 ? [0.2, 0, 0, 0.2] : [0, 0.4, 1, 1]
        }
        #expect(try picture.encoded(as: .rgba) == [255, 0, 0, 51, 0, 102, 255, 255])
    }

    @Test(arguments: [("a.png", "PNG"), ("a.JPG", "JPEG"), ("a.b.jpeg", "JPEG"), ("a.webp", "WEBP")])
    func theExtensionChoosesTheFormat(name: String, format: String) throws {
        let folder = try TemporaryFolder()
        try Bitmap.gradient().write(to: URL(filePath: folder[name]))
        #expect(try ImageMagick.describe(folder.read(name), "%m") == format)
        #expect(try Bitmap(contentsOf: URL(filePath: folder[name])).size == Bitmap.gradient().size)
    }

    @Test(arguments: [0, 101])
    func qualityOutsideItsRangeIsRefused(quality: Int) throws {
        #expect(
            try failure { try PictureEncoder(format: .jpeg, options: EncodingOptions(quality: quality)) }.kind == .usage
        )
    }
}
