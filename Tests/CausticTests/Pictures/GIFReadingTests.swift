import Caustic
import Testing

/// GIFs put together as the specification describes them, of the kinds that encoders seldom write.
struct GIFReadingTests {
    private static let palette: [UInt8] = [0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255]

    private func gif(width: UInt8 = 2, palette: [UInt8] = palette, _ blocks: [UInt8]...) -> [UInt8] {
        "GIF89a".utf8 + [width, 0, 1, 0, palette.isEmpty ? 0 : 0x81, 0, 0] + palette + blocks.joined() + [0x3b]
    }

    /// A clear code before each pixel keeps every code as narrow as the first.
    private func image(_ pixels: [Int], x: UInt8 = 0, codeSize: Int = 2) -> [UInt8] {
        let clear = 1 << codeSize
        let bits = (pixels.flatMap { [clear, $0] } + [clear + 1]).flatMap { code in
            (0...codeSize).map { code >> $0 & 1 }
        }
        let data = stride(from: 0, to: bits.count, by: 8).map { start in
            UInt8(bits[start...].prefix(8).reversed().reduce(0) { $0 << 1 | $1 })
        }
        return [0x2c, x, 0, 0, 0, UInt8(pixels.count), 0, 1, 0, 0, UInt8(codeSize), UInt8(data.count)] + data + [0]
    }

    private func control(delay: UInt8 = 0, clear: UInt8? = nil) -> [UInt8] {
        [0x21, 0xf9, 4, clear == nil ? 0 : 1, delay, 0, clear ?? 0, 0]
    }

    private func frames(of file: [UInt8]) throws -> [[UInt8]] {
        let result = try caustic("apply - --format rgba -o -", input: file)
        try #require(result.status == 0, "\(result.errors)")
        return try Bitmap.frames(in: result.output, width: 2, height: 1).map(\.bytes)
    }

    @Test func whatTheSpecificationAllowsIsRead() throws {
        let redAndGreen: [UInt8] = [255, 0, 0, 255, 0, 255, 0, 255]
        let plainText: [UInt8] = [0x21, 1, 12] + Array(repeating: 0, count: 12) + [1, 65, 0]
        let files = [
            gif(image([1, 2], codeSize: 11)), gif(image([1]), image([2], x: 1)), gif(image([]), image([1, 2])),
            gif(control(clear: 1), plainText, image([1, 2])), gif([0x21, 0x77, 1, 9, 0, 0], image([1, 2])),
        ]
        for file in files { #expect(try frames(of: file) == [redAndGreen]) }
        #expect(try frames(of: gif(palette: [], image([0, 1]))) == [[0, 0, 0, 255, 255, 255, 255, 255]])
        #expect(try frames(of: gif()) == [Array(repeating: 0, count: 8)])
    }

    @Test func framesWithNoDelayStillPlay() throws {
        #expect(try frames(of: gif(image([1, 1]), image([2], x: 1), image([3, 3]))).count == 3)
        let tiledFrame = image([2]) + control(delay: 5) + image([3], x: 1)
        #expect(
            try frames(of: gif(control(delay: 5), image([1, 1]), tiledFrame)).last == [0, 255, 0, 255, 0, 0, 255, 255])
    }

    @Test(arguments: [2, 16, 256], ["", "-interlace GIF"])
    func longCodesAgreeWithImageMagick(colours: Int, options: String) throws {
        let file = try ImageMagick.encode(
            .noise(width: 190, height: 170, isOpaque: true), as: "gif", "+dither -colors \(colours) \(options)")
        #expect(try Bitmap(decoding: file).distance(to: ImageMagick.decode(file)) == 0)
    }
}
