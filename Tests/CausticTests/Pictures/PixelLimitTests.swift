import Caustic
import Testing

struct PixelLimitTests {
    @Test(arguments: [PictureFormat.png, .jpeg, .webp])
    func theLimitItselfIsAllowedAndOneMoreIsNot(format: PictureFormat) throws {
        let file = try Bitmap.gradient(width: 10, height: 10).encoded(as: format)
        #expect(try PictureDecoder(limit: PixelLimit(pixels: 100)).decode(file, named: "a").size.area == 100)
        let error = try failure { try PictureDecoder(limit: PixelLimit(pixels: 99)).decode(file, named: "a") }
        #expect(error == CausticError(.size, "10x10 is past the limit of 99 pixels", at: "a"))
    }

    /// These files have no pixels, so a decoder that went on to read them would give another error.
    @Test(arguments: [(16385, 16384, 16384 * 16384), (1_000_001, 1, 1_000_000), (0x7fff_ffff, 0x7fff_ffff, 1_000_000)])
    func sizeIsCheckedFromTheHeader(width: Int, height: Int, limit: Int) throws {
        let file = PNGFile(width: width, height: height).bytes(filteredRows: [])
        let error = try failure { try Bitmap(decoding: file) }
        #expect(error.kind == .size)
        #expect(error.message.contains("limit of \(limit) pixels"))
    }

    @Test(arguments: [(0, 1), (1, 0), (-1, -1), (Int.max, Int.max)])
    func senselessSizesAreRefusedWithoutOverflow(width: Int, height: Int) throws {
        let error = try failure { try PixelLimit.highest.check(PixelSize(width: width, height: height)) }
        #expect(error.message.contains("\(width)x\(height)"))
    }

    @Test(arguments: [(PictureFormat.jpeg, 65500), (.webp, 16383)])
    func eachFormatHoldsItsLongestSideAndNoMore(format: PictureFormat, side: Int) throws {
        let longest = try Bitmap(clear: PixelSize(width: side, height: 1)).encoded(as: format)
        #expect(try Bitmap(decoding: longest).width == side)
        let error = try failure { try Bitmap(clear: PixelSize(width: side + 1, height: 1)).encoded(as: format) }
        #expect(error.kind == .size)
        #expect(error.message.contains("\(side)"))
    }
}
