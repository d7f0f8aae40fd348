import CausticSupport
import Testing

@testable import CausticCodecs
@testable import CausticImage

struct PlainPNGReaderTests {
    private func read(_ file: [UInt8], size: PixelSize) throws -> Bitmap? {
        var bitmap = try Bitmap(uninitialized: size, depth: .eight, alpha: .straight)
        let reader = try PlainPNGReader(PinnedBytes(file))
        let isRead = try bitmap.plane.withUnsafeMutablePixels { start, _ in reader?.read(size.height, into: start) }
        return isRead == true ? bitmap : nil
    }

    /// The last digit of ImageMagick's quality chooses the filter, and 5 lets each row choose its own.
    @Test(arguments: 0...5, ["png24", "png32"])
    func everyFilterIsUndone(filter: Int, kind: String) throws {
        let picture = try Bitmap.noise(width: 331, height: 257, isOpaque: kind == "png24")
        let file = try ImageMagick.encode(
            picture, as: kind, "-define png:compression-filter=\(filter) -quality 9\(filter)")
        #expect(try read(file, size: picture.size)?.distance(to: picture) == 0)
    }

    @Test(arguments: [1, 2, 3, 4, 5, 70], [PNGFile.ColourType.rgb, .rgba])
    func mixedFiltersAreUndoneAtEveryEdge(width: Int, type: PNGFile.ColourType) throws {
        var generator = SeededGenerator(seed: UInt64(width))
        for height in [1, 2, 3, 4, 7, 41] {
            let rows = (0..<height).flatMap { _ in
                [UInt8.random(in: 0...4, using: &generator)]
                    + (0..<width * (type == .rgb ? 3 : 4)).map { _ in UInt8.random(in: 0...255, using: &generator) }
            }
            let file = PNGFile(width: width, height: height, type: type).bytes(filteredRows: rows)
            let expected = try ImageMagick.decode(file)
            #expect(try read(file, size: expected.size)?.distance(to: expected) == 0)
        }
    }

    @Test func aWrongChecksumAfterTheLastRowIsAnError() throws {
        // Each file ends with a chunk that holds only its pixels' checksum, and then the closing chunk.
        let (file, other) = try (Bitmap.noise(seed: 1).encoded(as: .png), Bitmap.noise(seed: 2).encoded(as: .png))
        let error = try failure { try Bitmap(decoding: file.dropLast(28) + other.suffix(28)) }
        #expect(error.message.contains("incorrect data check"))
    }

    @Test func anyDamageToThePixelsIsDeclined() throws {
        let picture = try Bitmap.gradient(width: 20, height: 9)
        let file = try picture.encoded(as: .png)
        for position in 33..<file.count {
            var damaged = file
            damaged[position] ^= 0x10
            #expect(try read(damaged, size: picture.size) == nil)
            #expect(try read(Array(file[..<position]), size: picture.size) == nil)
        }
    }
}
